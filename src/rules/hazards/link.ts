/** How the words of a link such as `[[/fall 12]]` become a hazard's inputs. */
import { type Field, type Params, readField } from "../fields.ts";
import { label, type Label } from "../label.ts";
import { type Lookup, needName, needNames, refuseWord, takeWord } from "../link-words.ts";
import { isUnitOf } from "../typed-input.ts";
import type { HazardLink } from "./hazard.ts";

/** Takes a field's words off the front. A number or a text that comes last takes all that are left. */
function takeValue(field: Field, words: string[], find: Lookup, isLast: boolean): unknown {
  if (field.type === "flag") return !!needName(words, find, "Field", [field.name]);
  if ("choices" in field) {
    const ids = field.choices.map(({ value }) => value);
    const byLabel: Lookup = (group, among, word) =>
      find(group, among, word) ?? among.find((id) => isLabelled(field.choices[ids.indexOf(id)]?.label, word, find));
    return (field.type === "several" ? needNames : needName)(words, byLabel, field.name, ids);
  }
  if (field.type !== "text") takeWord(words, find, "filler");
  const hasUnit = field.type === "number" && field.unit && isUnitOf(field.unit, words[1] ?? "");
  return words.splice(0, isLast ? Infinity : hasUnit ? 2 : 1).join(" ");
}

function isLabelled(name: Label | undefined, word: string, find: Lookup): boolean {
  const [, group = "", id] = typeof name === "object" ? (/^UMBRAL\.(\w+)\.(.+)/.exec(name.key) ?? []) : [];
  return !!find(group, [id ?? (typeof name === "string" ? name : "")], word);
}

function shown(field: Field | undefined, input: Params): Label {
  const value = field && input[field.name];
  if (!field || value === undefined || field.type === "flag" || field.type === "several") return "";
  if (field.type === "choice") return field.choices.find((choice) => choice.value === value)?.label ?? "";
  return field.type === "number" && field.unit === "m"
    ? label("UMBRAL.Format.Metres", { metres: Number(value) })
    : String(value);
}

/** The words fill the fields in order. The link shows the first. */
export function readInOrder(fields: Field[], words: string[], find: Lookup): HazardLink {
  const input: Params = {};
  const left = [...words];
  for (const field of fields) {
    if (field.hidden || field.when?.(input) === false) continue;
    const value = readField(field, left.length ? takeValue(field, left, find, field === fields.at(-1)) : undefined);
    if (value !== undefined) input[field.name] = value;
  }
  return left.length ? refuseWord(left[0]) : { input, details: shown(fields[0], input) };
}
