/** What a region of the map can hold, and the hazard that each of those is. */
import type { Change } from "../changes/changes.ts";
import type { Params } from "../fields.ts";
import type { ActorState } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import type { CauseDetails } from "../statuses/row.ts";
import { keysOf } from "../vocabulary.ts";
import type { FIRE_SIZES } from "./fire.ts";

export const REGION_HAZARDS = ["fire", "water", "smoke", "drop"] as const;

export interface RegionHazard {
  hazard: (typeof REGION_HAZARDS)[number];
  size: keyof typeof FIRE_SIZES;
  meters: number;
}

const MARK = "region ";

/** Names a region's share of a status. Turning its fire into water, or into a bigger fire, makes it another share. */
export function originOf(behavior: string, { hazard, size }: RegionHazard): string {
  return `${MARK}${behavior} ${hazard === "fire" ? size : hazard}`;
}

export function isFromRegion({ origin }: CauseDetails): boolean {
  return !!origin?.startsWith(MARK);
}

/** The inputs of the `hazard` deed, for someone who walks in. */
export function entering({ hazard, size, meters }: RegionHazard): Params {
  if (hazard === "drop") return { hazard: "fall", meters };
  if (hazard === "fire") return { hazard, size, locations: ["rightLeg", "leftLeg"] };
  return { hazard: "asphyxia", substance: hazard };
}

/** Ends the share of every region that the bearer is no longer in, and nothing else. */
export function leavingRegions(bearer: Pick<ActorState, "causes">, inside: readonly string[]): Change[] {
  return keysOf(bearer.causes).flatMap((status) =>
    causesOf(bearer, status)
      .filter((cause) => isFromRegion(cause) && !inside.includes(cause.origin ?? ""))
      .map(({ id }): Change => ({ kind: "end", status, causeId: id })),
  );
}
