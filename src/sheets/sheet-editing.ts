/**
 * How every sheet saves: one field at a time, as it changes. A bad entry then never blocks another field, an untouched
 * field is never written back, and an effect's bonus cannot leak into a stored score.
 */
import { explaining } from "../platform/i18n.ts";
import { moveOf, readEntry } from "../rules/entries.ts";
import { tidy } from "../rules/typed-input.ts";
import { boxText, isControl, isTextBox, readControl } from "../views/field-view.ts";
import type { SheetField } from "./schema-fields.ts";

export type Edited = Actor.Implementation | Item.Implementation;

export const NAME_FIELD: SheetField = { name: "name", type: "text" };

export function save(
  document: { update(changes: object): Promise<unknown> },
  path: string,
  value: unknown,
): Promise<unknown> {
  return document.update({ [path]: value });
}

export function storedValue(document: Edited, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

/** Shows a value in a text box, as something that the user has not edited. */
export function showSaved(target: EventTarget | null, value: unknown): void {
  if (isTextBox(target)) target.value = target.defaultValue = boxText(value);
}

/** A list may hold the skill of a module that is switched off. It has no box, and ticking another must not lose it. */
function withUnlisted(field: SheetField, value: unknown, stored: unknown): unknown {
  if (field.type !== "several") return value;
  return [value, [stored].flat().filter((id) => !field.choices.some((choice) => choice.value === id))].flat();
}

/** Saves the control that has changed. Resolves to false when the sheet must be redrawn to show what is stored. */
export async function saveControl(
  document: Edited,
  fields: readonly SheetField[],
  target: EventTarget | null,
): Promise<boolean> {
  const control = readControl(target);
  if (!control) return true;
  const { name, value } = control;
  if (isControl(target) && target.localName === "prose-mirror") return !!(await save(document, name, value));
  const field = fields.find((candidate) => candidate.name === name);
  if (!field) return true;

  const stored = storedValue(document, name) ?? field.initial;
  const cleared = field.type !== "flag" && tidy(value) === "";
  const read = await explaining(() => {
    if (cleared && field.blank !== undefined) return { value: field.blank };
    return cleared && field.type === "number" ? null : { value: readEntry(field, value, stored) };
  });
  showSaved(target, read ? read.value : stored);
  if (!read) return false;
  if (field.type === "number" && typeof read.value === "number" && "updateNumber" in document)
    return !!(await document.updateNumber({ [name]: read.value }, moveOf(field, value)));
  return !!(await save(document, name, withUnlisted(field, read.value, stored)));
}

export function pickImage(document: Edited): void {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (path: string) => void save(document, "img", path),
  });
  void picker.browse();
}

export function enrich(document: Edited, html: string): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
  });
}
