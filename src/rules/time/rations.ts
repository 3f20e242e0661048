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
}

/** Somebody who may eat from a larder, and what they mean to eat. */
export interface Mouth {
  draft: Pick<ActorState, "type" | "causes">;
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

/** The tribes' larders as of a time. Someone in two tribes eats from the first. */
export function lardersOf(tribes: readonly TribeState["stats"][], now: number): Larder[] {
  const fed = new Set<string>();
  return tribes.map(({ stores, members, livedUntil }) => ({
    ...stores,
    members: members.filter((uuid) => !fed.has(uuid) && fed.add(uuid)),
    // Days on which nothing was drawn are not written down.
    dayStart: livedUntil + Math.floor((now - livedUntil) / DAY) * DAY,
  }));
}

/** The world time at which they died, or Infinity. */
export function deathOf(state: Pick<ActorState, "causes">): number {
  return Math.min(
    ...statusesWith(state, "lifeless").flatMap((status) => causesOf(state, status).map(({ since }) => since)),
  );
}

/**
 * Serves the members in order, and takes out of each plan what the stores cannot give. Whoever saw the day begin has
 * that day's ration. Returns how many person-days the day takes of each store.
 */
export function ration(larder: Larder, mouths: ReadonlyMap<string, Mouth>): Record<Store, number> {
  return recordOf(STORES, (store) => {
    const stock = larder[store];
    let served = 0;
    for (const uuid of stock === null ? [] : larder.members) {
      const { draft, plan } = mouths.get(uuid) ?? {};
      if (!plan?.[store] || draft?.type !== "character") continue;
      // The dead are marked too, in case their death is undone.
      if (served + 1 > (stock ?? 0)) plan[store] = false;
      else if (deathOf(draft) > larder.dayStart) served++;
    }
    return served;
  });
}
