import { fromUuid, language } from "../core/index.ts";
import { type Child, h, picture, setDragData } from "./dom.ts";
import { openDocument } from "./open.ts";
import { t } from "./strings.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: unknown;
  controls?: Child;
}

function entryRow(type: string, { id, uuid, name, img, controls }: Entry): HTMLElement {
  const open = async (): Promise<void> => openDocument(await fromUuid(uuid));
  const onkeydown = ({ key }: KeyboardEvent): unknown => key === "Enter" && open();
  const ondragstart = (event: DragEvent): void => setDragData(event, { type, uuid });
  return h(
    "li",
    { class: "directory-item entry document", "data-entry-id": id, draggable: "true", ondragstart },
    !!img && picture(img),
    // A link, as Firefox starts no drag from a button.
    h(
      "a",
      { class: "entry-name", role: "button", tabindex: 0, "data-keyboard-focus": "true", onclick: open, onkeydown },
      name,
    ),
    controls,
  );
}

/** Documents by name, each of which opens on a click and can be dragged. */
export function entryList(type: string, entries: Entry[]): HTMLElement {
  const sorted = entries.toSorted((a, b) => a.name.localeCompare(b.name, language));
  const rows = sorted.map((entry) => entryRow(type, entry));
  return h("ol", { class: "directory-list" }, rows.length ? rows : h("li", { class: "testbed-hint" }, t("empty")));
}
