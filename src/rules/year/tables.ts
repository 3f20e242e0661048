/** The numbers of a tribe's year. All are house rulings, and `npm run balance` shows what they add up to. */
import type { Land, Season, Skill, Task, Weather } from "../vocabulary.ts";

/** The tasks that bring in food. */
export const FOOD_TASKS = ["hunt", "gather", "fish"] as const satisfies Task[];
export type FoodTask = (typeof FOOD_TASKS)[number];

/** Each task's UD, what the land adds to the weather's roll, and how far a day's walk goes. */
export const LAND_TABLE: Record<Land, Record<FoodTask | "weather" | "km", number>> = {
  valley: { hunt: 9, gather: 7, fish: 8, weather: 0, km: 20 },
  steppe: { hunt: 8, gather: 8, fish: 11, weather: 1, km: 25 },
  forest: { hunt: 9, gather: 6, fish: 10, weather: -1, km: 15 },
  coast: { hunt: 10, gather: 7, fish: 7, weather: 0, km: 20 },
  mountains: { hunt: 10, gather: 9, fish: 11, weather: 2, km: 10 },
};

interface SeasonRow extends Record<"hunt" | "fish" | "weather", number> {
  /** Null when nothing grows. */
  gather: number | null;
  /** The share of the food that spoils in a day. */
  spoils: number;
}

/** What a season adds to each task's UD and to the weather's roll. */
export const SEASON_TABLE: Record<Season, SeasonRow> = {
  spring: { hunt: 0, gather: 0, fish: -1, weather: 0, spoils: 0.02 },
  summer: { hunt: 0, gather: -1, fish: 0, weather: -4, spoils: 0.03 },
  autumn: { hunt: -1, gather: -1, fish: 0, weather: 0, spoils: 0.015 },
  winter: { hunt: 3, gather: null, fish: 4, weather: 4, spoils: 0 },
};

interface WeatherRow {
  /** The lowest total that brings it. */
  from: number;
  /** Of the night's cold check. Null when there is none. */
  ud: number | null;
  /** Nobody works or travels. */
  halts: boolean;
}

export const WEATHER_TABLE: Record<Weather, WeatherRow> = {
  mild: { from: -Infinity, ud: null, halts: false },
  cold: { from: 8, ud: 7, halts: false },
  bitter: { from: 11, ud: 9, halts: false },
  snowstorm: { from: 13, ud: 11, halts: false },
  blizzard: { from: 15, ud: 13, halts: true },
};

interface TaskRow {
  skill: Skill;
  /** Brought in by a success. */
  food: number;
  /** Brought in by a Brilliant or a Critical. */
  plenty: { food: number; hides?: number; poultice?: boolean };
  /** The damage that a Catastrophe does. */
  mishap?: string;
}

export const TASK_TABLE: Record<FoodTask, TaskRow> = {
  hunt: { skill: "tracking", food: 6, plenty: { food: 12, hides: 1 }, mishap: "1d6" },
  gather: { skill: "foraging", food: 3, plenty: { food: 6, poultice: true } },
  fish: { skill: "fishing", food: 4, plenty: { food: 8 } },
};

/** What each keeper of the camp fetches in a day. */
export const WATER_FETCHED = 15;

/** Keepers stop fetching once there is water for everyone for this many days. */
export const WATER_DAYS = 10;

/** Younger children do no work, and spend the night with an adult. */
export const WORKING_AGE = 6;

/** Work is 1 UD harder for `every` so many days in one camp, up to `most`. */
export const TIRING = { every: 30, most: 3 } as const;

/** A journey this long finds fresh land. */
export const FRESH_LAND_KM = 20;

/** What moving camp costs, in days without work. */
export const MOVING_DAYS = 2;

/** What so many days in one camp add to the UD of work. */
export function tiredness(campDays: number): number {
  return Math.min(TIRING.most, Math.floor(campDays / TIRING.every));
}
