/** For a card that holds a check for each of several people, and so has no single one to show. */
import type { Roller } from "../dice.ts";
import { readFormula } from "../formula.ts";
import { label, type Label, signed, term } from "../label.ts";
import type { NamedAdjustment } from "../modifiers.ts";
import { type CatastropheRule, grade, type Outcome, UD } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { type CheckSpec, modifiersFor, planCheck } from "./check.ts";

export interface SideCheck {
  formula: string;
  /** With every modifier counted. */
  ud: number;
  modifiers: NamedAdjustment[];
}

export function sideCheck(roller: ActorState, spec: CheckSpec, extraBonus = 0): SideCheck {
  const { dice, bonus, udShift, modifiers } = planCheck(modifiersFor(roller, spec), { bonus: extraBonus });
  const formula = `${dice}d6${bonus > 0 ? "+" : ""}${bonus || ""}`;
  return { formula, ud: (spec.ud ?? UD.usual) + udShift, modifiers };
}

/** Such as "2d6+2 against UD 9 (Hide tunic +1, Warmed +1)". */
export function describeCheck({ formula, ud, modifiers }: SideCheck): Label {
  const [first, ...rest] = modifiers.flatMap(({ label: name, dice, bonus, ud: shift }) =>
    [dice && `${signed(dice)}d6`, bonus && signed(bonus), shift && label("UMBRAL.Check.Shift", { ud: signed(shift) })]
      .flatMap((amount) => amount || [])
      .map((amount) => label("UMBRAL.Format.Amount", { name, amount })),
  );
  const name = label("UMBRAL.Check.Side", { formula, ud });
  const details = first && rest.reduce((list, next) => label("UMBRAL.Format.List", { list, next }), first);
  return details ? label("UMBRAL.Format.Aside", { name, details }) : name;
}

export async function rollSideCheck(
  { formula, ud }: SideCheck,
  purpose: Label,
  roll: Roller,
  rule: CatastropheRule,
): Promise<{ outcome: Outcome; text: Label }> {
  const thrown = await roll({ kind: "plain", formula: readFormula(formula), purpose });
  const outcome = grade(thrown, ud, rule);
  const details = label("UMBRAL.Check.Side", { formula: thrown.total, ud });
  return { outcome, text: label("UMBRAL.Format.Aside", { name: term("Outcome", outcome), details }) };
}
