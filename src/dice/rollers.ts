/** The dice that the rules take as an argument. */
import type { PreparedCheck } from "../rules/deeds/prepare.ts";
import type { Roller, RollRequest } from "../rules/dice.ts";
import { formulaText, rollNotation, totalOf } from "../rules/formula.ts";
import { refuse } from "../rules/label.ts";
import type { CatastropheRule } from "../rules/outcome.ts";
import { type Caption, captionOf, type CheckOptions, CheckRoll, DamageRoll, HazardRoll, thrownOf } from "./rolls.ts";

export async function rollCheck(check: PreparedCheck, catastrophe: CatastropheRule): Promise<CheckRoll> {
  const { dice, bonus, baseUd, udShift, udOf, modifiers, opposed } = check;
  const options: Roll.Options & CheckOptions = { baseUd, udShift, udOf, modifiers, catastrophe, opposed };
  const roll = new CheckRoll(`${dice}d6${bonus ? ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : ""}`, {}, options);
  await roll.evaluate();
  return roll;
}

async function rollAfresh({ kind, formula, purpose, maximize = false, leads = false }: RollRequest): Promise<Roll> {
  const caption: Roll.Options & Caption = { purpose, text: formulaText(formula), maximized: maximize, leads };
  const roll = new { damage: DamageRoll, hazard: HazardRoll, plain: Roll }[kind](rollNotation(formula), {}, caption);
  await roll.evaluate({ maximize, allowInteractive: !maximize });
  return roll;
}

function honestTotal({ kind, formula }: RollRequest, faces: readonly number[]): number | undefined {
  const total = totalOf(formula, faces);
  return kind === "damage" && total !== undefined ? Math.max(1, total) : total;
}

export interface RollLog {
  roll: Roller;
  rolls: Roll[];
}

/**
 * Dice that keep a record. An earlier roll of the same formula is used again, so that mending a card rerolls nothing
 * needlessly. With `replay`, a roll that is missing or impossible is refused instead.
 */
export function rollLog(earlier: readonly Roll[] = [], { replay = false } = {}): RollLog {
  const unused = [...earlier];
  const rolls: Roll[] = [];
  const roll: Roller = async (request) => {
    const index = unused.findIndex((candidate) => {
      const { text, maximized } = captionOf(candidate);
      const { faces, total } = thrownOf(candidate);
      return (
        text === formulaText(request.formula) &&
        maximized === !!request.maximize &&
        total === honestTotal(request, faces)
      );
    });
    const [reused] = index < 0 ? [] : unused.splice(index, 1);
    const rolled = reused ?? (replay ? refuse("UMBRAL.Refusal.Altered") : await rollAfresh(request));
    rolls.push(rolled);
    return thrownOf(rolled);
  };
  return { roll, rolls };
}
