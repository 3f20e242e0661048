/** The order in which a status's ways out are offered. */
import { modifiersFor, planCheck } from "../checks/check.ts";
import { odds } from "../odds.ts";
import { OUTCOMES, succeeded, UD } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { sum } from "../vocabulary.ts";
import type { Situation } from "./deed.ts";
import { WAYS_OUT } from "./ways-out.ts";

/** A way out's check reads its bearer alone, and the world's options move every chance alike. */
function alone(actor: ActorState): Situation {
  const options = { catastrophe: "pair", breakage: false, family: false } as const;
  return { actor, targets: [], params: {}, distances: {}, now: actor.stats.livedUntil, options };
}

/** Undefined for a way that needs no roll. */
function chanceOf(actor: ActorState, way: string): number | undefined {
  const spec = WAYS_OUT[way]?.check?.(alone(actor));
  if (!spec) return undefined;
  const { dice, bonus, udShift } = planCheck(modifiersFor(actor, spec));
  const chances = odds({ dice, bonus, ud: (spec.ud ?? UD.usual) + udShift });
  return sum(OUTCOMES.filter(succeeded).map((outcome) => chances[outcome]));
}

/** The row's `exits`, in which those that are rolled change places so that this actor's best chance comes first. */
export function exitsOf(actor: ActorState, status: StatusId): string[] {
  const ways = (STATUSES[status].exits ?? []).map((id) => ({ id, chance: chanceOf(actor, id) }));
  const rolled = ways.filter(({ chance }) => chance !== undefined).sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  return ways.map(({ id, chance }) => (chance === undefined ? id : (rolled.shift()?.id ?? id)));
}
