/** How an item arrives on an actor: in what state, and whether it joins a stack that is there. */
import { itemStateOf } from "../platform/gather.ts";
import { shownDescription, shownWordsOf } from "../platform/pack-words.ts";
import { isTribe } from "../platform/tribes.ts";
import { kindOf } from "../rules/clothing.ts";

/** An item's data, as `toObject` gives it. */
export interface ItemSource {
  name: string;
  type: string;
  img?: string | null | undefined;
  system: { quantity?: number; equipped?: boolean; held?: boolean; broken?: boolean; durability?: string | null };
  effects: { disabled?: boolean }[];
  flags: object;
}

const CARRIED: readonly string[] = ["weapon", "clothing", "gear"];
/** These say where a thing is or has been, and not what it is. */
const INCIDENTAL = new Set([
  ...["quantity", "thrown", "equipped", "held", "recipe", "formatVersion", "handover"],
  ...["_id", "_stats", "sort", "origin", "start", "startTime"],
]);

export function sourceOf(item: Item.Implementation): ItemSource {
  return item.toObject() as unknown as ItemSource;
}

/** Undefined for what is not carried, such as a trait or a module's own type. */
export function quantityOf(item: Item.Implementation): number | undefined {
  return CARRIED.includes(item.type) && "quantity" in item.system ? item.system.quantity : undefined;
}

/** Keys are sorted, and a group left with nothing in it is dropped, so that equal data gives equal text. */
function essence(value: unknown): unknown {
  if (typeof value !== "object" || !value) return value;
  const entries = Object.entries(value)
    .map(([key, member]) => [key, INCIDENTAL.has(key) ? undefined : essence(member)] as const)
    .filter(([, member]) => member !== undefined);
  return entries.length ? entries.sort(([a], [b]) => (a < b ? -1 : 1)) : undefined;
}

/** Equal for identical things, Active Effects and modules' flags included. One entry in two languages is one thing. */
export function likenessOf(source: ItemSource): string {
  const { type, img, system, effects, flags } = source;
  const words = { ...shownWordsOf(source), description: shownDescription(source) };
  return JSON.stringify(essence({ type, img, effects, flags, system: { ...system, ...words } }));
}

export function itemsLike(source: ItemSource, owner: Actor.Implementation): Item.Implementation[] {
  const likeness = likenessOf(source);
  return owner.items.filter((item) => item.type === source.type && likenessOf(sourceOf(item)) === likeness);
}

/** The other pieces of this kind of clothing that someone has on. */
export function wornLike(item: Item.Implementation, wearer: Actor.Implementation): Item.Implementation[] {
  const piece = itemStateOf(item);
  if (piece.type !== "clothing") return [];
  return wearer.items.filter((other) => {
    const state = itemStateOf(other);
    return state.type === "clothing" && state.equipped && state.quantity > 0 && kindOf(state) === kindOf(piece);
  });
}

/** Nothing arrives lit or lying where it was thrown, and clothing is put on only when `wear` says so. */
export function arriving(item: Item.Implementation, wear: boolean): ItemSource {
  const source = sourceOf(item);
  if (quantityOf(item) === undefined) return source;
  const { system } = source;
  if ("held" in system) system.held = false;
  if ("thrown" in system) system.thrown = 0;
  if (item.type === "clothing") system.equipped &&= wear;
  return source;
}

/**
 * A row of weapons breaks and is mended as one, so a weapon that can break keeps a row to itself, unless it is joining
 * a bundle or the row that it was taken from. What is worn and what is packed are two rows.
 */
export function stackFor(
  source: ItemSource,
  receiver: Actor.Implementation,
  from: Item.Implementation,
): Item.Implementation | undefined {
  const { type, system } = source;
  if (system.broken) return undefined;
  return itemsLike(source, receiver).find((item) => {
    if (type === "clothing") return isTribe(receiver) || sourceOf(item).system.equipped === system.equipped;
    return !system.durability || quantityOf(item) !== 1 || (!!from.actor && !from.pack && item.id === from.id);
  });
}
