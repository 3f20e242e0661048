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
  type Task,
  type Weather,
  WEATHERS,
} from "../vocabulary.ts";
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
import {
  FOOD_TASKS,
  MOVING_DAYS,
  SEASON_TABLE,
  TASK_TABLE,
  tiredness,
  WATER_FETCHED,
  WEATHER_TABLE,
  WORKING_AGE,
} from "./tables.ts";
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
  /** Travellers do no work. */
  travelling?: boolean | undefined;
  rule?: CatastropheRule;
}

/** Days count from today, which is day 1. A day is left out when the thing is unlikely within the forecast. */
export interface Forecast {
  days: number;
  /** The first day on which a counted store cannot serve everyone. */
  runsOut: Partial<Record<Store, number>>;
  /** The day of the first death from hunger, thirst or cold. */
  deaths?: number;
  /** The food in store on each morning, today's first. Empty when nobody counts it. */
  food: number[];
}

interface Person {
  state: ActorState;
  ration: number;
  task: Task;
  idleToday: boolean;
  check: (skill: "cold" | (typeof FOOD_TASKS)[number]) => Checker;
}

interface Run {
  runsOut: Record<Store, number>;
  deaths: number;
  food: number[];
}

function personOf(state: ActorState, { tribe, rule = "pair" }: Outlook): Person {
  const checkers = new Map<string, Checker>();
  const { task } = state.stats;
  return {
    state,
    ration: tribe.land ? rationOf(state) : 1,
    task: tasksOpenTo(state).includes(task) ? task : "rest",
    idleToday: !!whyIdle(state),
    check(what) {
      let checker = checkers.get(what);
      const skill = what === "cold" ? what : TASK_TABLE[what].skill;
      if (!checker) checkers.set(what, (checker = checkerOf(state, { skill }, rule)));
      return checker;
    },
  };
}

interface Luck {
  chance: () => number;
  die: Die;
}

type Living = { person: Person; body: Sketch }[];

const mishap = thrower(TASK_TABLE.hunt.mishap ?? "0d6");

function work(workers: Living, ground: { land: Land; season: Season; campDays: number }, luck: Luck): number {
  const uds = recordOf(FOOD_TASKS, (task) => workCheck(task, ground).ud);
  let food = 0;
  for (const { person, body } of workers) {
    const task = taskIn(person.task, ground.season);
    if (!isOneOf(FOOD_TASKS, task)) continue;
    const outcome = person.check(task)(uds[task], luck.chance());
    food += yieldOf(task, outcome).food;
    if (outcome === "catastrophe" && TASK_TABLE[task].mishap) body.stamina -= mishap(luck.die);
  }
  return food;
}

function night(living: Living, ud: number | null, warmth: number, { chance, die }: Luck): void {
  const resists = ({ person }: Living[number]): boolean =>
    ud === null || succeeded(person.check("cold")(ud - warmth, chance()));
  let anAdultDid: boolean | undefined;
  for (const one of living.filter(({ person }) => person.state.stats.age >= WORKING_AGE)) {
    const resisted = resists(one);
    if (one.person.state.stats.age >= CHILD_AGE) anAdultDid ||= resisted;
    spendNight(one.body, resisted, die);
  }
  for (const one of living.filter(({ person }) => person.state.stats.age < WORKING_AGE))
    spendNight(one.body, anAdultDid ?? resists(one), die);
}

function play(outlook: Outlook, people: readonly Person[], skies: Record<Season, number[]>, luck: Luck): Run {
  const { land, stores, camp } = outlook.tribe;
  const stock = recordOf(STORES, (store) => stores[store] ?? Infinity);
  const run: Run = { runsOut: { food: Infinity, water: Infinity }, deaths: Infinity, food: [stock.food] };
  let living: Living = people.map((person) => ({ person, body: sketchOf(person.state) }));
  let { days: campDays, moving } = camp;
  for (const [index, season] of outlook.seasons.entries()) {
    for (const { person, body } of living) {
      const served = { food: false, water: false };
      for (const store of STORES) {
        if (person.state.stats.without[store]) continue;
        served[store] = stock[store] >= person.ration;
        if (served[store]) stock[store] -= person.ration;
        else run.runsOut[store] = Math.min(run.runsOut[store], index + 1);
      }
      liveDay(body, served, luck.die);
    }
    if (land) {
      const weather = (index ? undefined : outlook.weather) ?? drawFrom(WEATHERS, skies[season], luck.chance());
      const { ud, halts } = WEATHER_TABLE[weather ?? "mild"];
      const settled = !moving && !outlook.travelling;
      const able = settled ? living.filter(({ person, body }) => canWork(body) && (index || !person.idleToday)) : [];
      const keepers = able.filter(({ person }) => person.task === "camp").length;
      stock.food *= 1 - SEASON_TABLE[season].spoils;
      if (!halts) {
        stock.food += work(able, { land, season, campDays }, luck);
        stock.water += keepers * WATER_FETCHED;
      }
      night(living, ud, SHELTER.bonus + (keepers || !settled ? FIRE.bonus : 0), luck);
      if (settled) campDays++;
      else if (moving && !halts && !--moving) campDays = 0;
      if (settled && camp.movesWhenTired && tiredness(campDays) && season !== "winter") moving = MOVING_DAYS;
    }
    if (living.some(({ body }) => body.stamina <= body.diesAt)) {
      run.deaths = Math.min(run.deaths, index + 1);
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
  const chance = steadyChance();
  const luck = { chance, die: (faces: number) => 1 + Math.floor(chance() * faces) };
  const runs = Array.from({ length: RUNS }, () => play(outlook, people, skies, luck));
  const mornings = stores.food === null ? 0 : outlook.seasons.length + 1;
  const result: Forecast = {
    days: outlook.seasons.length,
    runsOut: {},
    food: Array.from({ length: mornings }, (_, day) => sum(runs.map(({ food }) => food[day] ?? 0)) / RUNS),
  };
  for (const store of STORES) {
    const day = middleOf(runs.map(({ runsOut }) => runsOut[store]));
    if (day < Infinity) result.runsOut[store] = day;
  }
  const deaths = middleOf(runs.map((run) => run.deaths));
  return deaths < Infinity ? { ...result, deaths } : result;
}
