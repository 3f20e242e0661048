/** The words of an inline link, after its command. */
import { refuse } from "./label.ts";
import { quoted, tidy } from "./typed-input.ts";

/** Finds which of a group's ids a word means. The caller may also know their names in the reader's language. */
export type Lookup = <T extends string>(group: string, ids: readonly T[], word: string) => T | undefined;

/** What is left of a name without its case, accents, spaces and punctuation. */
export function folded(name: string): string {
  return tidy(name)
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export const byId: Lookup = (_group, ids, word) => ids.find((id) => id.toLowerCase() === word);

export function refuseWord(word: string | undefined): never {
  return word ? refuse("UMBRAL.Refusal.Unknown", { value: quoted(word) }) : refuse("UMBRAL.Refusal.EmptyLink");
}

/** A name may leave out what it says in brackets. Whatever is not text among `namesOf` is passed over. */
export function byNames(namesOf: (group: string, id: string) => unknown[]): Lookup {
  return (group, ids, word) => {
    const wanted = folded(word);
    const fits = (name: unknown): boolean =>
      typeof name === "string" && [name, name.replace(/ \(.*/, "")].some((form) => folded(form) === wanted);
    // Names come first, because a GM's renamed skill keeps an id that may now be the name of another.
    return wanted ? (ids.find((id) => namesOf(group, id).some(fits)) ?? ids.find(fits)) : undefined;
  };
}
