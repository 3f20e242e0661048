/** What a check against the cold costs. The `cold` hazard and a land's nights share it. */
import { boonsSpent } from "../cards/card.ts";
import type { Change } from "../changes/changes.ts";
import { describeCheck, rollSideCheck, type SideCheck, sideCheck } from "../checks/side-check.ts";
import type { Situation } from "../deeds/deed.ts";
import { end, gain, turning } from "../deeds/ways.ts";
import { type Die, type Roller, throwFormula } from "../dice.ts";
import { numberParam, type Params } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { causesOf, isLifeless } from "../statuses/active.ts";
import { highestLevel } from "../statuses/row.ts";
import { CHILL } from "../statuses/states.ts";
import { keysOf } from "../vocabulary.ts";
import type { Harm } from "./hazard.ts";

export interface ColdCost {
  /** The level of `chilled` that it leaves. */
  level: number;
  /** The dice of each loss, if there is one. */
  effort?: string;
  stamina?: string;
}

export function chillOf(state: Pick<ActorState, "causes">): number {
  const causes = causesOf(state, "chilled");
  return causes.length ? Math.min(CHILL.levels, highestLevel(causes)) : 0;
}

/** A mild night counts as resisted. */
export function coldCost(state: Pick<ActorState, "causes">, resisted: boolean): ColdCost {
  if (resisted) return { level: Math.max(0, chillOf(state) - 1) };
  const level = Math.min(CHILL.levels, chillOf(state) + 1);
  return { level, effort: CHILL.effort, ...(level > 1 && { stamina: `${level - 1}d${CHILL.staminaDie}` }) };
}

/** `since` is when the new level begins to wear off. */
export function coldChanges(
  state: Pick<ActorState, "causes">,
  { level, effort = 0, stamina = 0 }: { level: number; effort?: number; stamina?: number },
  since: number,
): Change[] {
  const chill = gain("chilled", "cold", { level, until: since + level * CHILL.wearsOff });
  const changes: Change[] = [];
  if (chillOf(state)) changes.push(level ? turning("chilled", chill) : end("chilled"));
  else if (level) changes.push(chill);
  if (effort) changes.push({ kind: "lose", pool: "effort", amount: effort });
  if (stamina) changes.push({ kind: "lose", pool: "stamina", amount: stamina });
  return changes;
}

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
  { now, options }: Situation,
): Promise<Harm> {
  const { name } = victim;
  if (isLifeless(victim)) return { changes: [], notes: [label("UMBRAL.Refusal.Dead", { name })] };
  const check = checkFor(victim, params);
  const { outcome, text } = await rollSideCheck(check, term("Skill", "cold"), roll, options.catastrophe);
  const cost = coldCost(victim, succeeded(outcome));
  const lost = { effort: 0, stamina: 0 };
  for (const pool of keysOf(lost)) {
    const request = cost[pool] && { formula: readFormula(cost[pool]), purpose: term("Pool", pool) };
    if (request) lost[pool] = (await roll({ kind: "hazard", ...request })).total;
  }
  return {
    changes: [...boonsSpent(check.modifiers), ...coldChanges(victim, { level: cost.level, ...lost }, now)],
    resisted: succeeded(outcome),
    notes: [label("UMBRAL.Format.Pair", { name, details: text })],
  };
}
