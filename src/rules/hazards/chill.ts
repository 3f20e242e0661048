/** Rolling against the cold: out of sight for a land's night, and on a card for the `cold` hazard. */
import { boonsSpent } from "../cards/card.ts";
import type { Change } from "../changes/changes.ts";
import { chillOf, coldChanges, coldCost } from "../changes/chill.ts";
import { describeCheck, rollSideCheck, type SideCheck, sideCheck } from "../checks/side-check.ts";
import type { Situation } from "../deeds/deed.ts";
import { type Die, type Roller, throwFormula } from "../dice.ts";
import { numberParam, type Params } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded, type Thrown } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { isLifeless } from "../statuses/active.ts";
import { CHILL } from "../statuses/states.ts";
import type { Pool } from "../vocabulary.ts";
import type { Harm } from "./hazard.ts";

/**
 * A night's cold, with its dice out of sight. The next night decides what becomes of the chill, so it wears off by
 * itself only once a night has gone by unreckoned, as for someone who has left the tribe.
 */
export function nightChanges(state: Pick<ActorState, "causes">, resisted: boolean, die: Die, now: number): Change[] {
  const { level, effort, stamina } = coldCost(state, resisted);
  const thrown = (formula?: string): number => (formula ? throwFormula(formula, die).total : 0);
  return coldChanges(state, { level, effort: thrown(effort), stamina: thrown(stamina) }, now + CHILL.wearsOff);
}

function checkFor(victim: ActorState, params: Params): SideCheck {
  return sideCheck(victim, { skill: "cold", ud: numberParam(params, "ud") });
}

/** For more sufferers than this, the dialog gives only the totals. */
const MOST_IN_DETAIL = 4;

export function previewCold(victim: ActorState, params: Params, victims: number): Label {
  return describeCheck({ ...checkFor(victim, params), ...(victims > MOST_IN_DETAIL && { modifiers: [] }) });
}

/** The hazard's check, with every die on the card. */
export async function sufferCold(
  victim: ActorState,
  params: Params,
  roll: Roller,
  { options }: Situation,
): Promise<Harm> {
  const { name } = victim;
  if (isLifeless(victim)) return { changes: [], notes: [label("UMBRAL.Refusal.Dead", { name })] };
  const check = checkFor(victim, params);
  const { outcome, text } = await rollSideCheck(check, term("Skill", "cold"), roll, options.catastrophe);
  const resisted = succeeded(outcome);
  const cost = coldCost(victim, resisted);
  const loss = (pool: Pool, dice: string): Promise<Thrown> =>
    roll({ kind: "hazard", formula: readFormula(dice), purpose: term("Pool", pool) });
  const changes = boonsSpent(check.modifiers);
  if (cost.effort) changes.push({ kind: "lose", pool: "effort", amount: (await loss("effort", cost.effort)).total });
  const faces = cost.stamina ? [...(await loss("stamina", cost.stamina)).faces] : [];
  if (!resisted || chillOf(victim)) changes.push({ kind: "cold", resisted, faces });
  return {
    changes,
    resisted,
    notes: [label("UMBRAL.Format.Pair", { name, details: text })],
  };
}
