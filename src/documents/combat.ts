import { firstFlags, followEnd, followTracker, turnsWalked } from "../deeds/turn-watch.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { allowTreatment } from "../writer/upkeep.ts";

export class UmbralCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Core's Skip Defeated is off until a GM finds it, and a fallen beast has nothing to do with a turn. */
  override get settings(): Combat["settings"] {
    const { resource = "", ...others } = super.settings;
    return { ...others, resource, skipDefeated: true };
  }

  protected override async _preCreate(...args: Parameters<Combat["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    if (!this.round) this.updateSource({ flags: { [SYSTEM_ID]: firstFlags() } });
    return undefined;
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changed, options] = args;
    // Core turns its events off when it only keeps the turn with the same fighter, after initiative is rolled.
    const reordered = "turnEvents" in options && options.turnEvents === false;
    if ("round" in changed || "turn" in changed) followTracker(this, reordered);
  }

  /** Core's hook for a change of turn comes after this, so modules find the last turn's ticks applied. */
  protected override async _onStartTurn(...args: Parameters<Combat["_onStartTurn"]>): Promise<void> {
    await super._onStartTurn(...args);
    await turnsWalked();
  }

  /** A fight that is ended just after a turn first gets that turn's ticks, which are noted on the Combat. */
  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    await turnsWalked();
    return undefined;
  }

  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    if (!this.round) return;
    void allowTreatment(
      this.combatants.map(({ actor }) => actor),
      args[1],
    );
    followEnd(this);
  }
}
