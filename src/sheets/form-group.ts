import { editingOf } from "../data/editing.ts";
import { translate } from "../platform/i18n.ts";
import { type Choice, choicesOf } from "../rules/fields.ts";
import { boxText, fieldView, type FieldView, inShownOrder } from "../views/field-view.ts";
import type { ModelField } from "./schema-fields.ts";

/** A field of a document's schema, as the `form-group` partial hands it to Foundry's `formGroup` helper. */
type DataField = foundry.data.fields.DataField.Any;

export interface FormGroupView {
  field: DataField;
  name: string;
  value: unknown;
  hint: string;
  classes: string;
  /** For a drop-down. */
  options?: { value: string; label: string }[];
  blank?: string;
  /** For a text box. The template asks `typed`, because `#if` would call the function. */
  typed?: boolean;
  input?: typeof textBox;
  /** Foundry has no input for an ArrayField, so a list of checkboxes is drawn as the dialogs draw theirs. */
  list?: FieldView;
}

/** Foundry would give a number an `<input type="number">`, which cannot hold "3,5 m". */
function textBox(_field: DataField, { name, value }: { name: string; value: unknown }): HTMLElement {
  const box = foundry.applications.fields.createTextInput({ name, value: boxText(value) });
  box.autocomplete = "off";
  return box;
}

/** A menu also shows what is stored, though the world may have lost that choice since. */
function withHeld(choices: Choice[], held: unknown, dataField: DataField): Choice[] {
  const { terms } = editingOf(dataField);
  if (!terms || !held || typeof held !== "string" || choices.some(({ value }) => value === held)) return choices;
  return [...choices, ...choicesOf(terms, [held])];
}

export function formGroupView(field: ModelField, value: unknown, rootId: string): FormGroupView {
  const hint = translate(field.hint);
  const wide = hint || field.type === "text" ? " umbral-wide" : "";
  const view = { field: field.dataField, name: field.name, value, hint, classes: `umbral-field${wide}` };
  switch (field.type) {
    case "flag":
      return { ...view, classes: `${view.classes} umbral-flag` };
    case "several":
      return { ...view, list: fieldView(field, value, rootId) };
    case "choice": {
      const choices = withHeld(inShownOrder(field), value, field.dataField);
      const options = choices.map((choice) => ({ value: choice.value, label: translate(choice.label) }));
      return { ...view, value: value ?? "", options, ...(field.optional && { blank: "—" }) };
    }
    default:
      return { ...view, typed: true, input: textBox };
  }
}
