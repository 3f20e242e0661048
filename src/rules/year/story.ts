/** What a tribe's days add up to. It is no larger for twenty years than for one. */
import type { TribeState } from "../state.ts";
import type { DayRecord } from "../time/day.ts";
import {
  MATERIALS,
  type Material,
  recordOf,
  type Store,
  STORES,
  sum,
  type Weather,
  WEATHERS,
  type Season,
} from "../vocabulary.ts";

const GOODS = [...STORES, ...MATERIALS];

/** A list and not a map, because Foundry reads the dots in a key as a path. */
export type Tally = { of: string; count: number }[];

export interface Story {
  /** The tribe's UUID, and its name for when it is gone. */
  tribe: string;
  name: string;
  /** Days of each weather. */
  weather: Record<Weather, number>;
  brought: Record<Store | Material, number>;
  /** The counted stores and materials that ended otherwise than they began. */
  stores: { of: Store | Material; from: number; to: number }[];
  eaten: number;
  spoiled: number;
  /** Days on which a store could not serve everyone. */
  short: Record<Store, number>;
  /** Nights and mishaps by UUID, and things by name. The most frequent comes first. */
  chilled: Tally;
  hurt: Tally;
  made: Tally;
  moves: number;
  km: number;
  /** People by name, each with their age. */
  born?: Tally;
  /** The last of so many seasons that ended. */
  seasonEnd?: { season: Season; count: number; aged: Tally; died: Tally };
}

function tally(all: readonly string[]): Tally {
  const counts = new Map<string, number>();
  for (const one of all) counts.set(one, (counts.get(one) ?? 0) + 1);
  return [...counts].map(([of, count]) => ({ of, count })).sort((one, other) => other.count - one.count);
}

export function storyOf(before: TribeState, { uuid, name, stats }: TribeState, days: readonly DayRecord[]): Story {
  const total = (amount: (day: DayRecord) => number): number => Math.round(sum(days.map(amount)) * 10) / 10;
  const count = (holds: (day: DayRecord) => boolean): number => days.filter(holds).length;
  return {
    tribe: uuid,
    name,
    weather: recordOf(WEATHERS, (id) => count(({ weather }) => weather === id)),
    brought: recordOf(GOODS, (id) => total(({ brought }) => brought[id])),
    stores: GOODS.flatMap((of) => {
      const [from, to] = [before.stats.stores[of], stats.stores[of]];
      return from === null || to === null || from === to ? [] : [{ of, from, to }];
    }),
    eaten: total(({ eaten }) => eaten.food),
    spoiled: total(({ spoiled }) => spoiled),
    short: recordOf(STORES, (store) => count(({ short }) => short[store].length > 0)),
    chilled: tally(days.flatMap(({ chilled }) => chilled)),
    hurt: tally(days.flatMap(({ hurt }) => hurt)),
    made: tally(days.flatMap(({ made }) => made)),
    moves: count(({ moved }) => moved),
    km: total(({ km }) => km),
  };
}
