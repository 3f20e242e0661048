/** Statuses beyond the 24 conditions. */
import { label } from "../label.ts";
import { DAY, MINUTE } from "../vocabulary.ts";
import { HELPLESS, NO_ACTIONS } from "./conditions.ts";
import type { StatusRow } from "./row.ts";

/** Each need's status, how long without brings it on, and its two timers. */
export const NOURISHMENT = {
  food: { status: "hungry", after: 2 * DAY, lacking: "unfed", meal: "eating" },
  water: { status: "thirsty", after: DAY, lacking: "dry", meal: "drinking" },
} as const;

function lackOf(need: keyof typeof NOURISHMENT): Pick<StatusRow, "follows" | "deprives"> {
  const { after, lacking } = NOURISHMENT[need];
  return { deprives: true, follows: { [need]: ({ stats }) => stats.timers[lacking] >= after } };
}

/** A calendar module's clock keeps ticking while the GM fills the tracker. */
export const SURPRISE_MINUTES = 10;

const roundsSoFar: StatusRow["detail"] = ({ count = 0 }) =>
  count ? label("UMBRAL.Detail.Rounds", { count }) : label("UMBRAL.Detail.RoundsAfresh");

export const STATES = {
  hungry: { icon: "stomach", ...lackOf("food"), exits: ["eat"], aids: ["feed"] },
  thirsty: { icon: "water-drop", ...lackOf("water"), exits: ["quench"], aids: ["giveWater"] },
  exposed: {
    icon: "burning-forest",
    offHud: true,
    ongoing: true,
    detail: roundsSoFar,
    exits: ["getClear"],
    aids: ["rescue"],
  },
  suffocating: {
    icon: "drowning",
    offHud: true,
    ongoing: true,
    detail: roundsSoFar,
    exits: ["gulp", "surface"],
    aids: ["rescue"],
  },
  surprised: {
    icon: "surprised",
    // If the fight has begun and the turn is theirs already, that is the turn that they lose.
    initial: { turns: 1, bornIn: "" },
    awaitsFight: SURPRISE_MINUTES * MINUTE,
    forbids: [...NO_ACTIONS, "defend", "escape"],
  },
  // Old age has claimed them, and a GM has yet to confirm it.
  dying: { icon: "hourglass", offHud: true, lifeless: true, exits: ["passAway"] },
  dead: {
    icon: "death-skull",
    overlay: true,
    lifeless: true,
    forbids: HELPLESS,
    follows: { stamina: ({ stats }) => stats.stamina.value <= -stats.characteristics.constitution.value },
  },
  // `count` is how many turns the task takes in all.
  concentrating: {
    icon: "meditation",
    offHud: true,
    boon: true,
    endsOnDamage: true,
    requires: "concentrate",
    leaves: (_cause, broken) => (broken ? "interrupted" : undefined),
    detail: ({ count = 0, turns = 0 }) => label("UMBRAL.Detail.Progress", { done: count - turns, count }),
    exits: ["distract"],
  },
  stimulated: { icon: "eyeball", offHud: true, boon: true },
} satisfies Record<string, StatusRow>;
