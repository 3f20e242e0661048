/** What clothing counts. Two of a kind do not add up. */
import { type Clothing, type ItemState, worn } from "./items.ts";

/** A pack's item stays of its kind when renamed, unless it has been made over to cover something else. */
export function kindOf({ slug, name, locations }: Clothing & { slug?: string }): string {
  return [slug || name, ...locations.toSorted()].join();
}

/** Of each kind that is worn, the one that gives the most. */
export function bestWorn(owner: { items: ItemState[] }, gives: "protection" | "cold"): Clothing[] {
  const all = worn(owner);
  const best = new Map<string, Clothing>();
  for (const piece of all) {
    const kind = kindOf(piece);
    if (piece[gives] > (best.get(kind)?.[gives] ?? -Infinity)) best.set(kind, piece);
  }
  const chosen = [...best.values()];
  return all.filter((piece) => chosen.includes(piece));
}
