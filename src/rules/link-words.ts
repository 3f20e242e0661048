/** The words of an inline link, after its command. */
import { refuse } from "./label.ts";
import { quoted } from "./typed-input.ts";

/** Finds which of a group's ids a word means. The caller may also know their names in the reader's language. */
export type Lookup = <T extends string>(group: string, ids: readonly T[], word: string) => T | undefined;

export const byId: Lookup = (_group, ids, word) => ids.find((id) => id.toLowerCase() === word);

export function refuseWord(word: string | undefined): never {
  return word ? refuse("UMBRAL.Refusal.Unknown", { value: quoted(word) }) : refuse("UMBRAL.Refusal.EmptyLink");
}
