/** A tribe's forecast, from its documents. */
import type { Tribe } from "../documents/actor.ts";
import { daysPerYear, seasonAt } from "../platform/calendar.ts";
import { livedStateOf } from "../platform/rations.ts";
import { remembered } from "../platform/revision.ts";
import { catastropheRule } from "../platform/settings.ts";
import { membersOf, tribeOf } from "../platform/tribes.ts";
import { weatherAt, weatherOf } from "../platform/weather.ts";
import { DAY, type Store } from "../rules/vocabulary.ts";
import { type Forecast, forecast } from "../rules/year/forecast.ts";

export interface Plans {
  /** How far to look. It is never more than a year, and the forecast's own `days` says how far it was. */
  days?: number;
  travelling?: boolean;
  /** Who will go without, by UUID, in place of what their sheets say. */
  without?: Record<Store, readonly string[]>;
}

function play(tribe: Tribe, { days = Infinity, travelling, without }: Plans): Forecast {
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

const known = remembered(() => new Map<string, Forecast>());

/** A ticking calendar redraws the sheet every minute, so a forecast is kept until an actor or the day changes. */
export function forecastOf(tribe: Tribe, plans: Plans = {}): Forecast {
  const today = Math.floor(game.time.worldTime / DAY);
  const key = JSON.stringify([tribe.uuid, plans, today, weatherOf(tribe), catastropheRule()]);
  const result = known().get(key) ?? play(tribe, plans);
  known().set(key, result);
  return result;
}
