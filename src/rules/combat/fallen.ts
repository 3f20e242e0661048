/** Who is out of a fight. */
import type { ActorState } from "../state.ts";

type Fighting = Pick<ActorState, "type" | "stats">;

export function isDown({ stats }: Pick<Fighting, "stats">): boolean {
  return stats.stamina.value <= 0;
}

/** A character at 0 Stamina keeps their turns, since each may bring them nearer to death. A creature is simply beaten. */
export function isBeaten(fighter: Fighting): boolean {
  return fighter.type === "creature" && isDown(fighter);
}
