import { clothing } from "../clothing.ts";
import { gear } from "../gear.ts";
import { powers } from "../powers.ts";
import { traits } from "../traits.ts";
import type { ItemEntry } from "../types.ts";
import { weapons } from "../weapons.ts";

const STOCK = [weapons, clothing, gear, traits, powers].flatMap((pack) => (pack.type === "Item" ? pack.entries : []));

/** Items of the other packs, by their slugs with spaces between. */
export function carrying(slugs: string): ItemEntry[] {
  return slugs.split(" ").map((slug) => {
    const item = STOCK.find((entry) => entry.slug === slug);
    if (!item) throw new Error(`A ready character carries "${slug}", which is in no pack.`);
    return item;
  });
}
