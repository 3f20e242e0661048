/** For a link's choice such as a fire's size: one of a table's names, or any dice. */
import { formulaText, readFormula } from "../formula.ts";
import { type Lookup, needName, takeWord } from "../link-words.ts";
import { keysOf } from "../vocabulary.ts";
import type { HazardLink } from "./hazard.ts";

interface NamedDice {
  field: string;
  /** Where its names are translated. */
  group: string;
  table: Record<string, string>;
  usual: string;
  /** What a bare number counts, such as "d6". */
  bare?: string;
}

/** Takes the choice off the front of `words`. */
export function takeNamedDice(
  { field, group, table, usual, bare = "" }: NamedDice,
  words: string[],
  find: Lookup,
): HazardLink {
  takeWord(words, find, "filler");
  if (!/\d/.test(words[0] ?? "")) {
    const known = words.length ? needName(words, find, group, keysOf(table)) : usual;
    return { input: { [field]: known }, details: table[known] ?? "" };
  }
  let typed = words.shift() ?? "";
  // "2d6 + 1" is three words.
  while (words.length && (/[+-]$/.test(typed) || /^[+-]/.test(words[0] ?? ""))) typed += words.shift() ?? "";
  const formula = formulaText(readFormula(/^\d+$/.test(typed) ? typed + bare : typed));
  return { input: { [field]: "other", formula }, details: formula };
}
