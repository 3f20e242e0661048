/** The `hazard` Region behaviour, which a GM adds to a region in its Behaviors tab. */
import { hazardSchema } from "../../data/region-hazard.ts";
import { followRegions } from "./follow.ts";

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
