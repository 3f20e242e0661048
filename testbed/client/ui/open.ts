import { sheetFor } from "../applications/sheet-registry.ts";
import { type Document, fromUuid, type Macro, Roll } from "../core/index.ts";
import { setDragData } from "./dom.ts";

/** What clicking a document does: a macro runs, a page opens its journal, and the rest open their sheet. */
export async function openDocument(subject: Document | null | undefined): Promise<void> {
  if (!subject) return;
  if (subject.documentName === "Macro") await (subject as Macro).execute();
  else if (subject.documentName === "JournalEntryPage" && subject.parent) {
    await sheetFor(subject.parent).render({ force: true, pageId: subject.id });
  } else await sheetFor(subject).render({ force: true });
}

const closest = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest(selector) : null;

export function activateLinks(): void {
  document.body.addEventListener("click", async (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    const formula = closest(event, "a.inline-roll")?.dataset.formula;
    if (uuid) await openDocument(await fromUuid(uuid));
    else if (formula) await new Roll(formula).toMessage();
    else closest(event, ".dice-roll")?.classList.toggle("expanded");
  });
  document.body.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
