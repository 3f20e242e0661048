/** The rules of a land's year, joined to this world's calendar and weather. Fetched once some tribe has a land. */
import type { Almanac } from "../rules/time/day.ts";
import { DAY } from "../rules/vocabulary.ts";
import { reckonDay } from "../rules/year/day.ts";
import { seasonAt, dayOfYear } from "./calendar.ts";
import { findRelative } from "./gather.ts";
import { loadPatterns } from "./patterns.ts";
import { worldOptions } from "./settings.ts";
import { weatherAt } from "./weather.ts";

export async function almanacOf(): Promise<Almanac> {
  await loadPatterns();
  const { catastrophe, family } = worldOptions();
  return {
    seasonAt,
    weatherAt,
    endDay: (day) =>
      reckonDay({
        ...day,
        catastrophe,
        birthday: family ? dayOfYear(day.index * DAY) : undefined,
        findRelative: (uuid) => day.findRelative(uuid) ?? findRelative(uuid),
      }),
  };
}
