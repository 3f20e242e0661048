/** A day's weather follows from the world's seed and the date, so no way of stepping or undoing time can change it. */
import { bitsOf } from "../seeded.ts";
import { type Land, recordOf, type Season, type Weather, WEATHERS } from "../vocabulary.ts";
import { LAND_TABLE, SEASON_TABLE, WEATHER_TABLE } from "./tables.ts";

const FACES = 6;
const THROWS = FACES * FACES;

/** The total of one of the 36 ways in which two dice can fall. */
function totalOfThrow(way: number): number {
  return (way % FACES) + Math.floor(way / FACES) + 2;
}

/** The world's 2d6 for a day, which is counted from the calendar's start. */
export function weatherRoll(seed: string | number, day: number): number {
  return totalOfThrow(bitsOf(`${seed}/${day}`) % THROWS);
}

export function weatherOfRoll(roll: number, season: Season, land: Land): Weather {
  const total = roll + SEASON_TABLE[season].weather + LAND_TABLE[land].weather;
  return WEATHERS.findLast((id) => total >= WEATHER_TABLE[id].from) ?? "mild";
}

export function weatherOn(when: { seed: string | number; day: number; season: Season; land: Land }): Weather {
  return weatherOfRoll(weatherRoll(when.seed, when.day), when.season, when.land);
}

/** How likely each weather is on any day of a season. */
export function weatherOdds(season: Season, land: Land): Record<Weather, number> {
  const ways = recordOf(WEATHERS, () => 0);
  for (let way = 0; way < THROWS; way++) ways[weatherOfRoll(totalOfThrow(way), season, land)]++;
  return recordOf(WEATHERS, (id) => ways[id] / THROWS);
}
