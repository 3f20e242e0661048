/**
 * What is likely to become of a tribe's stores and people. A few sketches of the days ahead are played from the odds,
 * and the middle one is reported. Luck matters: the last in line lives on good days, which an average day never has.
 */
import { FIRE, SHELTER } from "../activities/camp.ts";
import type { Die } from "../dice.ts";
import { type CatastropheRule, succeeded } from "../outcome.ts";
import type { ActorState, TribeState } from "../state.ts";
import { isLifeless } from "../statuses/active.ts";
import { CHILD_AGE, rationOf } from "../time/rations.ts";
import {
  isOneOf,
  type Land,
  recordOf,
  type Season,
  SEASONS,
  type Store,
  STORES,
  sum,
  type Weather,
  WEATHERS,
} from "../vocabulary.ts";
import { isTimeToMove } from "./camp.ts";
import { type Cover, underCover } from "./night.ts";
import {
  canWork,
  type Checker,
  checkerOf,
  drawFrom,
  liveDay,
  type Sketch,
  sketchOf,
  spendNight,
  steadyChance,
  thrower,
} from "./sketch.ts";
import { spoilage, waterFetched } from "./stores.ts";
import { FOOD_TASKS, type FoodTask, MOVING_DAYS, TASK_TABLE, WEATHER_TABLE, WORKING_AGE } from "./tables.ts";
import { weatherOdds } from "./weather.ts";
import { taskIn, tasksOpenTo, whyIdle, workCheck, yieldOf } from "./work.ts";

/** Odd, so that one is in the middle. */
const RUNS = 11;

export interface Outlook {
  tribe: Pick<TribeState["stats"], "land" | "stores" | "camp">;
  /** In the order in which rations reach them. Their `without` says what they will go without. */
  members: readonly ActorState[];
  /** The season of each day to be forecast, beginning with today. */
  seasons: readonly Season[];
  /** Everyone can see today's. Later days are known only by their odds. */
  weather?: Weather | undefined;
  /** Travellers do no work, and sleep in the open. */
  travelling?: boolean | undefined;
  rule?: CatastropheRule;
}

/** Days count from today, which is day 1. A day is left out when the thing is unlikely within the forecast. */
export interface Forecast {
  days: number;
  /** The first day on which a counted store cannot serve everyone. */
  runsOut: Partial<Record<Store, number>>;
  /** Food falls short in at least a quarter of the sketches, even if not in most. */
  lean: boolean;
  /** The day of the first death from hunger, thirst or cold. */
  deaths?: number;
  /** The food in store on each morning, today's first. Empty when nobody counts it. */
  food: number[];
}

interface Person {
  age: number;
  without: Record<Store, boolean>;
  today: Sketch;
  ration: number;
  seeks: FoodTask | undefined;
  keepsCamp: boolean;
  idleToday: boolean;
  at: (task: FoodTask) => Checker;
  against: (cover: Cover) => Checker;
}

interface Run {
  runsOut: Record<Store, number>;
  deaths: number;
  food: number[];
}

function personOf(given: ActorState, { tribe, rule = "pair" }: Outlook): Person {
  // A fire of their own will be out by tomorrow.
  const state = { ...given, causes: { ...given.causes, warmed: [] } };
  const atTask: Partial<Record<FoodTask, Checker>> = {};
  const inCover: Checker[][] = [];
  const { task, age, without } = state.stats;
  const isOpen = tasksOpenTo(state).includes(task);
  return {
    age,
    without: { food: without.food, water: without.water },
    today: sketchOf(state),
    ration: tribe.land ? rationOf(state) : 1,
    seeks: isOpen && isOneOf(FOOD_TASKS, task) ? task : undefined,
    keepsCamp: isOpen && task === "camp",
    idleToday: !!whyIdle(state),
    at: (id) => (atTask[id] ??= checkerOf(state, { skill: TASK_TABLE[id].skill }, rule)),
    against: (cover) =>
      ((inCover[cover.fire] ??= [])[cover.shelter] ??= checkerOf(underCover(state, cover), { skill: "cold" }, rule)),
  };
}

interface Luck {
  chance: () => number;
  die: Die;
}

type Living = { person: Person; body: Sketch }[];

const mishap = thrower(TASK_TABLE.hunt.mishap ?? "0d6");

function work(workers: Living, ground: { land: Land; season: Season; campDays: number }, luck: Luck): number {
  const uds: Partial<Record<FoodTask, number>> = {};
  let food = 0;
  for (const { person, body } of workers) {
    if (!person.seeks) continue;
    const task = taskIn(person.seeks, ground.season);
    const outcome = person.at(task).outcome((uds[task] ??= workCheck(task, ground).ud), luck.chance());
    food += yieldOf(task, outcome).food;
    if (outcome === "catastrophe" && TASK_TABLE[task].mishap) body.stamina -= mishap(luck.die);
  }
  return food;
}

/** A small child shares the result of the adult with the best chance. */
function night(living: Living, ud: number | null, cover: Cover, { chance, die }: Luck): void {
  if (ud === null) return living.forEach(({ body }) => spendNight(body, true, die));
  let best: { resisted: boolean; mean: number } | undefined;
  for (const { person, body } of living) {
    if (person.age < WORKING_AGE) continue;
    const { outcome, mean } = person.against(cover);
    const resisted = succeeded(outcome(ud, chance()));
    if (person.age >= CHILD_AGE && mean > (best?.mean ?? -Infinity)) best = { resisted, mean };
    spendNight(body, resisted, die);
  }
  for (const { person, body } of living)
    if (person.age < WORKING_AGE)
      spendNight(body, best?.resisted ?? succeeded(person.against(cover).outcome(ud, chance())), die);
}

/** Serves the rations in order. The loop runs a hundred thousand times, so it names each store outright. */
function eat(living: Living, stock: Record<Store, number>, die: Die): Record<Store, boolean> {
  const short = { food: false, water: false };
  for (const { person, body } of living) {
    const { ration, without } = person;
    const fed = !without.food && stock.food >= ration;
    const watered = !without.water && stock.water >= ration;
    if (fed) stock.food -= ration;
    else short.food ||= !without.food;
    if (watered) stock.water -= ration;
    else short.water ||= !without.water;
    liveDay(body, fed, watered, die);
  }
  return short;
}

interface SketchedDay {
  land: Land;
  season: Season;
  weather: Weather;
  living: Living;
  able: Living;
  stock: Record<Store, number>;
  camp: Outlook["tribe"]["camp"];
}

/** As `dayInCamp` does. Returns the night's cover. */
function spendInCamp({ land, season, weather, living, able, stock, camp }: SketchedDay, luck: Luck): Cover {
  const { halts } = WEATHER_TABLE[weather];
  const keepers = able.filter(({ person }) => person.keepsCamp).length;
  if (!halts && isTimeToMove(camp, season)) camp.moving = MOVING_DAYS;
  if (camp.moving) {
    if (!halts && !--camp.moving) camp.days = 0;
  } else {
    if (!halts) {
      stock.food += work(able, { land, season, campDays: camp.days }, luck);
      const drunk = living.reduce((total, { person }) => total + person.ration, 0);
      stock.water += waterFetched(keepers, stock.water, drunk);
    }
    camp.days++;
  }
  return { fire: keepers ? FIRE.bonus : 0, shelter: camp.moving ? 0 : SHELTER.bonus };
}

const IN_THE_OPEN: Cover = { fire: 0, shelter: 0 };

function play(outlook: Outlook, people: readonly Person[], skies: Record<Season, number[]>, luck: Luck): Run {
  const { land, stores } = outlook.tribe;
  const [stock, camp] = [recordOf(STORES, (store) => stores[store] ?? Infinity), { ...outlook.tribe.camp }];
  const run: Run = { runsOut: { food: Infinity, water: Infinity }, deaths: Infinity, food: [stock.food] };
  let living: Living = people.map((person) => ({ person, body: { ...person.today } }));
  for (const [ahead, season] of outlook.seasons.entries()) {
    const short = eat(living, stock, luck.die);
    for (const store of STORES) if (short[store]) run.runsOut[store] = Math.min(run.runsOut[store], ahead + 1);
    if (land) {
      const weather = (!ahead && outlook.weather) || (drawFrom(WEATHERS, skies[season], luck.chance()) ?? "mild");
      const able = living.filter(({ person, body }) => canWork(body) && (ahead || !person.idleToday));
      if (stores.food !== null) stock.food -= spoilage(stock.food, season);
      const cover = outlook.travelling
        ? IN_THE_OPEN
        : spendInCamp({ land, season, weather, living, able, stock, camp }, luck);
      night(living, WEATHER_TABLE[weather].ud, cover, luck);
    }
    if (living.some(({ body }) => body.stamina <= body.diesAt)) {
      run.deaths = Math.min(run.deaths, ahead + 1);
      living = living.filter(({ body }) => body.stamina > body.diesAt);
    }
    run.food.push(stock.food);
  }
  return run;
}

function middleOf(days: number[]): number {
  return days.sort((a, b) => (a === b ? 0 : a - b))[days.length >> 1] ?? Infinity;
}

export function forecast(outlook: Outlook): Forecast {
  const { land, stores } = outlook.tribe;
  const people = outlook.members
    .filter((state) => state.type === "character" && !isLifeless(state))
    .map((state) => personOf(state, outlook));
  const skies = recordOf(SEASONS, (season) => {
    const chances = land ? weatherOdds(season, land) : undefined;
    return WEATHERS.map((id) => chances?.[id] ?? 0);
  });
  // Each run has its own luck, so looking further ahead does not change the earlier days.
  const runs = Array.from({ length: RUNS }, (_, run) => {
    const chance = steadyChance(run);
    return play(outlook, people, skies, { chance, die: (faces) => 1 + Math.floor(chance() * faces) });
  });
  const mornings = stores.food === null ? 0 : outlook.seasons.length + 1;
  const result: Forecast = {
    days: outlook.seasons.length,
    runsOut: {},
    lean: runs.filter(({ runsOut }) => runsOut.food < Infinity).length >= RUNS / 4,
    food: Array.from({ length: mornings }, (_, day) => sum(runs.map(({ food }) => food[day] ?? 0)) / RUNS),
  };
  for (const store of STORES) {
    const day = middleOf(runs.map(({ runsOut }) => runsOut[store]));
    if (day < Infinity) result.runsOut[store] = day;
  }
  const deaths = middleOf(runs.map((run) => run.deaths));
  return deaths < Infinity ? { ...result, deaths } : result;
}
