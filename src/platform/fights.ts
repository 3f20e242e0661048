/** Where an actor stands in the running combats. */
import type { Being } from "../documents/actor.ts";
import { beingsAmong } from "./actors.ts";

export function turnKey(combatant: Combatant.Implementation, round: number): string {
  return `${combatant.id}-${round}`;
}

export function combatOf({ uuid }: Being): Combat.Implementation | undefined {
  return game.combats.find((combat) => combat.started && combat.combatants.some(({ actor }) => actor?.uuid === uuid));
}

/** Names the turn in progress, if it is this actor's. */
export function turnOf(actor: Being, combat: Combat.Implementation | undefined): string | undefined {
  const acting = combat?.combatant;
  return acting?.actor?.uuid === actor.uuid ? turnKey(acting, combat?.round ?? 0) : undefined;
}

/** Everyone else who is in sight and still in the fight, friend or foe, in turn order. */
export function fellowFighters(actor: Being): Being[] {
  const standing = combatOf(actor)?.turns.filter(({ hidden, isDefeated }) => !hidden && !isDefeated) ?? [];
  return beingsAmong(standing.map((combatant) => combatant.actor)).filter(({ uuid }) => uuid !== actor.uuid);
}
