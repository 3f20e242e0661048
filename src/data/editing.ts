import type { Choice } from "../rules/fields.ts";
import type { Label } from "../rules/label.ts";
import type { NumberLimits } from "../rules/typed-input.ts";

/** How a schema says which of its fields a sheet edits, and what may be typed into them. */
type DataField = foundry.data.fields.DataField.Any;

export interface Editing {
  /** The part of the sheet that holds it. A group passes this on to its members. Without one, no sheet edits it. */
  section?: string;
  /**
   * Limits on what is typed, where they are tighter than the field's own. Foundry would clamp a stored value to a
   * field's own `min` and `max`, and so change what a macro or an older world put there.
   */
  min?: number;
  max?: number;
  /** A unit that may be typed after the number. */
  unit?: NonNullable<NumberLimits["unit"]>;
  /** Text that must be a dice formula. */
  formula?: boolean;
  /** The group of strings that names the field's own choices, as in `UMBRAL.<terms>.<choice>`. */
  terms?: string;
  /** For a list that modules extend. It is asked each time the field is drawn. */
  choices?: () => Choice[];
  alphabetical?: boolean;
  /** For a record that keeps any key: the keys that can be edited, each with its label. */
  keys?: () => Choice[];
  /** A list whose last box cannot be unticked. */
  neverEmpty?: boolean;
  /** For a field that is named elsewhere already, such as a characteristic. Others take `<prefix>.FIELDS.<path>.label`. */
  label?: Label;
}

/** Foundry keeps options that it does not know on `field.options`. */
export function editingOf(field: DataField): Editing {
  const { editing = {} }: { editing?: Editing } = field.options;
  return editing;
}

export function edited<Kind extends DataField>(field: Kind, editing: Editing): Kind {
  Object.assign(field.options, { editing: { ...editingOf(field), ...editing } });
  return field;
}

/** Puts fields on the sheet, in this order. */
export function section<Fields extends Record<string, DataField>>(id: string, fields: Fields): Fields {
  for (const field of Object.values(fields)) edited(field, { section: id });
  return fields;
}
