import { circumstances } from "../checks/check.ts";
import { choicesOf, type Params, textParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label } from "../label.ts";
import { refuseWord } from "../link-words.ts";
import { penaltyOf } from "../modifiers.ts";
import { currentScore } from "../scores.ts";
import type { ActorState } from "../state.ts";
import type { CauseDetails } from "../statuses/row.ts";
import { isOneOf, keysOf } from "../vocabulary.ts";
import { continuing, type Hazard, type Ongoing, originIn, playRound, roundOf } from "./hazard.ts";
import { takeNamedDice } from "./named-dice.ts";

export const SUBSTANCES = { water: "1d4", smoke: "1d3", gas: "1d6" } as const;
export const BREATH = { firstMultiplier: 8, difficulty: 5, perPenalty: 10, stunFactor: 2, effort: 1 } as const;
const KNOWN = keysOf(SUBSTANCES);

/** The most that a d100 may show in this round without air. */
export function breathChance(victim: ActorState, round: number): number {
  const multiplier = Math.max(1, BREATH.firstMultiplier + 1 - round);
  const difficulty = BREATH.difficulty * (1 + Math.max(0, round - BREATH.firstMultiplier));
  const penalty = BREATH.perPenalty * penaltyOf(circumstances(victim, {}));
  return Math.max(0, currentScore(victim, "constitution") * multiplier - difficulty - penalty);
}

function breathedIn(params: Params): CauseDetails {
  const formula = isOneOf(KNOWN, params.substance) ? SUBSTANCES[params.substance] : textParam(params, "formula");
  return { formula, ...originIn(params) };
}

const ongoing: Ongoing = {
  status: "suffocating",
  describe: (victim, cause) =>
    label("UMBRAL.Hazard.NextBreath", {
      round: roundOf(cause),
      chance: breathChance(victim, roundOf(cause)),
      formula: cause.formula ?? "",
    }),
  async round(victim, cause, roll) {
    const round = roundOf(cause);
    const chance = breathChance(victim, round);
    const breath = await roll({
      kind: "hazard",
      formula: readFormula("1d100"),
      purpose: label("UMBRAL.Hazard.Breath", { round, chance }),
    });
    if (breath.total <= chance) return { changes: [], notes: [label("UMBRAL.Hazard.Holds", { name: victim.name })] };
    const { total } = await roll({
      kind: "hazard",
      formula: readFormula(cause.formula ?? SUBSTANCES.water),
      purpose: label("UMBRAL.Hazard.Chokes"),
    });
    return {
      changes: [
        { kind: "damage", amount: total },
        { kind: "lose", pool: "stun", amount: total * BREATH.stunFactor },
        { kind: "lose", pool: "effort", amount: BREATH.effort },
      ],
    };
  },
};

export const asphyxia: Hazard = {
  icon: "drowning",
  ongoing,
  fields: () => [
    { name: "substance", type: "choice", choices: choicesOf("Substance", [...KNOWN, "other"]), initial: "water" },
    { name: "formula", type: "formula", initial: "1d6", when: ({ substance }) => substance === "other" },
  ],
  link(words, find) {
    const link = takeNamedDice(
      { field: "substance", group: "Substance", table: SUBSTANCES, usual: "water" },
      words,
      find,
    );
    return words.length ? refuseWord(words[0]) : link;
  },
  preview: (victim, params) => ongoing.describe(victim, continuing(victim, "suffocating", breathedIn(params))),
  strike: (victim, params, roll) =>
    playRound(ongoing, victim, continuing(victim, "suffocating", breathedIn(params)), roll),
};
