/** Things that can be done only so often. Their tally holds a date, in which 0 means none: a year may be negative. */
import type { Change } from "../changes/changes.ts";
import type { ActorState, DATE_TALLIES } from "../state.ts";

type DateTally = (typeof DATE_TALLIES)[number];

/** Seconds until it may be done again. */
export function waitFor({ stats: { tallies } }: ActorState, tally: DateTally, now: number): number {
  return tallies[tally] ? Math.max(0, tallies[tally] - now) : 0;
}

export function notBefore(tally: DateTally, date: number): Change {
  return { kind: "tally", tally, set: date || 1 };
}
