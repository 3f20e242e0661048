/** The `hazard` Region behaviour, which a GM adds to a region in its Behaviors tab. */
import { choice, decimal } from "../../data/fields.ts";
import { MAX_DICE } from "../../rules/formula.ts";
import { METRES_PER_DIE } from "../../rules/hazards/fall.ts";
import { FIRE_SIZES } from "../../rules/hazards/fire.ts";
import { REGION_HAZARDS } from "../../rules/hazards/regions.ts";
import { keysOf } from "../../rules/vocabulary.ts";
import { followRegions } from "./follow.ts";

const DROP_METRES = 6;

function hazardSchema() {
  const named = <Id extends string>(group: string, ids: readonly Id[]): Record<Id, string> =>
    Object.fromEntries(ids.map((id) => [id, `UMBRAL.${group}.${id}`])) as Record<Id, string>;
  return {
    // Foundry makes a behaviour before the GM has filled it in, and nobody should burn meanwhile.
    hazard: choice(named("RegionHazard", REGION_HAZARDS), ""),
    size: choice(named("Fire", keysOf(FIRE_SIZES)), "bonfire"),
    meters: decimal(DROP_METRES, { max: MAX_DICE * METRES_PER_DIE }),
  };
}

function onBorderCrossed(): Promise<void> {
  followRegions();
  return Promise.resolve();
}

/** The class is made here, not on loading, so that the system still starts if Foundry has moved its parent. */
export function registerHazardBehavior(): void {
  class HazardBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof hazardSchema>> {
    static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.hazard"];

    static override events = { tokenEnter: onBorderCrossed, tokenExit: onBorderCrossed };

    static override defineSchema(): ReturnType<typeof hazardSchema> {
      return hazardSchema();
    }
  }
  Object.assign(CONFIG.RegionBehavior.dataModels, { hazard: HazardBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { hazard: "fa-solid fa-fire" });
}
