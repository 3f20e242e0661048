/** A person cut down to the few numbers that decide a forecast, so that thirty can live a year between two keystrokes. */
import { type CheckSpec, meanOf, modifiersFor, planCheck } from "../checks/check.ts";
import type { Die } from "../dice.ts";
import { odds } from "../odds.ts";
import { type CatastropheRule, type Outcome, OUTCOMES } from "../outcome.ts";
import { poolMax } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { highestLevel } from "../statuses/row.ts";
import { CHILL, NOURISHMENT } from "../statuses/states.ts";
import { DAILY_EFFORT_LOSS, DAILY_STAMINA_LOSS } from "../time/needs.ts";
import { NATURAL_HEALING, REFEEDING } from "../time/recovery.ts";
import { WAKING_DAY } from "../time/sleep.ts";
import { DAY, HOUR } from "../vocabulary.ts";

export interface Sketch {
  effort: number;
  stamina: number;
  maxEffort: number;
  maxStamina: number;
  diesAt: number;
  /** Seconds without. */
  food: number;
  water: number;
  starved: boolean;
  wasting: boolean;
  chill: number;
}

export function sketchOf(state: ActorState): Sketch {
  const { effort, stamina, characteristics, timers, privation } = state.stats;
  const chills = causesOf(state, "chilled");
  return {
    effort: effort.value,
    stamina: stamina.value,
    maxEffort: poolMax(state, "effort"),
    maxStamina: poolMax(state, "stamina"),
    diesAt: -characteristics.constitution.value,
    food: timers.unfed,
    water: timers.dry,
    ...privation,
    chill: chills.length ? highestLevel(chills) : 0,
  };
}

export function canWork({ effort, stamina, maxStamina }: Sketch): boolean {
  return effort > 0 && stamina > maxStamina / 2;
}

/** Always the same numbers from 0 to 1 (xorshift), so that a forecast moves only when the tribe does. */
export function steadyChance(seed: number): () => number {
  let bits = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (bits >>> 0) / 2 ** 32;
  };
}

/** The rules' own dice, read once. They are all of the form "2d4". */
export function thrower(formula: string): (die: Die) => number {
  const [count = 1, faces = 1] = formula.split("d").map(Number);
  return (die) => {
    let total = 0;
    for (let thrown = 0; thrown < count; thrown++) total += die(faces);
    return total;
  };
}

const [healing, refeeding, effortLoss, staminaLoss, shivering] = [
  thrower(NATURAL_HEALING),
  thrower(REFEEDING),
  thrower(DAILY_EFFORT_LOSS),
  thrower(DAILY_STAMINA_LOSS),
  thrower(CHILL.effort),
];

export function liveDay(one: Sketch, fed: boolean, watered: boolean, die: Die): void {
  const nourished = fed && watered;
  one.food = fed ? 0 : one.food + DAY;
  one.water = watered ? 0 : one.water + DAY;
  if (nourished) one.wasting = false;
  if (one.stamina < one.maxStamina && !one.wasting && !one.chill)
    one.stamina = Math.min(one.maxStamina, one.stamina + healing(die));
  if (one.effort < one.maxEffort) {
    const rested = (one.effort > 0 ? DAY - WAKING_DAY : DAY) / HOUR;
    one.effort = Math.min(one.maxEffort, one.effort + (!one.starved ? rested : nourished ? refeeding(die) : 0));
  }
  const deprived = one.food >= NOURISHMENT.food.after || one.water >= NOURISHMENT.water.after;
  if (deprived && (one.effort -= effortLoss(die)) < 0) {
    one.wasting = true;
    one.stamina -= staminaLoss(die);
  }
  one.starved = deprived || (one.starved && one.effort < one.maxEffort);
}

export function spendNight(one: Sketch, resisted: boolean, die: Die): void {
  one.chill = resisted ? Math.max(0, one.chill - 1) : Math.min(CHILL.levels, one.chill + 1);
  if (resisted) return;
  one.effort -= shivering(die);
  for (let level = 1; level < one.chill; level++) one.stamina -= die(CHILL.staminaDie);
}

export interface Checker {
  /** Turns a number from 0 to 1 into the outcome of the check at some UD. */
  outcome: (ud: number, chance: number) => Outcome;
  /** Of the roll, less whatever raises its UD. */
  mean: number;
}

/** Each outcome's share, by dice, bonus, UD and rule. */
const known = new Map<string, number[]>();

export function checkerOf(state: ActorState, spec: CheckSpec, rule: CatastropheRule): Checker {
  const { dice, bonus, udShift } = planCheck(modifiersFor(state, spec).filter(({ spends }) => !spends));
  const byUd = new Map<number, number[]>();
  const sharesAt = (ud: number): number[] => {
    const key = `${dice} ${bonus} ${ud + udShift} ${rule}`;
    if (!known.has(key)) {
      const chances = odds({ dice, bonus, ud: ud + udShift }, rule);
      known.set(
        key,
        OUTCOMES.map((outcome) => chances[outcome]),
      );
    }
    const shares = known.get(key) ?? [];
    byUd.set(ud, shares);
    return shares;
  };
  return {
    outcome: (ud, chance) => drawFrom(OUTCOMES, byUd.get(ud) ?? sharesAt(ud), chance) ?? "failure",
    mean: meanOf({ dice, bonus, udShift }),
  };
}

export function drawFrom<T>(options: readonly T[], shares: readonly number[], chance: number): T | undefined {
  let left = chance;
  for (let index = 0; index < shares.length; index++) if ((left -= shares[index] ?? 0) < 0) return options[index];
  return options.at(-1);
}
