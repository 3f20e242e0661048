/** How the words of a link such as `[[/fall 12]]` become a hazard's inputs. */
import { type Field, type Params, readField } from "../fields.ts";
import { formulaText, readFormula } from "../formula.ts";
import { label, type Label } from "../label.ts";
import { type Lookup, refuseWord } from "../link-words.ts";
import { keysOf } from "../vocabulary.ts";
import type { HazardLink } from "./hazard.ts";

function valueOf(field: Field, words: string[], find: Lookup): unknown {
  if (field.type === "flag") return words.every((word) => word === field.name.toLowerCase() || refuseWord(word));
  if (!("choices" in field)) return words.join(" ");
  const ids = field.choices.map(({ value }) => value);
  const chosen = words.map((word) => find(field.name, ids, word) ?? refuseWord(word));
  return field.type === "several" ? chosen : words[1] ? refuseWord(words[1]) : chosen[0];
}

function shown(field: Field | undefined, input: Params): Label {
  const value = field && input[field.name];
  if (!field || value === undefined || field.type === "flag" || field.type === "several") return "";
  if (field.type === "choice") return field.choices.find((choice) => choice.value === value)?.label ?? "";
  return field.type === "number" && field.unit === "m"
    ? label("UMBRAL.Format.Metres", { metres: Number(value) })
    : String(value);
}

/** Each word fills the next field, and the last field takes all that are left. The link shows the first. */
export function readInOrder(fields: Field[], words: string[], find: Lookup): HazardLink {
  const input: Params = {};
  const left = [...words];
  for (const field of fields) {
    if (field.hidden || field.when?.(input) === false) continue;
    const own = left.splice(0, field === fields.at(-1) ? Infinity : 1);
    const value = readField(field, own.length ? valueOf(field, own, find) : undefined);
    if (value !== undefined) input[field.name] = value;
  }
  return left.length ? refuseWord(left[0]) : { input, details: shown(fields[0], input) };
}

/** For a choice such as a fire's size: one of the table's names, or any dice. */
export function namedOrDice(
  field: string,
  group: string,
  table: Record<string, string>,
  word: string,
  find: Lookup,
): HazardLink {
  const known = find(group, keysOf(table), word);
  const formula = known ? (table[known] ?? "") : /\d/.test(word) ? formulaText(readFormula(word)) : refuseWord(word);
  return { input: known ? { [field]: known } : { [field]: "other", formula }, details: formula };
}
