/** The actual difference between two states, which is what gets written and what Undo reverses. */
import type { ItemState } from "../items.ts";
import { type ActorState, DATE_TALLIES } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { setCauses } from "../statuses/causes.ts";
import type { Cause } from "../statuses/row.ts";
import { isStatus, type StatusId } from "../statuses/table.ts";
import { keysOf, POOLS } from "../vocabulary.ts";

type Value = string | number | boolean | null;
type Tree = Record<string, unknown>;

export interface ValueDelta {
  path: string;
  from: Value;
  to: Value;
}

export interface Patch {
  fields: ValueDelta[];
  causes: { status: StatusId; from: Cause | null; to: Cause | null }[];
  items: (ValueDelta & { item: string })[];
}

/** JSON equality that ignores the order of keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame((a as Tree)[key], (b as Tree)[key]));
}

function deltas(before: object, after: object, prefix = ""): ValueDelta[] {
  if (before === after) return [];
  return Object.entries(after).flatMap(([key, to]: [string, unknown]) => {
    const from = (before as Tree)[key];
    if (from === to) return [];
    if (from && to && typeof from === "object" && typeof to === "object") return deltas(from, to, `${prefix}${key}.`);
    return [{ path: prefix + key, from: from as Value, to: to as Value }];
  });
}

function causeDeltas(before: ActorState, after: ActorState): Patch["causes"] {
  return keysOf({ ...before.causes, ...after.causes }).flatMap((status) => {
    const [old, fresh] = [causesOf(before, status), causesOf(after, status)];
    return [...new Set([...old, ...fresh].map(({ id }) => id))]
      .map((id) => ({
        status,
        from: old.find((cause) => cause.id === id) ?? null,
        to: fresh.find((cause) => cause.id === id) ?? null,
      }))
      .filter(({ from, to }) => !isSame(from, to));
  });
}

export function diff(before: ActorState, after: ActorState): Patch {
  const items = after.items.flatMap((item, index) =>
    deltas(before.items[index] ?? item, item).map((delta) => ({ ...delta, item: item.id })),
  );
  return { fields: deltas(before.stats, after.stats), causes: causeDeltas(before, after), items };
}

/** Marks and dates are set, not counted, so they go back only if nothing has set them since. */
const SET_PATHS = ["treated", ...DATE_TALLIES].map((tally) => `tallies.${tally}`);
/** Only these can be negative. */
const SIGNED_PATHS = ["livedUntil", ...POOLS.map((pool) => `${pool}.value`)];

/** Numbers are moved back by the amount that they moved, so that later changes survive. */
export function revertValue(root: object, { path, from, to }: ValueDelta): void {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  let parent: unknown = root;
  const has = (key: string): boolean => !!parent && typeof parent === "object" && Object.hasOwn(parent, key);
  for (const key of keys) parent = has(key) ? (parent as Tree)[key] : undefined;
  if (!has(last)) return;
  const tree = parent as Tree;
  const current = tree[last];
  if (typeof current === "number" && typeof from === "number" && typeof to === "number" && !SET_PATHS.includes(path)) {
    tree[last] = Math.max(SIGNED_PATHS.includes(path) ? -Infinity : 0, current - (to - from));
  } else if (current === to) tree[last] = from;
}

export function revert(draft: ActorState, patch: Patch): void {
  for (const delta of patch.fields) revertValue(draft.stats, delta);

  for (const { status, from, to } of patch.causes) {
    if (!isStatus(status)) continue;
    const causes = causesOf(draft, status);
    const others = causes.filter(({ id }) => id !== (to ?? from)?.id);
    const endedSince = to && others.length === causes.length;
    if (!endedSince) setCauses(draft, status, from ? [...others, from] : others);
  }

  draft.items = draft.items.map((item) => {
    const own = patch.items.filter((delta) => delta.item === item.id);
    const restored: ItemState = own.length ? structuredClone(item) : item;
    for (const delta of own) revertValue(restored, delta);
    return restored;
  });
}
