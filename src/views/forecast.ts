/** A tribe's forecast, from its documents. */
import type { Tribe } from "../documents/actor.ts";
import { daysPerYear, seasonAt } from "../platform/calendar.ts";
import { livedStateOf } from "../platform/rations.ts";
import { catastropheRule } from "../platform/settings.ts";
import { membersOf, tribeOf } from "../platform/tribes.ts";
import { weatherAt } from "../platform/weather.ts";
import { DAY, type Store } from "../rules/vocabulary.ts";
import { type Forecast, forecast } from "../rules/year/forecast.ts";

export interface Plans {
  /** How far to look. It is never more than a year, and the forecast's own `days` says how far it was. */
  days?: number;
  travelling?: boolean;
  /** Who will go without, by UUID, in place of what their sheets say. */
  without?: Record<Store, readonly string[]>;
}

export function forecastOf(tribe: Tribe, { days = Infinity, travelling, without }: Plans = {}): Forecast {
  const now = game.time.worldTime;
  const { land, stores, camp } = tribe.system._source;
  const members = membersOf(tribe)
    .filter((member) => tribeOf(member) === tribe)
    .map(livedStateOf);
  if (without)
    for (const { uuid, stats } of members)
      Object.assign(stats.without, { food: without.food.includes(uuid), water: without.water.includes(uuid) });
  return forecast({
    tribe: { land, stores, camp },
    members,
    seasons: Array.from({ length: Math.min(Math.ceil(days), daysPerYear()) }, (_, day) => seasonAt(now + day * DAY)),
    weather: land ? weatherAt(now, land) : undefined,
    travelling,
    rule: catastropheRule(),
  });
}
