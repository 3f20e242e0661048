/** Warns of each store that will not last as long as a deed takes. */
import type { Tribe } from "../documents/actor.ts";
import { allTribes, daysOf } from "../platform/tribes.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { label } from "../rules/label.ts";
import { DAY, HOUR, recordOf, type Store, STORES } from "../rules/vocabulary.ts";
import { forecastOf } from "../views/forecast.ts";

/** On a land, each day's work adds to the stores, so only a forecast can tell. */
function daysLeft(tribe: Tribe, seconds: number): Record<Store, number> {
  if (!tribe.system.land) return recordOf(STORES, (store) => daysOf(tribe, store) ?? Infinity);
  const { runsOut } = forecastOf(tribe, { days: Math.ceil(seconds / DAY) });
  return recordOf(STORES, (store) => (runsOut[store] ?? Infinity) - 1);
}

export function shortages(seconds: number): Note[] {
  if (seconds < HOUR) return [];
  return allTribes().flatMap((tribe) => {
    const left = daysLeft(tribe, seconds);
    return STORES.filter((store) => left[store] * DAY < seconds).map((store) => ({
      lead: tribe.name,
      text: label(`UMBRAL.Short.${store}`, { days: left[store] }),
      secretOf: tribe.uuid,
    }));
  });
}
