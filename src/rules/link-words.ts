/** The words of an inline link. */
import { refuse } from "./label.ts";
import { quoted } from "./typed-input.ts";

/** Each hazard's id is a command too. */
export const OWN_COMMANDS = [
  "check",
  "condition",
  "damage",
  "heal",
  "effort",
  "food",
  "prestige",
  "activity",
  "deed",
] as const;

/** Finds which of a group's ids a word, or several, mean. The caller may also know their names. */
export type Lookup = <T extends string>(group: string, ids: readonly T[], word: string) => T | undefined;

export const byId: Lookup = (_group, ids, word) => ids.find((id) => id.toLowerCase() === word);

const LONGEST_NAME = 20;

/** Takes the longest name that `words` begin with off them, and returns its id. */
export function takeName<T extends string>(
  words: string[],
  find: Lookup,
  group: string,
  ids: readonly T[],
): T | undefined {
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
    const id = find(group, ids, words.slice(0, count).join(" "));
    if (id === undefined) continue;
    words.splice(0, count);
    return id;
  }
  return undefined;
}

/** For a word of the links' own, such as "hidden". `UMBRAL.LinkWord.<id>` lists the ways to say it. */
export function takeWord<T extends string>(words: string[], find: Lookup, ...ids: T[]): T | undefined {
  return takeName(words, find, "LinkWord", ids);
}

/** A name that must come next, after any words such as "of" and "the". */
export function needName<T extends string>(words: string[], find: Lookup, group: string, ids: readonly T[]): T {
  for (;;) {
    const id = takeName(words, find, group, ids);
    if (id !== undefined) return id;
    if (!takeWord(words, find, "filler")) refuseWord(words.join(" "));
  }
}

export function needNames<T extends string>(words: string[], find: Lookup, group: string, ids: readonly T[]): T[] {
  const found: T[] = [];
  while (words.length) found.push(needName(words, find, group, ids));
  return found;
}

export function refuseWord(word: string | undefined): never {
  return word ? refuse("UMBRAL.Refusal.Unknown", { value: quoted(word) }) : refuse("UMBRAL.Refusal.EmptyLink");
}
