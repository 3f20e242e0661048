/** How statuses follow the world clock. */
import { label, term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { activeStatuses, causesOf, isLifeless } from "../statuses/active.ts";
import { amendCause, isRemovable, runOut } from "../statuses/causes.ts";
import type { Cause } from "../statuses/row.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { keysOf, MINUTE, ROUND } from "../vocabulary.ts";
import { type Arrival, logNotable } from "./process.ts";

/** Nothing but this status keeps them where they are. */
function isFreeToLeave(state: ActorState, status: StatusId): boolean {
  const holds = (other: StatusId): boolean => {
    const { forbids = [], brings, lifeless } = STATUSES[other];
    return !!lifeless || brings === status || forbids.includes("move") || forbids.includes("escape");
  };
  return ![...activeStatuses(state).keys()].some((other) => other !== status && holds(other));
}

/** Outside combat, what is counted in turns lapses with the clock, but never in under a minute. */
function endOf(state: ActorState, status: StatusId, cause: Cause): number {
  const { until = Infinity, turns, since } = cause;
  if (!isRemovable(status, cause)) return Infinity;
  if (state.fighting) return until;
  const { awaitsFight = MINUTE, leftAfter } = STATUSES[status];
  if (turns !== undefined) return Math.min(until, since + Math.max(awaitsFight, turns * ROUND));
  return leftAfter && until === Infinity && isFreeToLeave(state, status) ? since + leftAfter : until;
}

/** A sickness does not worsen in the dead, nor a child fall due. */
function dueOf(state: ActorState, status: StatusId, cause: Cause): number {
  const due = STATUSES[status].due?.(cause);
  return due === undefined || isLifeless(state) ? Infinity : due;
}

/** The next world time at which a status changes by itself. */
export function nextStatusTime(state: ActorState): number {
  let next = Infinity;
  for (const status of keysOf(state.causes)) {
    for (const cause of causesOf(state, status))
      next = Math.min(next, endOf(state, status, cause), dueOf(state, status, cause));
  }
  return Math.ceil(next);
}

/** Brings the statuses up to `arrival.now`, one step at most for each. */
export function elapseStatuses(draft: ActorState, arrival: Arrival): void {
  const at = arrival.now;
  // Whether one status ends can depend on another, so all are judged as they stood, whatever their order.
  const before = { ...draft, causes: { ...draft.causes } };
  for (const status of keysOf(draft.causes)) {
    const { onDue, detail } = STATUSES[status];
    const name = term("Status", status);
    const isOver = (cause: Cause): boolean => endOf(before, status, cause) <= at;
    runOut(draft, status, isOver, arrival);

    for (const cause of causesOf(draft, status)) {
      if (!onDue || dueOf(draft, status, cause) > at) continue;
      const details = onDue(cause);
      amendCause(draft, status, cause.id, details);
      logNotable(arrival, label("UMBRAL.Format.Pair", { name, details: detail?.({ ...cause, ...details }) ?? "" }));
    }
  }
}
