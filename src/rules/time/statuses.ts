/** How statuses follow the world clock. */
import { label, term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { amendCause, type Occasion, runOut } from "../statuses/causes.ts";
import type { Cause } from "../statuses/row.ts";
import { STATUSES } from "../statuses/table.ts";
import { keysOf, MINUTE, ROUND } from "../vocabulary.ts";
import type { Happening } from "./log.ts";

/** Outside combat, what is counted in turns lapses with the clock, but never in under a minute. */
function endOf(state: ActorState, { until = Infinity, turns, since }: Cause): number {
  return turns === undefined || state.fighting ? until : Math.min(until, since + Math.max(MINUTE, turns * ROUND));
}

/** The next world time at which a status changes by itself. */
export function nextStatusTime(state: ActorState): number {
  let next = Infinity;
  for (const status of keysOf(state.causes)) {
    for (const cause of causesOf(state, status))
      next = Math.min(next, endOf(state, cause), STATUSES[status].due?.(cause) ?? Infinity);
  }
  return next;
}

/** Brings the statuses up to `occasion.now`, one step at most for each. */
export function elapseStatuses(draft: ActorState, occasion: Occasion): Happening[] {
  const at = occasion.now;
  const happenings: Happening[] = [];
  for (const status of keysOf(draft.causes)) {
    const { due, onDue, detail } = STATUSES[status];
    const name = term("Status", status);
    const isOver = (cause: Cause): boolean => endOf(draft, cause) <= at;
    if (causesOf(draft, status).some(isOver))
      happenings.push({ at, text: label("UMBRAL.Change.End", { status: name }) });
    runOut(draft, status, isOver, occasion);

    for (const cause of causesOf(draft, status)) {
      if (!onDue || (due?.(cause) ?? Infinity) > at) continue;
      const details = onDue(cause);
      amendCause(draft, status, cause.id, details);
      happenings.push({
        at,
        notable: true,
        text: label("UMBRAL.Turn.Status", { status: name, help: detail?.({ ...cause, ...details }) ?? "" }),
      });
    }
  }
  return happenings;
}
