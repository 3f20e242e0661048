/** Who is warmed by a fire that has a place on the map. The fire is a `fireKeeper` cause on whoever lit it. */
import type { Change } from "../changes/changes.ts";
import { gain } from "../deeds/ways.ts";
import type { ActorState } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import type { Spot } from "../statuses/row.ts";
import { FIRE, fireBehind } from "./camp.ts";

type Bearer = Pick<ActorState, "causes">;

export interface Fire {
  id: string;
  spot: Spot;
  until: number;
}

/** Time stops for the dead, so their fire is known to be out only by its hour. */
export function firesOf(keeper: Bearer, now: number): Fire[] {
  return causesOf(keeper, "fireKeeper").flatMap(({ id, spot, until = now }) =>
    spot && until > now ? [{ id, spot, until }] : [],
  );
}

/** How somebody stands to one fire. */
export interface Bearing {
  fire: Fire;
  /** Undefined for somebody with no token on the fire's scene. */
  metres: number | undefined;
  /** They have just moved, or it has just been lit. Whoever left it by hand or by travelling stays cold until then. */
  arriving: boolean;
}

/** `bearings` has every fire that still burns. Warmth that the map never knew of is left alone. */
export function firesideChanges(being: Bearer, bearings: readonly Bearing[]): Change[] {
  const warmth = causesOf(being, "warmed");
  const isNear = ({ metres = Infinity }: Bearing): boolean => metres < FIRE.metres;
  const kept = warmth.flatMap((cause): Change[] => {
    const bearing = bearings.find(({ fire }) => fire.id === fireBehind(cause));
    const which = { status: "warmed", causeId: cause.id } as const;
    if (bearing && isNear(bearing))
      return cause.origin ? [] : [{ kind: "amend", ...which, cause: { origin: bearing.fire.id } }];
    return cause.origin || bearing?.metres !== undefined ? [{ kind: "end", ...which }] : [];
  });
  const reached = bearings.filter(
    (bearing) => bearing.arriving && isNear(bearing) && !warmth.some((cause) => fireBehind(cause) === bearing.fire.id),
  );
  return [
    ...kept,
    ...reached.map(({ fire: { id, until } }) => gain("warmed", "fire", { level: FIRE.bonus, until, origin: id })),
  ];
}
