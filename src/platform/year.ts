/** The rules of a land's year, joined to this world's calendar and weather. Fetched once some tribe has a land. */
import type { Almanac } from "../rules/time/day.ts";
import { reckonDay } from "../rules/year/day.ts";
import { seasonAt } from "./calendar.ts";
import { worldOptions } from "./settings.ts";
import { weatherAt } from "./weather.ts";

export function almanacOf(): Almanac {
  const { catastrophe } = worldOptions();
  return {
    seasonAt,
    weatherAt,
    endDay: (day) => reckonDay({ ...day, catastrophe }),
  };
}
