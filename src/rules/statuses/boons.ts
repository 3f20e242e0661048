/** What tribal activities leave on people. Two of a kind never add up: the stronger counts. */
import { label, signed, term } from "../label.ts";
import { DAY } from "../vocabulary.ts";
import { type Cause, highestLevel, type StatusRow } from "./row.ts";

export const PREGNANCY_DAYS = 270;
/** A birth may come this many days before it is due. */
export const EARLY_BIRTH_DAYS = 30;

export function dueDateOf({ since }: Cause): number {
  return since + PREGNANCY_DAYS * DAY;
}

export function earliestBirth(cause: Cause): number {
  return cause.overdue ? -Infinity : dueDateOf(cause) - EARLY_BIRTH_DAYS * DAY;
}

function bonusTo(skill: string, sign: 1 | -1): Pick<StatusRow, "modifiers" | "detail" | "offHud"> {
  return {
    offHud: true,
    modifiers: (causes) => [{ fits: [`skill.${skill}`], bonus: sign * highestLevel(causes) }],
    detail: ({ level = 1 }) =>
      label("UMBRAL.Detail.Bonus", { bonus: signed(sign * level), skill: term("Skill", skill) }),
  };
}

export const BOONS = {
  warmed: { icon: "campfire", boon: true, endsOnTravel: true, ...bonusTo("cold", 1), exits: ["leaveFire", "putOut"] },
  /** Each cause is a fire that burns on the map. */
  fireKeeper: { icon: "flint-spark", offHud: true, neutral: true, exits: ["putOut"] },
  sheltered: { icon: "hut", boon: true, endsOnTravel: true, ...bonusTo("cold", 1), exits: ["leaveShelter"] },
  heartened: { icon: "pan-flute", boon: true, ...bonusTo("courage", 1) },
  unnerved: { icon: "drum", ...bonusTo("courage", -1) },
  blessed: {
    icon: "tribal-mask",
    boon: true,
    offHud: true,
    modifiers: (causes) =>
      causes
        .filter((cause, index) => causes.findIndex(({ skill }) => skill === cause.skill) === index)
        .map(({ id, skill }) => ({ fits: [`skill.${skill}`], dice: 1, spends: { status: "blessed", causeId: id } })),
    detail: ({ skill = "ceremony" }) => label("UMBRAL.Detail.Bonus", { bonus: "+1d6", skill: term("Skill", skill) }),
  },
  guided: { icon: "deer", boon: true, offHud: true },
  pregnant: {
    icon: "embryo",
    offHud: true,
    neutral: true,
    due: (cause) => (cause.overdue ? undefined : dueDateOf(cause)),
    onDue: () => ({ overdue: true }),
    detail: ({ overdue }) => (overdue ? label("UMBRAL.Detail.Due") : ""),
    exits: ["childbirth"],
    exitsFrom: earliestBirth,
  },
} satisfies Record<string, StatusRow>;
