/** What the system assumes of Foundry's windows and its text editor. */
import { packDocuments } from "../../platform/packs.ts";
import { type Checks, ensure, ensureAll, ensureBecomes } from "../check.ts";
import { click, withSheet } from "./sheets.ts";

const MOST_MINIMISED_HEIGHT = 100;

export const windows: Checks = {
  async "a sheet is listed, has named parts, and can be minimised"(scratch) {
    await withSheet(await scratch.being(), async (sheet) => {
      const application = foundry.applications.instances.get(sheet.id);
      ensure(application, "it is not among the instances");
      ensure(sheet.querySelector("[data-application-part]"), "it has no parts");
      await application.minimize();
      await ensureBecomes("it is header-high", () => sheet.offsetHeight < MOST_MINIMISED_HEIGHT, true);
    });
  },

  /** A compendium is locked, so its sheets are drawn as an observer's are. */
  async "a sheet that cannot be edited can still be browsed"() {
    const [actor] = await packDocuments<Actor.Implementation>("characters");
    ensure(actor, "no pack has a character");
    await withSheet(actor, (sheet) =>
      ensureAll({
        "the name is disabled": [sheet.querySelector("[name=name]")?.matches(":disabled"), true],
        "the tabs are disabled": [sheet.querySelector("[data-browses]")?.matches(":disabled"), false],
      }),
    );
  },

  async "the text editor is editable only while open, and saves"(scratch) {
    const item = await scratch.item(await scratch.being(), { type: "gear" });
    await withSheet(item, async (sheet) => {
      const box = (): Element | null => sheet.querySelector("prose-mirror [contenteditable=true]");
      ensure(!box(), "it is editable while closed");
      click(sheet, "prose-mirror .toggle");
      await ensureBecomes("it is editable", () => !!box(), true);
      box()?.replaceChildren(Object.assign(document.createElement("p"), { textContent: "Typed" }));
      // The editor learns of the change from a mutation observer.
      await new Promise((resolve) => setTimeout(resolve));
      click(sheet, "prose-mirror [data-action=save]");
      await ensureBecomes("it is saved", () => JSON.stringify(item.toObject()).includes("Typed"), true);
      await ensureBecomes("it is editable afterwards", () => !!box(), false);
    });
  },
};
