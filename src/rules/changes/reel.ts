import { throwFormula } from "../dice.ts";
import { currentScore } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { addCause, type Occasion } from "../statuses/causes.ts";
import type { Change } from "./changes.ts";

export const CONFUSED_TURNS = "1d3";

/** A GM may halve or double a blow after it is rolled, so whether it stuns is decided only as it lands. */
export function reel(
  draft: ActorState,
  { amount, stuns, confuses }: Extract<Change, { kind: "damage" }>,
  occasion: Occasion,
): void {
  if (amount < Math.max(1, currentScore(draft, "constitution"))) return;
  if (stuns) addCause(draft, "stunned", { source: "blow" }, occasion);
  if (confuses)
    addCause(draft, "confused", { source: "blow", turns: throwFormula(CONFUSED_TURNS, occasion.die).total }, occasion);
}
