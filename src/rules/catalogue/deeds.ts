import { CAMP_DEEDS } from "../activities/camp.ts";
import { repairFor } from "../activities/crafting.ts";
import { askFavour } from "../activities/family.ts";
import { onPatients } from "../activities/healing.ts";
import { ACTIVITY_DEEDS } from "../activities/index.ts";
import { TURN_DEEDS } from "../combat/turns.ts";
import { onMany } from "../deeds/acting.ts";
import { ADVANCEMENT_DEEDS } from "../deeds/advancement.ts";
import { ambush } from "../deeds/ambush.ts";
import { attack, repair } from "../deeds/attack.ts";
import { CHANCE_DEEDS } from "../deeds/chance.ts";
import { check } from "../deeds/check.ts";
import { CONTEST_DEEDS } from "../deeds/contests.ts";
import type { Deed } from "../deeds/deed.ts";
import { DOSE_DEEDS, withGearResults } from "../deeds/doses.ts";
import { FIGHTING_DEEDS } from "../deeds/fighting.ts";
import { food } from "../deeds/food.ts";
import { GM_CALLS } from "../deeds/gm-calls.ts";
import { HARM_DEEDS } from "../deeds/harm.ts";
import { deedOfPower } from "../deeds/moves.ts";
import { power } from "../deeds/power.ts";
import { recovering } from "../deeds/recovering.ts";
import { REMOVAL_DEEDS } from "../deeds/removal.ts";
import { rest } from "../deeds/rest.ts";
import { SURVIVAL_DEEDS } from "../deeds/survival.ts";
import { WAYS_IN } from "../deeds/ways-in.ts";
import { WAYS_OUT } from "../deeds/ways-out.ts";
import { hazard } from "../hazards/index.ts";
import type { ItemState } from "../items.ts";
import { STATUSES } from "../statuses/table.ts";

const OWN_DEEDS: Record<string, Deed> = {
  check,
  attack,
  repair,
  repairFor,
  power,
  powerOnMany: onMany(power),
  hazard,
  rest,
  askFavour,
  ambush,
  food,
  ...ACTIVITY_DEEDS,
  healing: onPatients(withGearResults(ACTIVITY_DEEDS.healing)),
  ...CAMP_DEEDS,
  ...GM_CALLS,
  ...SURVIVAL_DEEDS,
  ...HARM_DEEDS,
  ...WAYS_IN,
  ...WAYS_OUT,
  ...DOSE_DEEDS,
  ...CHANCE_DEEDS,
  ...CONTEST_DEEDS,
  ...FIGHTING_DEEDS,
  ...TURN_DEEDS,
  ...REMOVAL_DEEDS,
  ...ADVANCEMENT_DEEDS,
};

/** Every deed, by the id that cards store. Modules add to it at start-up. */
export const DEEDS: Record<string, Deed> = {};

export function addDeed(id: string, deed: Deed): void {
  DEEDS[id] = recovering(deed);
}

for (const [id, deed] of Object.entries(OWN_DEEDS)) addDeed(id, deed);

/** Deeds that always have a button on the State tab. A module's deed joins them, unless a status offers it. */
export const TRIALS = ["fear", "stress", "drink", "drug", "fit", "knockout", "concentrate"];

/** The deeds behind the State tab's buttons, which `[[/deed]]` can begin too. */
export function offeredDeeds(): string[] {
  return [...TRIALS, ...Object.values(STATUSES).flatMap(({ exits = [], aids = [] }) => [...exits, ...aids])];
}

export function deedById(id: string): Deed | undefined {
  return Object.hasOwn(DEEDS, id) ? DEEDS[id] : undefined;
}

/** The deed that clicking an item begins, if it has one. */
export function deedOfItem(item: ItemState): string | undefined {
  if (item.type === "gear" && item.use) return item.use === "poultice" ? "healing" : item.use;
  if (item.type === "gear" && item.results.length) return item.manyTargets ? "gearOnMany" : "gear";
  if (item.type === "power") return deedOfPower(item);
  return item.type === "weapon" ? "attack" : undefined;
}
