/**
 * Receipts stored in format 1. They hold what changed but not what was done, so they cannot be done again: one is undone
 * by moving its numbers back, and only when no later one has touched the same things.
 */
import {
  type Patch,
  replaceCause,
  setItemValue,
  setValue,
  type Value,
  valueAt,
  type ValueDelta,
} from "../changes/patch.ts";
import { DATE_TALLIES, type Subject } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { POOLS } from "../vocabulary.ts";
import { InTheWay } from "./replay.ts";

export interface OldReceipt {
  card: string;
  entry: string;
  /** An unlinked token inherits its base actor's ledger, so each receipt says whose it is. */
  actor: string;
  posted: number;
  by: string;
  help: boolean;
  patch: Patch;
}

/** Marks and dates are set, not counted, so they go back only if nothing has set them since. */
const SET_PATHS = ["treated", ...DATE_TALLIES].map((tally) => `tallies.${tally}`);
/** Only these can be negative. */
const SIGNED_PATHS = ["livedUntil", ...POOLS.map((pool) => `${pool}.value`)];

function movedBack(current: unknown, { path, from, to }: ValueDelta): Value | undefined {
  if (typeof current !== "number" || typeof from !== "number" || typeof to !== "number" || SET_PATHS.includes(path))
    return current === to ? from : undefined;
  return Math.max(SIGNED_PATHS.includes(path) ? -Infinity : 0, current - (to - from));
}

/** Takes a patch out of a state that may have moved on since. */
export function revert(draft: Subject, patch: Patch): void {
  for (const delta of patch.fields) {
    const value = movedBack(valueAt(draft.stats, delta.path), delta);
    if (value !== undefined) setValue(draft.stats, delta.path, value);
  }
  for (const { status, from, to } of patch.causes) {
    const id = (to ?? from)?.id ?? "";
    if (!to || causesOf(draft, status).some((cause) => cause.id === id)) replaceCause(draft, status, id, from);
  }
  for (const delta of patch.items) {
    const value = movedBack(
      valueAt(
        draft.items.find(({ id }) => id === delta.item),
        delta.path,
      ),
      delta,
    );
    if (value !== undefined) setItemValue(draft, delta.item, delta.path, value);
  }
}

function touchedBy({ fields, causes, items }: Patch): string[] {
  return [
    ...fields.map(({ path }) => path).filter((path) => !path.startsWith("timers.")),
    ...causes.map(({ status, from, to }) => `${status} ${(to ?? from)?.id}`),
    ...items.map(({ item }) => item),
  ];
}

export function requireUntouched(receipts: readonly OldReceipt[], undone: OldReceipt): void {
  const touched = touchedBy(undone.patch);
  const later = receipts
    .slice(receipts.indexOf(undone))
    .filter(({ card, patch }) => card !== undone.card && touchedBy(patch).some((one) => touched.includes(one)));
  if (later.length) throw new InTheWay(later.map(({ card }) => card).reverse());
}
