/** Locations and wounds. */
import { poolMax } from "./scores.ts";
import type { ActorState } from "./state.ts";
import { type BodyLocation, LOCATIONS } from "./vocabulary.ts";

/** Each location's share of maximum Stamina, as a fraction. */
export const LOCATION_SHARE: Record<BodyLocation, readonly [number, number]> = {
  head: [1, 3],
  chest: [2, 5],
  abdomen: [1, 3],
  rightArm: [1, 4],
  leftArm: [1, 4],
  rightHand: [1, 6],
  leftHand: [1, 6],
  rightLeg: [1, 3],
  leftLeg: [1, 3],
};

export function locationPoints(state: ActorState, location: BodyLocation): { value: number; max: number } {
  const [parts, of] = LOCATION_SHARE[location];
  const max = Math.ceil((poolMax(state, "stamina") * parts) / of);
  return { value: max - state.stats.harm[location], max };
}

export function woundsOf(state: ActorState): "none" | "light" | "serious" {
  const { value } = state.stats.stamina;
  const max = poolMax(state, "stamina");
  if (value <= max / 2 || LOCATIONS.some((location) => locationPoints(state, location).value <= 0)) return "serious";
  return value < max ? "light" : "none";
}

/** Healing restores each location by the amount healed. */
export function healLocations({ stats: { harm } }: ActorState, amount: number): void {
  for (const location of LOCATIONS) harm[location] = Math.max(0, harm[location] - amount);
}
