/**
 * Edits a list of rows in an item's data. Each row reads as a sentence, and unfolds into the fields that matter for it.
 * Foundry replaces an array whole, so edits wait their turn, and each starts from what the last one stored.
 */
import { explaining, notify, translate } from "../platform/i18n.ts";
import { oneAtATime } from "../platform/one-at-a-time.ts";
import { readField } from "../rules/fields.ts";
import { label, type Label, refuse } from "../rules/label.ts";
import { tidy } from "../rules/typed-input.ts";
import { fieldView, type FieldView, isControl, readControl } from "../views/field-view.ts";
import type { SheetAction } from "./contents.ts";
import type { UmbralItemSheet } from "./item-sheet.ts";
import { RowKeys } from "./row-keys.ts";
import type { SheetField } from "./schema-fields.ts";
import { save, showSaved, storedValue } from "./sheet-editing.ts";

type Owner = Item.Implementation;

/** `shown` is for a menu whose choices are not quite what the row stores. `settle` then turns the choice back. */
export type RowField = SheetField & { shown?: string };

export interface ListEditor<Row extends object = object> {
  /** Where the item keeps the list, such as `system.results`. */
  path: string;
  heading: Label;
  /** What the button that adds a row calls it. */
  noun: Label;
  /** Shown to an owner while there are no rows. */
  hint: Label;
  fresh(item: Owner): Row;
  /** The fields that matter for this row, each named by its path within the row. */
  fields(row: Row, item: Owner): RowField[];
  sentence(row: Row, item: Owner): Label;
  /** Why a stored row cannot work as it stands. */
  problem?(row: Row, item: Owner): Label | undefined;
  /** The row to store once the field `name` has changed. It may fill in what that calls for, or `refuse`. */
  settle?(row: Row, name: string, item: Owner): Row;
}

const MOST_ROWS = 12;

interface RowView {
  key: number;
  id: string;
  sentence: string;
  problem: Label | undefined;
  open: boolean;
  fields: FieldView[];
}

export interface ListView extends Pick<ListEditor, "path" | "heading" | "noun" | "hint"> {
  id: string;
  rows: RowView[];
}

/** One list of one item, as this client edits it. */
class EditedList {
  private readonly editor: ListEditor;
  private readonly item: Owner;
  private readonly keys = new RowKeys();
  private readonly unfolded = new Set<number>();
  private readonly afterLastEdit = oneAtATime();

  constructor(editor: ListEditor, item: Owner) {
    this.editor = editor;
    this.item = item;
  }

  view({ id: rootId, isEditable }: UmbralItemSheet): ListView {
    const { editor, item } = this;
    const { path, heading, noun, hint } = editor;
    const listId = `${rootId}-${path.replaceAll(".", "-")}`;
    const rows = [...this.rows()].map(([key, row], index) => {
      const id = `${listId}-${key}`;
      const open = isEditable && this.unfolded.has(key);
      const fields = (open ? editor.fields(row, item) : []).map((field) => ({
        ...fieldView(field, field.shown ?? foundry.utils.getProperty(row, field.name), id),
        name: `${path}.${index}.${field.name}`,
      }));
      const sentence = translate(editor.sentence(row, item));
      return { key, id, open, fields, sentence, problem: editor.problem?.(row, item) };
    });
    return { path, heading, noun, hint, id: listId, rows };
  }

  toggle(key: number): void {
    if (!this.unfolded.delete(key)) this.unfolded.add(key);
  }

  add(): Promise<boolean> {
    return this.edit((rows) => {
      if (rows.size >= MOST_ROWS) refuse("UMBRAL.List.Full", { list: this.editor.heading, max: MOST_ROWS });
      const key = this.keys.next();
      this.unfolded.add(key);
      rows.set(key, this.editor.fresh(this.item));
    });
  }

  remove(key: number): Promise<boolean> {
    return this.edit((rows) => void rows.delete(key));
  }

  change(key: number, name: string, typed: unknown, control: EventTarget): Promise<boolean> {
    return this.edit((rows) => {
      const row = rows.get(key);
      if (!row) return notify("warn", label("UMBRAL.List.Gone"));
      const field = this.editor.fields(row, this.item).find((candidate) => candidate.name === name);
      if (!field) return;
      // Whatever is refused below leaves the stored value in the box.
      showSaved(control, foundry.utils.getProperty(row, name));
      const cleared = field.type !== "flag" && tidy(typed) === "" && field.blank !== undefined;
      foundry.utils.setProperty(row, name, cleared ? field.blank : readField(field, typed));
      const settled = this.editor.settle?.(row, name, this.item) ?? row;
      rows.set(key, settled);
      showSaved(control, foundry.utils.getProperty(settled, name));
    });
  }

  private rows(): Map<number, object> {
    return this.keys.of(structuredClone(storedValue(this.item, this.editor.path)) as object[]);
  }

  /** Resolves to whether anything was stored. */
  private edit(change: (rows: Map<number, object>) => void): Promise<boolean> {
    const done = this.afterLastEdit(() =>
      explaining(() => {
        const rows = this.rows();
        change(rows);
        this.keys.expect(rows);
        return save(this.item, this.editor.path, [...rows.values()]);
      }),
    );
    return done.then(Boolean);
  }
}

const edited = new WeakMap<Owner, Map<string, EditedList>>();

/** Nothing for a list that an observer would find empty. */
export function listViews(sheet: UmbralItemSheet, editors: readonly ListEditor[]): ListView[] {
  const item = sheet.document;
  const lists = edited.get(item) ?? new Map(editors.map((editor) => [editor.path, new EditedList(editor, item)]));
  edited.set(item, lists);
  return [...lists.values()].map((list) => list.view(sheet)).filter(({ rows }) => sheet.isEditable || rows.length);
}

function placeOf({ document }: UmbralItemSheet, element: HTMLElement): { list: EditedList | undefined; key: number } {
  const path = element.closest<HTMLElement>("[data-list]")?.dataset.list ?? "";
  return {
    list: edited.get(document)?.get(path),
    key: Number(element.closest<HTMLElement>("[data-row]")?.dataset.row),
  };
}

/** Saves a control that has changed. Resolves to false if it is in no list. */
export async function saveInList(sheet: UmbralItemSheet, target: EventTarget | null): Promise<boolean> {
  const control = readControl(target);
  if (!control || !isControl(target)) return false;
  const { list, key } = placeOf(sheet, target);
  if (!list) return false;
  const name = control.name.replace(/^.*?\.\d+\./, "");
  if (!(await list.change(key, name, control.value, target))) await sheet.render();
  return true;
}

export const LIST_ACTIONS: Record<string, SheetAction<UmbralItemSheet>> = {
  async addRow(sheet, button) {
    const list = button.closest<HTMLElement>("[data-list]")?.dataset.list;
    if (!(await placeOf(sheet, button).list?.add())) return;
    // The new row may be below the window's edge.
    await sheet.render();
    sheet.element.querySelector(`[data-list="${list}"] li:last-child`)?.scrollIntoView({ block: "nearest" });
  },
  removeRow(sheet, button) {
    const { list, key } = placeOf(sheet, button);
    return list?.remove(key);
  },
  toggleRow(sheet, button) {
    const { list, key } = placeOf(sheet, button);
    list?.toggle(key);
    return sheet.render();
  },
};
