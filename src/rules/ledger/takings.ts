/** What a card took out of a store or a row. It has become something else, so it must be there when the card is done again. */
import type { Change } from "../changes/changes.ts";
import type { Patch, ValueDelta } from "../changes/patch.ts";
import type { Subject } from "../state.ts";
import { sum } from "../vocabulary.ts";
import type { ChangesStep } from "./steps.ts";

/** Stores hold fractions, whose differences are not exact. */
const ROUNDING = 1e-6;

function fallIn(moves: readonly ValueDelta[]): number {
  return sum(moves.map(({ from, to }) => Number(from) - Number(to)));
}

function takingOf(change: Change, { items }: Subject): { asked: number; got: (patch: Patch) => number } | undefined {
  if (change.kind === "draw") {
    const store = `stores.${change.store}`;
    return { asked: change.amount, got: (patch) => fallIn(patch.fields.filter(({ path }) => path === store)) };
  }
  // A row that has been deleted by hand is nobody's loss.
  if ((change.kind !== "release" && change.kind !== "use") || !items.some(({ id }) => id === change.item))
    return undefined;
  return {
    asked: change.kind === "use" ? 1 : change.count,
    got: (patch) => fallIn(patch.items.filter(({ item, path }) => item === change.item && path === "quantity")),
  };
}

/** Whether a step that has been done again found less to take than it took before, when it left `earlier`. */
export function fellShort({ changes, patch }: ChangesStep, earlier: Patch, draft: Subject): boolean {
  return changes
    .flatMap((change) => takingOf(change, draft) ?? [])
    .some(({ asked, got }) => got(patch) + ROUNDING < Math.min(asked, got(earlier)));
}
