/** Fire and shelter. */
import { type Deed, impact, type Impact, type Situation } from "../deeds/deed.ts";
import { gain, waysOut } from "../deeds/ways.ts";
import { type Field, type Params, textParam } from "../fields.ts";
import { label } from "../label.ts";
import { type Outcome, succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import type { Cause, Spot } from "../statuses/row.ts";
import { spanOf } from "../time/span.ts";
import { HOUR, MINUTE } from "../vocabulary.ts";
import { activity } from "./activity.ts";

export const FIRE = { minutes: 10, bonus: 2, metres: 3, hours: 8 } as const;
export const SHELTER = { minutesEach: 15, roomFor: 4, bonus: 2, criticalBonus: 4 } as const;

const NOWHERE = "nowhere";

/** The card keeps the place, because the writer does the deed again, perhaps after its maker has walked on. */
function placeField({ actor: { spot } }: Situation): Field {
  const initial = spot ? [spot.scene, spot.x, spot.y, spot.elevation].join(" ") : NOWHERE;
  return { name: "place", type: "text", hidden: true, initial };
}

function spotIn(params: Params): Spot | undefined {
  const [scene = "", ...numbers] = textParam(params, "place").split(" ");
  const [x = NaN, y = NaN, elevation = NaN] = numbers.map(Number);
  return [x, y, elevation].every(Number.isFinite) ? { scene, x, y, elevation } : undefined;
}

export const fire = activity("fire", {
  icon: "campfire",
  targets: { many: true, self: true, company: true, friendly: true, within: FIRE.metres },
  fields: (situation) => [placeField(situation)],
  check: () => ({ skill: "firemaking" }),
  span: () => spanOf(FIRE.minutes * MINUTE),
  resolve({ actor, targets, now, params }, { outcome }) {
    if (!succeeded(outcome)) return {};
    const [until, spot] = [now + FIRE.hours * HOUR, spotIn(params)];
    const warmth = gain("warmed", "fire", { level: FIRE.bonus, until });
    const warmed = (targets.length ? targets : [actor]).map((near) => impact(near, warmth));
    return { impacts: spot ? [...warmed, impact(actor, gain("fireKeeper", "fire", { spot, until }))] : warmed };
  },
});

export function shelterBonus(outcome: Outcome | undefined): number {
  if (!succeeded(outcome)) return 0;
  return outcome === "critical" ? SHELTER.criticalBonus : SHELTER.bonus;
}

export const shelter = activity("shelter", {
  icon: "hut",
  targets: { many: true, self: true, company: true, friendly: true, required: true },
  check({ targets }) {
    const crowd = targets.length - SHELTER.roomFor;
    return {
      skill: "shelter",
      extra:
        crowd > 0
          ? [{ id: "crowd", label: label("UMBRAL.Tribal.Crowd", { count: targets.length }), bonus: -crowd }]
          : [],
    };
  },
  span: ({ targets }) => spanOf(targets.length * SHELTER.minutesEach * MINUTE),
  resolve({ targets }, { outcome }) {
    const cover = gain("sheltered", "shelter", { level: shelterBonus(outcome) });
    return succeeded(outcome) ? { impacts: targets.map((occupant) => impact(occupant, cover)) } : {};
  },
});

/** The causes that one card gives share an id, which is also its fire's. */
export function fireBehind({ id, origin }: Cause): string {
  return origin ?? id;
}

function quenching(state: ActorState, status: "warmed" | "fireKeeper", fires: readonly string[]): Impact[] {
  return causesOf(state, status)
    .filter((cause) => fires.includes(fireBehind(cause)))
    .map(({ id }) => impact(state, { kind: "end", status, causeId: id }));
}

/** Puts out the fires that warm whoever does it, or else those that they lit, and leaves any other alone. */
const putOut: Deed = {
  icon: "campfire",
  title: () => label("UMBRAL.Deed.putOut"),
  targets: { many: true, self: true, bearing: "warmed" },
  needs: () => ["react"],
  resolve({ actor, targets, bystanders }) {
    const warmth = causesOf(actor, "warmed");
    const fires = (warmth.length ? warmth : causesOf(actor, "fireKeeper")).map(fireBehind);
    // Whoever lit it may have walked away, or died.
    const atHand = [actor, ...targets, ...(bystanders?.() ?? []).map(({ state }) => state)];
    const keepers = [...new Map(atHand.map((one) => [one.uuid, one])).values()];
    return {
      impacts: [
        ...targets.flatMap((near) => quenching(near, "warmed", fires)),
        ...keepers.flatMap((keeper) => quenching(keeper, "fireKeeper", fires)),
      ],
    };
  },
  applies: "auto",
};

export const CAMP_DEEDS = {
  putOut,
  ...waysOut({ leaveFire: { from: ["warmed"], needs: [] }, leaveShelter: { from: ["sheltered"], needs: [] } }),
};
