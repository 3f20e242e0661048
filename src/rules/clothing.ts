/** What clothing counts. Two of a kind do not add up. */
import { type Clothing, type ItemState, worn } from "./items.ts";

/** A pack's item stays of its kind when renamed, unless it has been made over to cover something else. */
export function kindOf({ slug, name, locations }: Clothing & { slug?: string }): string {
  return [slug || name, ...locations.toSorted()].join();
}

/** Of each kind that is worn, the one that gives the most. */
export function bestWorn(owner: { items: ItemState[] }, gives: "protection" | "cold"): Clothing[] {
  const all = worn(owner);
  const ranked = all.toSorted((a, b) => b[gives] - a[gives]);
  return all.filter((piece) => piece === ranked.find((other) => kindOf(other) === kindOf(piece)));
}
