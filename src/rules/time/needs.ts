/** Hunger and thirst. */
import { nourish } from "../changes/nourish.ts";
import { label } from "../label.ts";
import type { ActorState } from "../state.ts";
import { BY_HAND } from "../statuses/row.ts";
import { NOURISHMENT } from "../statuses/states.ts";
import { DAY, HOUR, keysOf } from "../vocabulary.ts";
import { type Arrival, type Plan, type Process, rollInto } from "./process.ts";

export const DAILY_EFFORT_LOSS = "1d3";
export const DAILY_STAMINA_LOSS = "1d3";
/** A need is met once it has been provided for this long, so that a round of combat quenches nobody. */
export const MEAL = HOUR;

const KINDS = keysOf(NOURISHMENT);
type Nourishment = (typeof KINDS)[number];

function isWanting({ stats, causes }: ActorState, need: Nourishment): boolean {
  return (
    stats.timers[NOURISHMENT[need].lacking] > 0 ||
    !!causes[NOURISHMENT[need].status]?.some(({ source }) => source === BY_HAND)
  );
}

/** Hungry or thirsty, with no relief in sight. */
function isSuffering({ causes }: ActorState, plan: Plan): boolean {
  return KINDS.some((need) => !plan[need] && causes[NOURISHMENT[need].status]);
}

function sufferDay(draft: ActorState, arrival: Arrival): void {
  const { effort, stamina, timers, privation } = draft.stats;
  timers.privation = timers.refeeding = 0;
  privation.starved = true;
  effort.value -= rollInto(arrival, DAILY_EFFORT_LOSS, label("UMBRAL.Time.EffortLost"));
  if (effort.value >= 0) return;
  privation.wasting = true;
  stamina.value -= rollInto(arrival, DAILY_STAMINA_LOSS, label("UMBRAL.Time.StaminaLost"));
}

/** Seconds until hunger or thirst begins, costs something, or is relieved. */
export function waitForWant(draft: ActorState, plan: Plan): number {
  const { timers } = draft.stats;
  let wait = isSuffering(draft, plan) ? DAY - timers.privation : Infinity;
  for (const need of KINDS) {
    const { lacking, meal, after } = NOURISHMENT[need];
    if (plan[need] && isWanting(draft, need)) wait = Math.min(wait, MEAL - timers[meal]);
    if (!plan[need] && timers[lacking] < after) wait = Math.min(wait, after - timers[lacking]);
  }
  return wait;
}

export const needs: Process = {
  wait: (draft, { plan }) => waitForWant(draft, plan),

  run(draft, step, seconds, arrival) {
    const { timers } = draft.stats;
    const suffering = isSuffering(draft, step.plan);
    if (suffering) timers.privation += seconds;
    let changed = false;
    let onset = false;
    for (const need of KINDS) {
      const { lacking, meal, after } = NOURISHMENT[need];
      if (!step.plan[need]) {
        onset ||= timers[lacking] < after && timers[lacking] + seconds >= after;
        timers[lacking] += seconds;
        timers[meal] = 0;
      } else if (isWanting(draft, need) && (timers[meal] += seconds) >= MEAL) {
        nourish(draft, need);
        changed = true;
      }
    }
    const costs = suffering ? timers.privation >= DAY : onset;
    if (costs) sufferDay(draft, arrival);
    return changed || onset || costs;
  },
};
