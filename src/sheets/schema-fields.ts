import { type Editing, editingOf } from "../data/editing.ts";
import { type Choice, choicesOf, type Field } from "../rules/fields.ts";
import type { Edited } from "./sheet-editing.ts";

/** Walks a document's schema to find what its sheet edits, and how to read what is typed into each field. */
const { ArrayField, BooleanField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
type DataField = foundry.data.fields.DataField.Any;

/** `blank` is what clearing the field stores. Without it, clearing leaves the old value. */
export type SheetField = Field & { blank?: "" | null | [] };

export type ModelField = SheetField & { section: string; dataField: DataField };

/** The most that can be typed into a number that names no limit. */
const USUAL_MAX = 99;

/** Signs move every number that cannot be negative, but for bonuses, which people write with a sign. */
const BONUSES = /^system\.(skills\.|packBonus|againstProne|ordinaryAmmoPenalty)/;
const SIGNED_COUNTS = ["system.prestige"];

function offeredBy(field: DataField, { choices, terms }: Editing): Choice[] | undefined {
  if (choices || !terms) return choices?.();
  const own: unknown = "choices" in field && (typeof field.choices === "function" ? field.choices() : field.choices);
  return choicesOf(terms, Array.isArray(own) ? own : []);
}

function readerOf(name: string, field: DataField): SheetField {
  const editing = editingOf(field);
  // By now Foundry has translated `label` and `hint`, from the model's LOCALIZATION_PREFIXES.
  const named = { name, label: editing.label ?? (field.label || name), hint: field.hint ?? "" };
  const nullable = field.nullable && { blank: null };
  if (field instanceof BooleanField) return { ...named, type: "flag" };
  if (field instanceof NumberField) {
    const { min = field.min ?? -USUAL_MAX, max = field.max ?? USUAL_MAX, unit } = editing;
    const count = SIGNED_COUNTS.includes(name) || (min >= 0 && !BONUSES.test(name));
    const limits = { min, max, count, decimals: !field.integer, ...(unit && { unit }) };
    const initial = typeof field.initial === "number" ? field.initial : undefined;
    return { ...named, type: "number", initial, ...limits, ...nullable };
  }
  if (field instanceof ArrayField) {
    const choices = offeredBy(field.element, editing) ?? [];
    return { ...named, type: "several", choices, ...(!editing.neverEmpty && { blank: [] }) };
  }
  if (!(field instanceof StringField)) throw new Error(`A sheet cannot edit ${name}: it has no box for that kind.`);
  if (editing.formula) return { ...named, type: "formula" };
  const cleared = nullable || (field.blank && { blank: "" as const });
  const choices = offeredBy(field, editing);
  if (!choices) return { ...named, type: "text", ...cleared };
  return { ...named, type: "choice", choices, optional: !!cleared, alphabetical: !!editing.alphabetical, ...cleared };
}

function fieldsWithin(name: string, dataField: DataField, inherited?: string): ModelField[] {
  const section = editingOf(dataField).section ?? inherited;
  if (dataField instanceof TypedObjectField) {
    return (editingOf(dataField).keys?.() ?? []).flatMap(({ value, label }) =>
      fieldsWithin(`${name}.${value}`, dataField.element, section).map((field) => ({ ...field, label })),
    );
  }
  if (!(dataField instanceof SchemaField)) return section ? [{ ...readerOf(name, dataField), section, dataField }] : [];
  const members: Record<string, DataField> = dataField.fields;
  return Object.entries(members).flatMap(([key, member]) => fieldsWithin(`${name}.${key}`, member, section));
}

/** In the order of the schema. */
export function modelFieldsOf({ system }: Edited): ModelField[] {
  return system instanceof foundry.abstract.DataModel ? fieldsWithin("system", system.schema) : [];
}
