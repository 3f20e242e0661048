import { redrawCardsOf } from "../chat/card-element.ts";
import { isBeing } from "../platform/actors.ts";
import { isBeaten } from "../rules/combat/fallen.ts";

export class UmbralCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /**
   * Core counts a GM's mark and the dead. A beaten creature is worked out here and never stored, so healing or Undo
   * brings it back into the fight, and a GM's own mark is left alone.
   */
  override get isDefeated(): boolean {
    const { actor } = this;
    return super.isDefeated || (isBeing(actor) && isBeaten({ type: actor.type, stats: actor.system.storedStats() }));
  }
}

/** A foe's turn card lists its opponents by who is targeted and who is nearest. */
export function keepTurnCardInOrder(): void {
  const redraw = (): void => {
    const acting = game.user.isGM && game.combat?.combatant?.actor;
    if (acting) redrawCardsOf(acting.uuid);
  };
  for (const hook of ["targetToken", "updateToken"] as const) Hooks.on(hook, redraw);
}
