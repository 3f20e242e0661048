/** How a tribe's stores are shared out. */
import type { ActorState, TribeState } from "../state.ts";
import { causesOf, statusesWith } from "../statuses/active.ts";
import { DAY, recordOf, type Store, STORES } from "../vocabulary.ts";
import type { Plan } from "./process.ts";

/** A tribe's stores, in person-days. Null means that nobody counts them. */
export interface Larder extends Record<Store, number | null> {
  members: string[];
  /** When the present day's rations began. */
  dayStart: number;
  /** Its tribe has a land, so its day is the calendar's and children eat less. */
  landed?: boolean;
}

/** Somebody who may eat from a larder, and what they mean to eat. */
export interface Mouth {
  draft: Pick<ActorState, "type" | "causes"> & { stats: Pick<ActorState["stats"], "age"> };
  plan: Plan | undefined;
}

/** In a tribe with a land, those below this age eat and drink half a ration. */
export const CHILD_AGE = 12;

/** In person-days, for a member of a tribe with a land. */
export function rationOf({ stats }: { stats: Pick<ActorState["stats"], "age"> }): number {
  return stats.age < CHILD_AGE ? 0.5 : 1;
}

export function isCounted(stores: Record<Store, number | null>): boolean {
  return STORES.some((store) => stores[store] !== null);
}

/** Whether anything happens when its day ends. */
export function hasDays(larder: Larder): boolean {
  return !!larder.landed || isCounted(larder);
}

/** The clock has been put back over the end of a day, which does not end a second time. */
export function isDayAhead({ livedUntil }: Pick<TribeState["stats"], "livedUntil">, now: number): boolean {
  return livedUntil > now && livedUntil < now + DAY;
}

function dayStartOf(tribe: TribeState["stats"], now: number, skew: number): number {
  const { land, livedUntil } = tribe;
  const today = isDayAhead(tribe, now) ? livedUntil : now;
  if (land) return Math.floor((today + skew) / DAY) * DAY - skew;
  // Days on which nothing was drawn are not written down.
  return livedUntil + Math.floor((today - livedUntil) / DAY) * DAY;
}

/** The tribes' larders as of a time. Someone in two tribes eats from the first. */
export function lardersOf(tribes: readonly TribeState["stats"][], now: number, skew = 0): Larder[] {
  const fed = new Set<string>();
  return tribes.map((tribe) => ({
    ...recordOf(STORES, (store) => tribe.stores[store]),
    members: tribe.members.filter((uuid) => !fed.has(uuid) && fed.add(uuid)),
    dayStart: dayStartOf(tribe, now, skew),
    landed: !!tribe.land,
  }));
}

/** The world time at which they died, or Infinity. */
export function deathOf(state: Pick<ActorState, "causes">): number {
  return Math.min(
    ...statusesWith(state, "lifeless").flatMap((status) => causesOf(state, status).map(({ since }) => since)),
  );
}

/** One day's rations. */
export interface Serving {
  /** In person-days. */
  taken: Record<Store, number>;
  /** The living who got none. */
  short: Record<Store, string[]>;
}

/**
 * Serves the members in order, and takes out of each plan what the stores cannot give. Whoever saw the day begin has
 * that day's ration.
 */
export function ration(larder: Larder, mouths: ReadonlyMap<string, Mouth>): Serving {
  const serving: Serving = { taken: { food: 0, water: 0 }, short: { food: [], water: [] } };
  const { taken, short } = serving;
  for (const uuid of larder.members) {
    const { draft, plan } = mouths.get(uuid) ?? {};
    if (!plan || draft?.type !== "character") continue;
    const share = larder.landed ? rationOf(draft) : 1;
    const eats = deathOf(draft) > larder.dayStart;
    for (const store of STORES) {
      const stock = larder[store];
      if (stock === null || !plan[store]) continue;
      // The dead are marked too, in case their death is undone.
      plan[store] = taken[store] + share <= stock;
      if (eats && plan[store]) taken[store] += share;
      else if (eats) short[store].push(uuid);
    }
  }
  return serving;
}
