/** What a sheet shows and does, and the parts of that which all sheets share. */
import { foreseen, readEntry } from "../rules/entries.ts";
import { showForeseen } from "../views/entry-preview.ts";
import { isTextBox } from "../views/field-view.ts";
import { formGroupView, type FormGroupView } from "./form-group.ts";
import { modelFieldsOf } from "./schema-fields.ts";
import type { CoreSheet } from "./sheet-base.ts";
import { enrich, NAME_FIELD, pickImage, saveControl, storedValue } from "./sheet-editing.ts";

export type SheetAction<Sheet> = (sheet: Sheet, button: HTMLElement, event: MouseEvent) => unknown;

export interface Contents<Sheet> {
  /** What its templates show to an observer or an owner. */
  view: (sheet: Sheet) => object | Promise<object>;
  /** By `data-action`. They are for owners alone, unless `forAnyone` names them. */
  actions: Record<string, SheetAction<Sheet>>;
  forAnyone: readonly string[];
  /** Saves the control that has changed. */
  save: (sheet: Sheet, target: EventTarget | null) => Promise<void>;
  /** What a box's entry will make it, for one that is not a field of the schema. */
  foresee?: (sheet: Sheet, box: HTMLInputElement) => number | undefined;
}

/** Contents, as one open sheet uses them. */
export interface Shown {
  view: () => object | Promise<object>;
  /** False if the button is not ours. */
  act: (button: HTMLElement, event: MouseEvent) => boolean;
  save: (target: EventTarget | null) => Promise<void>;
  preview: (target: EventTarget | null) => void;
}

function entryIn({ document }: CoreSheet, { name, value }: HTMLInputElement): unknown {
  const field = modelFieldsOf(document).find((one) => one.name === name);
  return field && readEntry(field, value, storedValue(document, name));
}

export function showing<Sheet extends CoreSheet>(contents: Contents<Sheet>): (sheet: Sheet) => Shown {
  return (sheet) => ({
    view: () => contents.view(sheet),
    save: (target) => contents.save(sheet, target),
    preview(box): void {
      if (!isTextBox(box)) return;
      showForeseen(
        box,
        foreseen(() => contents.foresee?.(sheet, box) ?? entryIn(sheet, box)),
      );
    },
    act(button, event): boolean {
      const name = button.dataset.action ?? "";
      const action = contents.actions[name];
      if (event.button === 0 && (sheet.isEditable || contents.forAnyone.includes(name)))
        void action?.(sheet, button, event);
      return !!action;
    },
  });
}

/** Rich text: `value` is what the editor opens, and `html` what is shown until then. */
export interface ProseView {
  name: string;
  value: string;
  uuid: string;
  html: string;
}

export const COMMON_ACTIONS: Record<string, SheetAction<CoreSheet>> = {
  pickImage: ({ document }) => pickImage(document),
};

/** One section's fields, ready to draw. They hold stored values, without what Active Effects add. */
export function formGroups({ document, id }: CoreSheet, section: string): FormGroupView[] {
  return modelFieldsOf(document)
    .filter((field) => field.section === section)
    .map((field) => formGroupView(field, storedValue(document, field.name), id));
}

export async function proseView({ document }: CoreSheet, path: string): Promise<ProseView> {
  const value = String(storedValue(document, path));
  return { name: path, value, uuid: document.uuid, html: await enrich(document, value) };
}

export async function saveChange(sheet: CoreSheet, target: EventTarget | null): Promise<void> {
  if (!(await saveControl(sheet.document, [NAME_FIELD, ...modelFieldsOf(sheet.document)], target)))
    await sheet.render();
}
