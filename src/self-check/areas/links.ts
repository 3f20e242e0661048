/** No link is clicked here, as a click acts on whichever real tokens are selected. */
import { isSource } from "../../data/migrations.ts";
import { type Checks, ensure, ensureBecomes, ensureSame, ensureTranslated } from "../check.ts";
import { ensureStatus } from "./conditions.ts";
import { withSheet } from "./sheets.ts";

/** Core brings a link to life only once it is in the page. */
async function withLinks(text: string, use: (links: HTMLElement[]) => unknown): Promise<void> {
  const holder = document.createElement("div");
  holder.hidden = true;
  holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(`<p>${text}</p>`);
  document.body.append(holder);
  try {
    const links = [...holder.querySelectorAll<HTMLElement>(".umbral-link")];
    ensure(links.length, "no link was drawn");
    await ensureBecomes("every link listens", () => links.every((link) => !link.dataset.deed || link.onclick), true);
    ensureTranslated(holder);
    await use(links);
  } finally {
    holder.remove();
  }
}

export const links: Checks = {
  "each kind is drawn, and a wrong one is marked": () =>
    withLinks("[[/check courage 9]] [[/damage 1d6]] [[/condition prone]] [[/fall 12]] [[/fall abc]]", (all) => {
      const kinds = all.map((link) => (link.matches(".umbral-broken") ? "broken" : link.dataset.deed));
      ensureSame("links", kinds, ["check", "hurt", "afflict", "hazard", "broken"]);
    }),

  async "a condition can be dragged onto a sheet"(scratch) {
    const being = await scratch.being();
    const drag = { dataTransfer: new DataTransfer(), bubbles: true, cancelable: true };
    await withLinks("[[/condition prone]]", ([link]) => link?.dispatchEvent(new DragEvent("dragstart", drag)));
    const dragged = drag.dataTransfer.getData("text/plain");
    ensure(dragged, "the link carries nothing");
    // The table is not to see the card that the drop posts.
    const carried: unknown = JSON.parse(dragged);
    ensure(isSource(carried), "the link carries no data");
    const quiet = foundry.utils.mergeObject(carried, { input: { visibility: "self" } });
    drag.dataTransfer.setData("text/plain", JSON.stringify(quiet));
    await withSheet(being, async (sheet) => {
      sheet.querySelector(".umbral-header")?.dispatchEvent(new DragEvent("drop", drag));
      await ensureStatus(being, "prone", true);
    });
  },
};
