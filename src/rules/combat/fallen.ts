/** Who is out of a fight. */
import type { ActorState } from "../state.ts";
import { isLifeless } from "../statuses/active.ts";

/** A character at 0 Stamina keeps their turns, since each may bring them nearer to death. A creature is simply beaten. */
export function isBeaten({ type, stats }: Pick<ActorState, "type" | "stats">): boolean {
  return type === "creature" && stats.stamina.value <= 0;
}

export function isStanding(fighter: ActorState): boolean {
  return fighter.stats.stamina.value > 0 && !isLifeless(fighter);
}
