/** Statuses that end with how the time is spent: by setting out, or by sleeping the night through. */
import type { ActorState } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { endCauses, isByRules, isRemovable } from "../statuses/causes.ts";
import type { Cause } from "../statuses/row.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { keysOf } from "../vocabulary.ts";
import type { Process, Step } from "./process.ts";
import { NIGHT } from "./sleep.ts";

/** Ends each cause once its wait is over. `waitOf` counts from the world time `from`. */
function ending(
  property: "endsOnTravel" | "endsOnSleep",
  waitOf: (cause: Cause, from: number, draft: ActorState, step: Step) => number,
): Process {
  const waits = (draft: ActorState, step: Step, from: number): { status: StatusId; id: string; wait: number }[] =>
    keysOf(draft.causes)
      .filter((status) => STATUSES[status][property])
      .flatMap((status) =>
        causesOf(draft, status)
          .filter((cause) => isRemovable(status, cause))
          .map((cause) => ({ status, id: cause.id, wait: waitOf(cause, from, draft, step) })),
      );
  return {
    wait: (draft, step) => Math.min(...waits(draft, step, draft.stats.livedUntil).map(({ wait }) => wait)),
    run(draft, step, seconds, { now }) {
      const over = waits(draft, step, now - seconds).filter(({ wait }) => wait <= seconds);
      for (const { status, id } of over) endCauses(draft, status, (cause) => cause.id === id);
      return over.length > 0;
    },
  };
}

const settingOut = ending("endsOnTravel", (_cause, _from, _draft, { plan }) => (plan.journey ? 0 : Infinity));

const sleepingItOff = ending("endsOnSleep", (cause, from, { stats: { timers } }, { sleeping }) => {
  if (!sleeping || !isByRules(cause)) return Infinity;
  // Two nights with no time between them are one long sleep, and a fright between them still takes a night to pass.
  return timers.slept < NIGHT ? NIGHT - timers.slept : Math.max(0, cause.since + NIGHT - from);
});

export const ENDINGS: Process[] = [settingOut, sleepingItOff];
