/** What a check against the cold costs. The `cold` hazard and a land's nights share it. */
import type { ActorState } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { highestLevel, type Moment } from "../statuses/row.ts";
import { CHILL } from "../statuses/states.ts";
import type { Change } from "./changes.ts";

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
  const cause = { source: "cold", level, until: since + level * CHILL.wearsOff };
  const changes: Change[] = [];
  if (level)
    changes.push({ kind: "gain", status: "chilled", cause, ...(chillOf(state) > 0 && { instead: "chilled" }) });
  else if (chillOf(state)) changes.push({ kind: "end", status: "chilled" });
  if (effort) changes.push({ kind: "lose", pool: "effort", amount: effort });
  if (stamina) changes.push({ kind: "lose", pool: "stamina", amount: stamina });
  return changes;
}

/** What a card's check comes to for someone as they are now, which may not be as they were when it was rolled. */
export function coldAsItLands(
  state: Pick<ActorState, "causes">,
  { resisted, faces }: Extract<Change, { kind: "cold" }>,
  { now, die }: Moment,
): Change[] {
  const { level } = coldCost(state, resisted);
  let stamina = 0;
  if (!resisted) for (let index = 0; index < level - 1; index++) stamina += faces[index] ?? die(CHILL.staminaDie);
  return coldChanges(state, { level, stamina }, now);
}
