/**
 * Things that come into being and things that leave. A row never leaves a draft: it is marked `absent`, so that later
 * steps can be done again on it, and the writer deletes it if it ends up empty.
 */
import { idFrom } from "../fingerprint.ts";
import type { Clothing, Gear, ItemState, Weapon } from "../items.ts";
import type { Subject } from "../state.ts";
import { isSame } from "./patch.ts";

export type Thing = Weapon | Clothing | Gear;

export const THING_TYPES: readonly unknown[] = ["weapon", "clothing", "gear"];

/** An empty, absent row for an item's data, which is the JSON of its `toObject()`. Anyone may have written it. */
export function rowFrom(source: string, id = ""): Thing | undefined {
  try {
    const { name, img, type, system } = JSON.parse(source) as Pick<Thing, "name" | "img" | "type"> & { system: Thing };
    const row = { ...system, description: undefined, id, name, img, type, quantity: 0, source, absent: true };
    return THING_TYPES.includes(type) ? (row as Thing) : undefined;
  } catch {
    return undefined;
  }
}

/** A pack's item is known by its slug, since each client reads its words in its own language. */
function essenceOf(item: ItemState & { slug?: string }): object {
  const incidental = { id: 0, quantity: 0, thrown: 0, equipped: 0, held: 0, taboo: 0, recipe: 0, source: 0, absent: 0 };
  return { ...item, ...incidental, name: item.slug || item.name };
}

/** As in a handover, a weapon that can break keeps a row to itself unless there is a bundle, and worn clothes stay apart. */
function stacksOn(thing: Thing, row: ItemState, owner: Subject): boolean {
  if (row.absent || !isSame(essenceOf(row), essenceOf(thing))) return false;
  if (row.type === "weapon") return !row.broken && (!row.durability || row.quantity !== 1);
  return row.type !== "clothing" || owner.type === "tribe" || !row.equipped;
}

/** The same seed gives the same id, so doing a step again finds its row. */
function freshId(items: readonly ItemState[], seed: string): string {
  const id = idFrom(seed);
  return items.some((item) => item.id === id && !item.absent) ? freshId(items, `${seed}+`) : id;
}

/** A row's state does not show its Active Effects, so a thing that has some keeps a row to itself. */
function hasEffects(source: string): boolean {
  return !!(JSON.parse(source) as { effects?: unknown[] }).effects?.length;
}

/** The id of the row that a thing will join. If it is a new one, it is added to the draft, still absent. */
export function rowFor(draft: Subject, source: string, seed: string): string {
  const thing = rowFrom(source);
  if (!thing) return "";
  const stack = hasEffects(source) ? undefined : draft.items.find((row) => stacksOn(thing, row, draft));
  const id = stack?.id ?? freshId(draft.items, seed + source);
  if (!draft.items.some((row) => row.id === id)) draft.items = [...draft.items, { ...thing, id }];
  return id;
}

/** Adds to a row, or takes from it. One that has been deleted by hand stays deleted. */
export function addToRow(draft: Subject, id: string, count: number): void {
  draft.items = draft.items.map((row) => {
    if (row.id !== id || !("quantity" in row)) return row;
    const quantity = Math.max(0, row.quantity + count);
    return { ...row, quantity, absent: !quantity };
  });
}

/** For the rules of time. `seed` tells this occasion from others, and must not depend on how the time was stepped. */
export function receive(draft: Subject, source: string, count: number, seed: string): void {
  addToRow(draft, rowFor(draft, source, seed), count);
}
