/** The schema of words that are not yet translated, for `parse`. */
import type { Label } from "../rules/label.ts";
import { keyed } from "./fields.ts";
import { number, type FieldOf, record, id, either, anyText } from "./parse.ts";

function phraseSchema(): FieldOf<Exclude<Label, string>> {
  return record({ key: id() }, { args: keyed(either(labelSchema, number)) });
}

export function labelSchema(): FieldOf<Label> {
  return either(anyText<string>, phraseSchema);
}
