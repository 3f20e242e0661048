/** How the pools come back. */
import { healLocations } from "../body.ts";
import { label } from "../label.ts";
import { poolMax } from "../scores.ts";
import type { ActorState, Timer } from "../state.ts";
import { statusesWith } from "../statuses/active.ts";
import { DAY, HOUR, type Pool } from "../vocabulary.ts";
import { type Arrival, type Process, rollInto, type Step } from "./process.ts";

export const NATURAL_HEALING = "1d3";
export const REFEEDING = "2d4";
/** In sleep debt, Effort and Magic take this many times as long. */
export const DEBT_SLOWDOWN = 3;

interface Recovery {
  pool: Pool;
  timer: Timer;
  every: number;
  slowedByDebt?: boolean;
  runs: (draft: ActorState, step: Step) => boolean;
  restores: (draft: ActorState, arrival: Arrival) => number;
}

/** Timers count thirds of a second's progress, so that a slowed one stays a whole number. */
function recovering({ pool, timer, every, slowedByDebt, runs, restores }: Recovery): Process {
  const full = every * DEBT_SLOWDOWN;
  const isFull = (draft: ActorState): boolean => draft.stats[pool].value >= poolMax(draft, pool);
  const pace = (draft: ActorState, step: Step): number =>
    isFull(draft) || !runs(draft, step) ? 0 : slowedByDebt && step.inDebt ? 1 : DEBT_SLOWDOWN;
  return {
    wait(draft, step) {
      const speed = pace(draft, step);
      return speed ? Math.ceil((full - draft.stats.timers[timer]) / speed) : Infinity;
    },
    run(draft, step, seconds, arrival) {
      const { timers, [pool]: points } = draft.stats;
      if (!timers[timer] && isFull(draft)) return false;
      timers[timer] = Math.min(timers[timer], full) + pace(draft, step) * seconds;
      const due = timers[timer] >= full;
      if (due) {
        timers[timer] -= full;
        points.value = Math.min(poolMax(draft, pool), points.value + restores(draft, arrival));
      }
      if (isFull(draft)) timers[timer] = 0;
      return due;
    },
  };
}

function heal(draft: ActorState, arrival: Arrival): number {
  const healed = rollInto(arrival, NATURAL_HEALING, label("UMBRAL.Time.Healed"));
  healLocations(draft, healed);
  return healed;
}

const isNourished = ({ plan }: Step): boolean => plan.food && plan.water;

export const RECOVERIES: Process[] = [
  recovering({
    pool: "stamina",
    timer: "healing",
    every: DAY,
    runs: (draft, step) =>
      (!draft.stats.privation.wasting || isNourished(step)) && !statusesWith(draft, "stopsHealing").length,
    restores: heal,
  }),
  recovering({
    pool: "effort",
    timer: "effort",
    every: HOUR,
    slowedByDebt: true,
    runs: ({ stats }, { resting }) => resting && !stats.privation.starved,
    restores: () => 1,
  }),
  recovering({
    pool: "effort",
    timer: "refeeding",
    every: DAY,
    slowedByDebt: true,
    runs: ({ stats }, step) => stats.privation.starved && isNourished(step),
    restores: (_draft, arrival) => rollInto(arrival, REFEEDING, label("UMBRAL.Time.Refed")),
  }),
  recovering({
    pool: "magic",
    timer: "magic",
    every: HOUR,
    slowedByDebt: true,
    runs: (_draft, { resting }) => resting,
    restores: () => 1,
  }),
  recovering({
    pool: "stun",
    timer: "stun",
    every: HOUR,
    runs: (_draft, { resting }) => resting,
    restores: () => Infinity,
  }),
];
