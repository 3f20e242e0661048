/** Rolls and modifiers as cards and dialogs show them. */
import { captionOf, CheckRoll, thrownOf } from "../dice/rolls.ts";
import { seesSecretsOf } from "../platform/actors.ts";
import { t, translate } from "../platform/i18n.ts";
import { type Label, signed } from "../rules/label.ts";
import type { Adjustment } from "../rules/modifiers.ts";
import { isTie, type Outcome } from "../rules/outcome.ts";

/** A long fall is a thousand dice; the total says enough. */
const MOST_DICE_SHOWN = 24;

export function adjustmentText({ dice, bonus, ud }: Adjustment): string {
  const parts = [
    dice && `${signed(dice)}d6`,
    bonus && signed(bonus),
    ud && t("UMBRAL.Check.UdShift", { shift: signed(ud) }),
  ];
  return parts.filter(Boolean).join(", ") || "+0";
}

interface DiceView {
  dice: { faces: number | undefined; result: number; pips: boolean }[];
  more: number;
  total: number;
}

export interface CheckView extends DiceView {
  outcome: Outcome | "tie" | undefined;
  /** Who rolled it, if the card asked them to. */
  by: string | undefined;
  opposed: boolean | undefined;
  ud: string;
  modifiers: { name: string; effect: string }[];
}

export interface RollView extends DiceView {
  purpose: Label | undefined;
  formula: string;
}

function diceView(roll: Roll): DiceView {
  const dice = roll.dice.flatMap(({ faces, results }) =>
    results.map(({ result }) => ({ faces, result, pips: faces === 6 })),
  );
  return {
    dice: dice.slice(0, MOST_DICE_SHOWN),
    more: Math.max(0, dice.length - MOST_DICE_SHOWN),
    total: thrownOf(roll).total,
  };
}

/** A modifier may name a helper, and `shown` gives its label as this viewer may read it. */
export function checkView(roll: CheckRoll, shown: (text: Label) => Label, tiesGoOn = false): CheckView {
  const { modifiers = [], udOf, opposed, against, catastrophe } = roll.check;
  return {
    ...diceView(roll),
    outcome: tiesGoOn && against && isTie(thrownOf(roll), against, catastrophe) ? "tie" : roll.outcome,
    by: roll.check.answerBy,
    opposed,
    ud: !udOf || opposed || seesSecretsOf(udOf) ? String(roll.ud ?? "") : "?",
    modifiers: modifiers
      .filter(({ dice, bonus, ud }) => dice || bonus || ud)
      .map((modifier) => ({ name: translate(shown(modifier.label)), effect: adjustmentText(modifier) })),
  };
}

export function otherRollViews(rolls: readonly Roll[], leading = false): RollView[] {
  return rolls
    .filter((roll) => !(roll instanceof CheckRoll) && !!captionOf(roll).leads === leading)
    .map((roll) => ({
      ...diceView(roll),
      purpose: captionOf(roll).purpose,
      formula: captionOf(roll).text ?? roll.formula,
    }));
}
