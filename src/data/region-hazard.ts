/** What the `hazard` Region behaviour stores. */
import { MAX_DICE } from "../rules/formula.ts";
import { METRES_PER_DIE } from "../rules/hazards/fall.ts";
import { FIRE_SIZES } from "../rules/hazards/fire.ts";
import { REGION_HAZARDS } from "../rules/hazards/regions.ts";
import { keysOf } from "../rules/vocabulary.ts";
import { choice, decimal } from "./fields.ts";

const DROP_METRES = 6;

export function hazardSchema() {
  const named = <Id extends string>(group: string, ids: readonly Id[]): Record<Id, string> =>
    Object.fromEntries(ids.map((id) => [id, `UMBRAL.${group}.${id}`])) as Record<Id, string>;
  return {
    // Foundry makes a behaviour before the GM has filled it in, and nobody should burn meanwhile.
    hazard: choice(named("RegionHazard", REGION_HAZARDS), ""),
    size: choice(named("Fire", keysOf(FIRE_SIZES)), "bonfire"),
    meters: decimal(DROP_METRES, { max: MAX_DICE * METRES_PER_DIE }),
  };
}
