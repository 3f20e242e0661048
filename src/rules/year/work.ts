/** Who can work, and what each task asks and brings in. The day, the forecast and the tribe's sheet all read this. */
import { woundsOf } from "../body.ts";
import { type CheckSpec, modifiersFor, planCheck } from "../checks/check.ts";
import { label, type Label, term } from "../label.ts";
import { odds } from "../odds.ts";
import { type CatastropheRule, type Outcome, OUTCOMES, succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { activeStatuses } from "../statuses/active.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { CHILD_AGE } from "../time/rations.ts";
import { isOneOf, type Land, type Season, sum, type Task, TASKS } from "../vocabulary.ts";
import {
  FOOD_TASKS,
  type FoodTask,
  LAND_TABLE,
  SEASON_TABLE,
  TASK_TABLE,
  tiredness,
  WATER_FETCHED,
  WORKING_AGE,
} from "./tables.ts";

/** Where and when people work. */
export interface Ground {
  land: Land;
  season: Season;
  /** How long the tribe has been in its present camp. */
  campDays: number;
}

export interface Haul {
  food: number;
  water: number;
  hides: number;
}

const CHILDREN_TASKS: readonly Task[] = ["gather", "camp", "rest"];

export function tasksOpenTo({ type, stats: { age } }: ActorState): readonly Task[] {
  if (type !== "character" || age < WORKING_AGE) return ["rest"];
  return age < CHILD_AGE ? CHILDREN_TASKS : TASKS;
}

/** The day is reckoned at midnight, so being asleep then keeps nobody from work. */
function disablingStatus(state: ActorState): StatusId | undefined {
  const active = [...activeStatuses(state).keys()];
  return (
    active.find((id) => STATUSES[id].lifeless) ??
    active.find((id) => id === "unconscious") ??
    active.find((id) => STATUSES[id].forbids?.includes("act") && !STATUSES[id].sleeps)
  );
}

/** Why they cannot do their task, if they cannot. */
export function whyIdle(state: ActorState): Label | undefined {
  const { age, sex, task } = state.stats;
  const status = disablingStatus(state);
  if (status) return term("Status", status, sex);
  if (woundsOf(state) === "serious") return term("Idle", "wounded", sex);
  if (state.type !== "character") return label("UMBRAL.Idle.creature");
  return age < WORKING_AGE || !tasksOpenTo(state).includes(task) ? term("Idle", "young", sex) : undefined;
}

/** Gatherers fish when nothing grows. */
export function taskIn<T extends Task>(task: T, season: Season): T | "fish" {
  return task === "gather" && SEASON_TABLE[season].gather === null ? "fish" : task;
}

/** What they really do on a day of this season. */
export function taskDone(state: ActorState, season: Season): Task {
  const { task } = state.stats;
  return task === "rest" || whyIdle(state) ? "rest" : taskIn(task, season);
}

export function workCheck(chosen: FoodTask, { land, season, campDays }: Ground): CheckSpec & { ud: number } {
  const task = taskIn(chosen, season);
  const ud = LAND_TABLE[land][task] + (SEASON_TABLE[season][task] ?? 0) + tiredness(campDays);
  return { skill: TASK_TABLE[task].skill, ud };
}

export function yieldOf(task: FoodTask, outcome: Outcome): { food: number; hides?: number; poultice?: boolean } {
  const { food, plenty } = TASK_TABLE[task];
  if (!succeeded(outcome)) return { food: 0 };
  return outcome === "success" ? { food } : plenty;
}

/** What they would bring in, on average, on a day that can be worked. It does not ask whether they are able to. */
export function expectedYield(state: ActorState, chosen: Task, ground: Ground, rule: CatastropheRule = "pair"): Haul {
  const task = taskIn(chosen, ground.season);
  if (!isOneOf(FOOD_TASKS, task)) return { food: 0, hides: 0, water: task === "camp" ? WATER_FETCHED : 0 };
  const spec = workCheck(task, ground);
  const { dice, bonus, udShift } = planCheck(modifiersFor(state, spec).filter(({ spends }) => !spends));
  const chances = odds({ dice, bonus, ud: spec.ud + udShift }, rule);
  const mean = (of: "food" | "hides"): number =>
    sum(OUTCOMES.map((outcome) => chances[outcome] * (yieldOf(task, outcome)[of] ?? 0)));
  return { food: mean("food"), hides: mean("hides"), water: 0 };
}
