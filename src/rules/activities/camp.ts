/** Fire and shelter. */
import { type Deed, impact } from "../deeds/deed.ts";
import { gain, waysOut } from "../deeds/ways.ts";
import { label } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { causesOf } from "../statuses/active.ts";
import { spanOf } from "../time/span.ts";
import { HOUR, MINUTE } from "../vocabulary.ts";
import { activity } from "./activity.ts";

export const FIRE = { minutes: 10, bonus: 2, metres: 3, hours: 8 } as const;
export const SHELTER = { minutesEach: 15, roomFor: 4, bonus: 2, criticalBonus: 4 } as const;

export const fire = activity("fire", {
  icon: "campfire",
  targets: { many: true, self: true, company: true, friendly: true, within: FIRE.metres },
  check: () => ({ skill: "firemaking" }),
  span: () => spanOf(FIRE.minutes * MINUTE),
  resolve({ actor, targets, now }, { outcome }) {
    if (!succeeded(outcome)) return {};
    const warmth = gain("warmed", "fire", { level: FIRE.bonus, until: now + FIRE.hours * HOUR });
    return { impacts: (targets.length ? targets : [actor]).map((near) => impact(near, warmth)) };
  },
});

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
    const cover = gain("sheltered", "shelter", {
      level: outcome === "critical" ? SHELTER.criticalBonus : SHELTER.bonus,
    });
    return succeeded(outcome) ? { impacts: targets.map((occupant) => impact(occupant, cover)) } : {};
  },
});

/** Everyone warmed by one card has a cause of the same id, so putting out one fire leaves another alone. */
const putOut: Deed = {
  icon: "campfire",
  title: () => label("UMBRAL.Deed.putOut"),
  targets: { many: true, self: true, bearing: "warmed" },
  needs: () => ["react"],
  resolve: ({ actor, targets }) => ({
    impacts: targets.flatMap((near) =>
      causesOf(near, "warmed")
        .filter(({ id }) => causesOf(actor, "warmed").some((own) => own.id === id))
        .map(({ id }) => impact(near, { kind: "end", status: "warmed", causeId: id })),
    ),
  }),
  applies: "auto",
};

export const CAMP_DEEDS = {
  putOut,
  ...waysOut({ leaveFire: { from: ["warmed"], needs: [] }, leaveShelter: { from: ["sheltered"], needs: [] } }),
};
