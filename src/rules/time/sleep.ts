/** Staying awake, sleep debt and catching up. */
import { label } from "../label.ts";
import { currentScore } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { addCause, endCauses } from "../statuses/causes.ts";
import { CHARACTERISTICS, DAY, HOUR } from "../vocabulary.ts";
import { type Arrival, type Doing, logNotable, type Process, type Step } from "./process.ts";

export const NIGHT = 8 * HOUR;
export const WAKING_DAY = DAY - NIGHT;
/** After the first night's worth, each such stretch of one sleep repays a point of debt. */
export const REPAYMENT = 4 * HOUR;
export const UNBROKEN_SLEEP = 18 * HOUR;
export const MEAL_BREAK = HOUR;

export function usualSleep(debt: number): number {
  return NIGHT + debt * REPAYMENT;
}

/** So much sleep, with a meal after the first 18 hours and once a day from then on. */
export function withMealBreaks(slept: number): { seconds: number; doing: Doing }[] {
  const stretches: { seconds: number; doing: Doing }[] = [];
  for (let left = slept, most = UNBROKEN_SLEEP; left > 0; left -= most, most = DAY - MEAL_BREAK) {
    if (stretches.length) stretches.push({ seconds: MEAL_BREAK, doing: "rest" });
    stretches.push({ seconds: Math.min(left, most), doing: "sleep" });
  }
  return stretches;
}

function repaidBy(slept: number): number {
  return Math.max(0, Math.floor((slept - NIGHT) / REPAYMENT));
}

function sleepFor(draft: ActorState, { deepSleep }: Step, seconds: number): boolean {
  const { timers, sleep, tallies } = draft.stats;
  const before = timers.slept;
  timers.slept += seconds;
  timers.roused = 0;
  if (timers.slept < NIGHT) return false;

  const repaid = Math.min(sleep.debt, repaidBy(timers.slept) - repaidBy(before));
  sleep.debt -= repaid;
  timers.awake = 0;
  if (!deepSleep) timers.slept = 0;
  const sobered = before < NIGHT && !!(tallies.drinks || tallies.drugs || draft.causes.drunk || draft.causes.drowsy);
  if (sobered) {
    tallies.drinks = tallies.drugs = 0;
    endCauses(draft, "drunk");
    endCauses(draft, "drowsy");
  }
  return repaid > 0 || sobered;
}

function stayUp(draft: ActorState, seconds: number, arrival: Arrival): boolean {
  const { timers, sleep } = draft.stats;
  if (timers.slept) timers.roused += seconds;
  // Waking for a meal does not start a new sleep.
  if (timers.roused > MEAL_BREAK) timers.slept = timers.roused = 0;
  const days = Math.floor(timers.awake / DAY);
  timers.awake += seconds;
  if (Math.floor(timers.awake / DAY) === days) return false;

  sleep.debt++;
  if (CHARACTERISTICS.some((id) => currentScore(draft, id) <= 0)) {
    addCause(draft, "asleep", { source: "debt", until: arrival.now + usualSleep(sleep.debt) }, arrival);
    logNotable(arrival, label("UMBRAL.Time.DropsAsleep"));
  }
  return true;
}

export const sleep: Process = {
  wait({ stats: { timers, sleep } }, { sleeping, plan }) {
    if (!sleeping) return plan.sleep ? WAKING_DAY - timers.awake : DAY - (timers.awake % DAY);
    if (timers.slept < NIGHT) return NIGHT - timers.slept;
    return sleep.debt ? usualSleep(repaidBy(timers.slept) + 1) - timers.slept : Infinity;
  },
  run: (draft, step, seconds, arrival) =>
    step.sleeping ? sleepFor(draft, step, seconds) : stayUp(draft, seconds, arrival),
};
