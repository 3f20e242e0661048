/** Finding things by their names, as people type them. */
import { byId, type Lookup } from "./link-words.ts";
import { tidy } from "./typed-input.ts";

/** What is left of a name without its case, accents, spaces and punctuation. */
export function folded(name: string): string {
  return tidy(name)
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A link's own word lists its synonyms, and a name may leave out what it says in brackets. */
function formsOf(group: string, name: unknown): string[] {
  if (typeof name !== "string") return [];
  return group === "LinkWord" ? name.split(",") : [name, name.replace(/ \(.*/, "")];
}

/** Whatever is not text among `namesOf` is passed over. */
export function byNames(namesOf: (group: string, id: string) => unknown[]): Lookup {
  return (group, ids, word) => {
    const wanted = folded(word);
    // A sign that stands alone at the end belongs to the number after it.
    if (!wanted || /[+-]$/.test(word)) return undefined;
    const fits = (form: string): boolean => folded(form) === wanted;
    // Names come first, because a GM's renamed skill keeps an id that may now be the name of another.
    const named = ids.find((id) => namesOf(group, id).some((name) => formsOf(group, name).some(fits)));
    return named ?? byId(group, ids, word) ?? ids.find(fits);
  };
}
