/** What a day does to the stores. One that nobody counts stays uncounted. */
import type { Day, DayRecord } from "../time/day.ts";
import { MATERIALS, type Season, STORES } from "../vocabulary.ts";
import { WEEK, withWeek } from "./history.ts";
import { SEASON_TABLE, WATER_DAYS, WATER_FETCHED } from "./tables.ts";

/** In whole person-days, so that the stores stay a number that people can read. */
export function spoilage(food: number, season: Season): number {
  return Math.round(food * SEASON_TABLE[season].spoils);
}

/** `drunk` is what everyone needs in a day. Water beyond the mark is kept, and only not added to. */
export function waterFetched(keepers: number, held: number, drunk: number): number {
  return Math.min(keepers * WATER_FETCHED, Math.max(0, WATER_DAYS * drunk - held));
}

/** What was left over spoils, and then the day's fresh haul joins it. */
export function stock({ tribe, season }: Day, record: DayRecord): void {
  const { stores } = tribe.stats;
  record.spoiled = spoilage(stores.food ?? 0, season);
  if (stores.food !== null) stores.food -= record.spoiled;
  for (const store of STORES) {
    const held = stores[store];
    if (held !== null) stores[store] = held + record.brought[store];
  }
  for (const material of MATERIALS) stores[material] += record.brought[material];
}

export function noteWeek({ tribe: { stats }, index }: Day): void {
  const { food } = stats.stores;
  if (food !== null && index % WEEK === 0) stats.history = withWeek(stats.history, { day: index, food });
}

/** For how many whole days a store serves, with nothing brought in. Given a season, it spoils as food does. */
export function daysServed(held: number, need: number, season?: Season): number {
  let [left, days] = [held, 0];
  for (; season && left >= need && spoilage(left - need, season); days++) left -= need + spoilage(left - need, season);
  return days + Math.floor(left / need);
}
