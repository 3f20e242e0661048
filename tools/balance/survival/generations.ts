/** Twenty-five years of a tribe, with a table that looks after it once a season. */
import { HUNTERS } from "../../../packs/characters/hunters.ts";
import { SWADDLING } from "../../../src/rules/activities/child.ts";
import { isImproved, PRACTICE } from "../../../src/rules/deeds/practice.ts";
import { type Die, throwFormula } from "../../../src/rules/dice.ts";
import { itemsOf } from "../../../src/rules/items.ts";
import { PATTERNS } from "../../../src/rules/recipes.ts";
import { SKILL_MAX } from "../../../src/rules/scores.ts";
import type { ActorState } from "../../../src/rules/state.ts";
import { rationOf } from "../../../src/rules/time/rations.ts";
import { type Task, sum, SEASONS, isOneOf } from "../../../src/rules/vocabulary.ts";
import { WORKING_AGE, WATER_FETCHED, FOOD_TASKS, TASK_TABLE } from "../../../src/rules/year/tables.ts";
import { Stage } from "../stage.ts";
import { Band, dayIn, YEAR_DAYS, FIRST_STORES, LATE_AUTUMN } from "./band.ts";
import { READY_TRIBE, THE_TWELVE } from "./people.ts";

const YEARS = 25;

/** A world's compendiums would give these. */
function loadSwaddling(): void {
  for (const { id, name, type, img, ...system } of READY_TRIBE.flatMap((person) => itemsOf(person, "clothing"))) {
    const editions: [string] = [JSON.stringify({ name, type, img, system })];
    const recipe = { hides: 0, bone: 0, days: 0, ud: 0 };
    if (SWADDLING.includes(id)) PATTERNS.set(id, { id, name, type, recipe, count: 1, editions, gmOnly: false });
  }
}

/** Enough keep the camp to fetch everybody's water, with one to spare. Whoever else is idle, and old enough, gathers. */
function shareOutWork(living: readonly ActorState[]): void {
  const able = living.filter(({ stats }) => stats.age >= WORKING_AGE);
  const doing = (task: Task): ActorState[] => able.filter(({ stats }) => stats.task === task);
  const lacking = Math.ceil(sum(living.map(rationOf)) / WATER_FETCHED) + 1 - doing("camp").length;
  const spare = [...doing("rest"), ...doing("gather").reverse(), ...doing("fish"), ...doing("hunt")];
  for (const { stats } of spare.slice(0, Math.max(0, lacking))) stats.task = "camp";
  for (const { stats } of doing("rest")) stats.task = "gather";
}

/** The players practise the skill that they work with, and bearing the cold. */
function practise({ stats }: ActorState, die: Die): void {
  const work = isOneOf(FOOD_TASKS, stats.task) ? TASK_TABLE[stats.task].skill : "crafting";
  for (const skill of [stats.skills[work], stats.skills.cold])
    if (skill.value < SKILL_MAX.practice && isImproved(skill.value, throwFormula(PRACTICE.dice, die).total))
      skill.value++;
}

/** Returns the band as it is at the end, or when the last of it died. */
export function liveGenerations(seed: string, mammoth: ActorState): Band {
  loadSwaddling();
  const { die } = new Stage(`${seed} practice`);
  const people = THE_TWELVE.map((one) => ({
    ...one,
    played: HUNTERS.some(({ slug }) => slug === one.uuid),
    stats: { ...one.stats, wantsChildren: true },
  }));
  const band = new Band(seed, { people, stores: FIRST_STORES, movesWhenTired: true });
  for (let season = 0; season < YEARS * SEASONS.length && band.living.length; season++) {
    const [id = "spring", year] = [SEASONS[season % SEASONS.length], Math.floor(season / SEASONS.length) * YEAR_DAYS];
    shareOutWork(band.living);
    if (id === "autumn" && band.liveUntil(year + LATE_AUTUMN).living.length) band.butcher(mammoth);
    for (const one of band.liveUntil(year + dayIn(id, 1)).living) if (one.played) practise(one, die);
  }
  return band;
}
