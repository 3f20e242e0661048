/** A deed's inputs. One reader serves the dialog's typed text and a macro's arguments. */
import { formulaText, readFormula } from "./formula.ts";
import { type Label, Refusal, refuse, term } from "./label.ts";
import { type NumberLimits, quoted, readNumber, tidy } from "./typed-input.ts";

export type Param = string | number | boolean | string[];
export type Params = Record<string, Param | undefined>;

export interface Choice {
  value: string;
  label: Label;
  hint?: Label;
  /** A heading, for long lists. */
  group?: Label;
}

export type Field = {
  name: string;
  /** `UMBRAL.Field.<last part of the name>` when left out. */
  label?: Label;
  hint?: Label;
  initial?: Param | undefined;
  optional?: boolean;
  /** Filled by code, so that dialogs leave it out. */
  hidden?: boolean;
  /** Whether it applies, given the fields before it. */
  when?: (params: Params) => boolean;
} & (
  | ({
      type: "number";
      /** Its box holds a count, which a typed sign moves. See `entries.ts`. */
      count?: boolean;
    } & NumberLimits)
  | {
      type: "choice" | "several";
      choices: Choice[];
      alphabetical?: boolean;
      /** Laid out as a body. */
      diagram?: boolean;
      /** Its choices follow another input, so a value that is no longer among them is dropped. */
      loose?: boolean;
      /** Its choices come and go, and this is said of one that is not among them, even at Apply. */
      gone?: Label;
    }
  | { type: "flag" | "text" | "formula" }
);

const MAX_TEXT = 500;
export const BLANK = "UMBRAL.Input.Blank";

export function choicesOf(group: string, ids: readonly string[], sex?: string): Choice[] {
  return ids.map((value) => ({ value, label: term(group, value, sex) }));
}

function readChoice(given: unknown, field: Label, choices: Choice[]): string {
  const values = choices.map(({ value }) => value);
  const allowed = values.filter(Boolean).join(", ");
  return (
    values.find((value) => value === given) ??
    refuse("UMBRAL.Input.NotChoice", { field, value: quoted(given), allowed })
  );
}

export function labelOf(field: Field): Label {
  return field.label ?? term("Field", field.name.split(".").at(-1) ?? "");
}

export function readField(field: Field, typed: unknown): Param | undefined {
  const given = typed ?? field.initial;
  const name = labelOf(field);
  if (field.type === "flag") return given === true;
  if (tidy(given) === "") return field.optional ? undefined : refuse(BLANK, { field: name });
  switch (field.type) {
    case "number":
      return readNumber(given, name, field);
    case "choice":
      if (field.gone && !field.choices.some(({ value }) => value === given)) throw new Refusal(field.gone);
      return readChoice(given, name, field.choices);
    case "several":
      if (field.loose) return field.choices.map(({ value }) => value).filter((value) => [given].flat().includes(value));
      return [...new Set([given].flat().map((value) => readChoice(value, name, field.choices)))];
    case "formula":
      return formulaText(readFormula(given, name));
    case "text": {
      const text = String(given).trim();
      return text.length > MAX_TEXT ? refuse("UMBRAL.Input.TooLong", { field: name, max: MAX_TEXT }) : text;
    }
  }
}

export interface Reading {
  /** The fields that apply. */
  fields: Field[];
  params: Params;
  /** Bad input, by field. */
  errors: Record<string, Label>;
}

/** Reads each field that applies, adding to `reading`. A name that was read already is passed over. */
export function readFields(
  fields: readonly Field[],
  input: Record<string, unknown>,
  reading: Reading = { fields: [], params: {}, errors: {} },
): Reading {
  for (const field of fields) {
    if (field.when?.(reading.params) === false || reading.fields.some(({ name }) => name === field.name)) continue;
    reading.fields.push(field);
    try {
      const value = readField(field, input[field.name]);
      if (value !== undefined) reading.params[field.name] = value;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reading.errors[field.name] = error.reason;
    }
  }
  return reading;
}

export function numberParam(params: Params, name: string): number | undefined {
  const value = params[name];
  return typeof value === "number" ? value : undefined;
}

export function textParam(params: Params, name: string): string {
  const value = params[name];
  return typeof value === "string" ? value : "";
}
