import { redrawCards } from "../chat/card-element.ts";
import { type DeedOptions, perform } from "../chat/perform.ts";
import { actorDefaults, keepPoolsInRange } from "../data/actor-defaults.ts";
import type { BeingModel } from "../data/being.ts";
import { isBeing } from "../platform/actors.ts";
import { explaining } from "../platform/i18n.ts";
import { readCauses } from "../platform/status-effects.ts";
import { isSettled } from "../platform/store.ts";
import { followUp } from "../platform/upkeep.ts";
import { refuse } from "../rules/label.ts";
import { type PoolsBefore, poolsBefore } from "../rules/settle.ts";
import { activeStatuses } from "../rules/statuses/active.ts";
import { isOneOf, POOLS } from "../rules/vocabulary.ts";
import type { CardMessage } from "./chat-message.ts";

/** A character or a creature. */
export type Being = UmbralActor & { type: "character" | "creature"; system: BeingModel };

type Posted = Promise<CardMessage | null>;

/** Travels with an update, so that the writer can tell how the pools moved. */
interface PoolOptions {
  umbralPoolsBefore?: PoolsBefore;
}

export class UmbralActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Does any deed by its id. Resolves to its card, or to null when it is cancelled or refused. */
  perform(deed: string, options: DeedOptions = {}): Posted {
    if (isBeing(this)) return perform(deed, this, options);
    return explaining(() => refuse("UMBRAL.Refusal.NotTarget"));
  }

  rollCheck(options: DeedOptions = {}): Posted {
    return this.perform("check", options);
  }

  rollUnarmed(options: DeedOptions = {}): Posted {
    return this.perform("attack", { ...options, item: undefined });
  }

  applyDamage(amount: number): Posted {
    return this.changeBy("damage", amount);
  }

  heal(amount: number): Posted {
    return this.changeBy("heal", amount);
  }

  spendEffort(amount: number): Posted {
    return this.changeBy("spendEffort", amount);
  }

  spendMagic(amount: number): Posted {
    return this.changeBy("spendMagic", amount);
  }

  private changeBy(deed: string, amount: number): Posted {
    return this.perform(deed, { amount, dialog: false, visibility: this.hasPlayerOwner ? "public" : "gm" });
  }

  /** Core stops a bar at 0, but pools go below it. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const pool = attribute.replace(/\.value$/, "");
    if (!isBeing(this) || !isOneOf(POOLS, pool)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const update = { [`system.${pool}.value`]: Math.round(isDelta ? this.system[pool].value + value : value) };
    const allowed = (Hooks.call as (...args: unknown[]) => boolean)(
      "modifyTokenAttribute",
      { attribute, value, isDelta, isBar },
      update,
      this,
    );
    return allowed ? this.update(update as Actor.UpdateData) : this;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (isBeing(this))
      for (const status of activeStatuses({ causes: readCauses(this) }).keys()) this.statuses.add(status);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    this.updateSource(actorDefaults(this, args[0]));
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options] = args;
    if (isBeing(this) && changes.system && !isSettled(options)) {
      keepPoolsInRange(this, changes);
      (options as PoolOptions).umbralPoolsBefore = poolsBefore({ fields: this.system.stored });
    }
    return undefined;
  }

  protected override _onCreate(...args: Parameters<Actor["_onCreate"]>): void {
    super._onCreate(...args);
    if (isBeing(this)) void followUp(this, args[2]);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, options, userId] = args;
    void redrawCards(this.uuid);
    if (isBeing(this) && changes.system && !isSettled(options))
      void followUp(this, userId, (options as PoolOptions).umbralPoolsBefore);
  }

  protected override _onDelete(...args: Parameters<Actor["_onDelete"]>): void {
    super._onDelete(...args);
    void redrawCards(this.uuid);
  }
}
