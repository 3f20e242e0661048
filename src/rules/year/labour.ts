/** A day's work in camp. What it brings in goes into the day's record. */
import { throwFormula } from "../dice.ts";
import { isLifeless } from "../statuses/active.ts";
import { rationOf } from "../time/rations.ts";
import type { Day, DayRecord, Member } from "../time/day.ts";
import { FOOD_TASKS, type FoodTask, TASK_TABLE } from "./tables.ts";
import { isOneOf, sum } from "../vocabulary.ts";
import { craftDay, gatherPoultice } from "./crafts.ts";
import { rollCheck, undergo } from "./roll.ts";
import { waterFetched } from "./stores.ts";
import { taskDone, workCheck, yieldOf } from "./work.ts";

function seekFood(member: Member, task: FoodTask, day: Day, { brought, hurt }: DayRecord): void {
  const { land, season, tribe } = day;
  const outcome = rollCheck(member, day, workCheck(task, { land, season, campDays: tribe.stats.camp.days }));
  const { food, hides = 0, poultice } = yieldOf(task, outcome);
  brought.food += food;
  brought.hides += hides;
  if (poultice) gatherPoultice(member, day);
  const { mishap } = TASK_TABLE[task];
  if (outcome !== "catastrophe" || !mishap) return;
  undergo(member, [{ kind: "damage", amount: throwFormula(mishap, member.arrival.die).total }]);
  hurt.push(member.draft.uuid);
}

export function labour(workers: readonly Member[], day: Day, record: DayRecord): void {
  let keepers = 0;
  for (const member of workers) {
    const task = taskDone(member.draft, day.season);
    if (isOneOf(FOOD_TASKS, task)) seekFood(member, task, day, record);
    if (task === "camp") keepers++;
    const made = task === "craft" && craftDay(member, day);
    if (made) record.made.push(made);
  }
  const drinkers = day.members.map(({ draft }) => draft).filter((one) => one.type === "character" && !isLifeless(one));
  record.brought.water += waterFetched(keepers, day.tribe.stats.stores.water ?? 0, sum(drinkers.map(rationOf)));
}
