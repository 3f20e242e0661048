import { onRoundEnd, onTurnEnd, onTurnStart } from "../deeds/turn-cards.ts";
import { allowTreatment } from "../writer/upkeep.ts";

/** Foundry runs these on the active GM's client, and again whenever the tracker goes back and then forward. */
export class UmbralCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    if (!context.skipped) await onTurnStart(combatant, context.round);
  }

  protected override async _onEndTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onEndTurn(combatant, context);
    await onTurnEnd(combatant, context.round);
  }

  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    if (this.round)
      void allowTreatment(
        this.combatants.map(({ actor }) => actor),
        args[1],
      );
  }

  protected override async _onEndRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onEndRound(context);
    await onRoundEnd(this.combatants.contents, context.round);
  }
}
