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

/** A failed check costs `effort`, and one `staminaDie` for each level past the first. Left alone, a level `wearsOff`. */
export const CHILL = { levels: 4, effort: "1d3", staminaDie: 6, wearsOff: DAY } as const;

const roundsSoFar: StatusRow["detail"] = ({ count = 0 }) =>
  count ? label("UMBRAL.Detail.Rounds", { count }) : label("UMBRAL.Detail.RoundsAfresh");

export const STATES = {
  hungry: { icon: "stomach", ...lackOf("food"), exits: ["eat"], aids: ["feed"] },
  thirsty: { icon: "water-drop", ...lackOf("water"), exits: ["quench"], aids: ["giveWater"] },
  chilled: {
    icon: "thermometer-cold",
    initial: { level: 1 },
    stopsHealing: true,
    // The last level goes at `until`. One that was added by hand has none, and stays.
    due: ({ until, level = 1 }) =>
      until !== undefined && level > 1 ? until - (level - 1) * CHILL.wearsOff : undefined,
    onDue: ({ level = 1 }) => ({ level: level - 1 }),
    detail: ({ level = 1 }) => label("UMBRAL.Detail.Chill", { level, most: CHILL.levels }),
  },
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
