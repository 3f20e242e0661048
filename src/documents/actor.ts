import type { BeingModel } from "../data/being.ts";
import { isSource } from "../data/migrations.ts";
import type { TribeModel } from "../data/tribe.ts";
import { perform } from "../deeds/doors.ts";
import type { DeedOptions } from "../deeds/intent.ts";
import { confirmDeed } from "../dialogs/doors.ts";
import { floatNumber } from "../map/floating-numbers.ts";
import { beingsAmong, isBeing } from "../platform/actors.ts";
import { callHook } from "../platform/hooks.ts";
import { explaining, notify } from "../platform/i18n.ts";
import { worldChanged } from "../platform/revision.ts";
import { readCauses, statusOf } from "../platform/status-effects.ts";
import { isIdleParty, isTribe, membersOf, tribeOf, withMembers } from "../platform/tribes.ts";
import { poolsBefore } from "../rules/changes/settle.ts";
import { customDice } from "../rules/hazards/index.ts";
import { label, refuse, term } from "../rules/label.ts";
import { activeStatuses, causesOf } from "../rules/statuses/active.ts";
import { isRemovable } from "../rules/statuses/causes.ts";
import { isStatus } from "../rules/statuses/table.ts";
import { quoted } from "../rules/typed-input.ts";
import { ACTIVITIES, isOneOf, POOLS } from "../rules/vocabulary.ts";
import { showChangesTo } from "../sheets/refresh.ts";
import type { EditHint } from "../writer/desk.ts";
import { onWriter } from "../writer/queue.ts";
import { isSettled, settled } from "../writer/settled.ts";
import { tendTies } from "../writer/ties.ts";
import { catchUp, followUp } from "../writer/upkeep.ts";
import { actorDefaults, freshStart, keepPoolsInRange } from "./actor-defaults.ts";
import type { CardMessage } from "./chat-message.ts";
import { keepTokensPools } from "./own-life.ts";
import { renameTokens } from "./token-names.ts";
import { mayChangeMembers, mayDelete } from "./tribe-members.ts";

/** A character or a creature. */
export type Being = UmbralActor & { type: "character" | "creature"; system: BeingModel };

export type Tribe = UmbralActor & { type: "tribe"; system: TribeModel };

type Posted = Promise<CardMessage | null>;

type Hint = EditHint & { oldName?: string };

/** Travels with an update, for the writer. By actor id, because a batch of updates shares its options. */
interface Hinted {
  umbralHints?: Record<string, Hint>;
}

function hintsIn(options: object & Hinted): Record<string, Hint> {
  return (options.umbralHints ??= {});
}

async function mayChangeFamily(being: Being, changes: unknown): Promise<boolean> {
  const problem = isSource(changes) && (await import("../platform/kin.ts")).whyNotFamily(being, changes);
  if (problem) notify("error", problem);
  return !problem;
}

/** Core redraws the sidebar for a new name or folder, and knows nothing of a party's leaving or coming home. */
function redrawDirectory(): void {
  game.actors.initializeTree();
  void ui.actors?.render();
}

export class UmbralActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Stamina as this client last showed it. An update says only what it is now. */
  declare shownStamina: number | undefined;

  /** Does any deed by its id. Resolves to its card, or to null when it is cancelled or refused. */
  perform(deed: string, options: DeedOptions = {}): Posted {
    if (isBeing(this)) return perform(deed, this, options, confirmDeed);
    return explaining(() => refuse("UMBRAL.Refusal.NotTarget"));
  }

  rollCheck(options: DeedOptions = {}): Posted {
    return this.perform("check", options);
  }

  rollUnarmed(options: DeedOptions = {}): Posted {
    return this.perform("attack", { ...options, item: undefined });
  }

  performActivity(activity: string, options: DeedOptions = {}): Posted {
    if (isOneOf(ACTIVITIES, activity)) return this.perform(activity, options);
    return explaining(() => refuse("UMBRAL.Refusal.Unknown", { value: quoted(activity) }));
  }

  rollOpposed(options: DeedOptions = {}): Posted {
    return this.perform("opposed", options);
  }

  addCondition(status: string, options: DeedOptions = {}): Posted {
    return this.perform("afflict", { dialog: false, ...options, status });
  }

  sufferHazard(hazard: string, options: DeedOptions = {}): Posted {
    return this.perform("hazard", {
      ...options,
      ...customDice(hazard, options),
      target: options.target ?? this,
      hazard,
    });
  }

  applyDamage(amount: number, options: DeedOptions = {}): Posted {
    return this.perform("damage", { dialog: false, ...options, amount });
  }

  heal(amount: number, options: DeedOptions = {}): Posted {
    return this.perform("heal", { dialog: false, ...options, amount });
  }

  spendEffort(amount: number, options: DeedOptions = {}): Posted {
    return this.perform("spendEffort", { dialog: false, ...options, amount });
  }

  spendMagic(amount: number, options: DeedOptions = {}): Posted {
    return this.perform("spendMagic", { dialog: false, ...options, amount });
  }

  /** A status that follows a pool would only come back, so taking it off is refused with the reason. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (isStatus(statusId) && !options.active && this.statuses.has(statusId)) {
      const causes = causesOf({ causes: readCauses(this) }, statusId);
      const followed = causes.length > 0 && !causes.some((cause) => isRemovable(statusId, cause));
      if (followed)
        return void notify(
          "warn",
          label("UMBRAL.Refusal.Follows", {
            status: term("Status", statusId, isBeing(this) ? this.system.sex : undefined),
          }),
        );
    }
    // Core would take an inherited effect that does not count for the status being on.
    const unused = this.effects.find((effect) => statusOf(effect) === statusId && effect.isAnothers);
    if (options.active !== false) await unused?.delete(settled());
    const result = await super.toggleStatusEffect(statusId, options);
    // On the writer's own client, this waits for whatever follows from the change.
    await onWriter(() => Promise.resolve(), game.user.id);
    return result;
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
    const allowed = callHook("modifyTokenAttribute", { attribute, value, isDelta, isBar }, update, this);
    return allowed ? this.updateNumber(update, isDelta ? value : undefined) : this;
  }

  /** `by` says that the number was typed as a move, which then still moves it after an earlier card is undone. */
  updateNumber(update: Record<string, number>, by?: number): Promise<this | undefined> {
    const options = {};
    const moves =
      by === undefined ? [] : Object.keys(update).map((key) => ({ path: key.replace(/^system\./, ""), by }));
    hintsIn(options)[this.id ?? ""] = { moves };
    return this.update(update, options);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    worldChanged();
    if (!isBeing(this)) return;
    this.shownStamina ??= this.system.stored.stamina.value;
    for (const status of activeStatuses({ causes: readCauses(this) }).keys()) this.statuses.add(status);
  }

  /** Leaves a party that is home out of the sidebar. */
  override get visible(): boolean {
    return super.visible && !(isTribe(this) && isIdleParty(this));
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    this.updateSource(actorDefaults(this, args[0]));
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options] = args;
    if (changes.name && changes.name !== this.name) this.beforeRename(changes, options);
    if (changes.system && isBeing(this)) await keepTokensPools(this, changes.system);
    if (!changes.system || isSettled(options)) return undefined;
    if (isTribe(this) && !mayChangeMembers(this, changes.system)) return false;
    // Foundry's Import Data replaces the whole actor.
    if (options.recursive === false && "ledger" in changes.system)
      Object.assign(changes.system, freshStart(changes.system));
    else if (isBeing(this) && "family" in changes.system && !(await mayChangeFamily(this, changes.system.family)))
      return false;
    else await catchUp(this.affectedBy(changes.system));
    if (!isBeing(this)) return undefined;
    keepPoolsInRange(this, changes);
    const [hints, id] = [hintsIn(options), this.id ?? ""];
    hints[id] = { ...hints[id], before: poolsBefore({ stats: this.system.stored }) };
    return undefined;
  }

  protected override async _preDelete(...args: Parameters<Actor["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    return isTribe(this) && !mayDelete(this) ? false : undefined;
  }

  private beforeRename(changes: { name?: unknown }, options: object): void {
    const [hints, id, path] = [hintsIn(options), this.id ?? "", "prototypeToken.name"];
    hints[id] = { ...hints[id], oldName: this.name };
    const tokenName = foundry.utils.getProperty(changes, path) ?? this.prototypeToken.name;
    if (!this.isToken && tokenName === this.name) foundry.utils.setProperty(changes, path, changes.name);
  }

  /** Those whose time so far must be counted before this change. Whoever goes without leaves more for the others. */
  private affectedBy(changes: object): Being[] {
    const tribe = isTribe(this) ? this : isBeing(this) && "without" in changes ? tribeOf(this) : undefined;
    return tribe ? membersOf(tribe) : beingsAmong([this]);
  }

  protected override _onCreate(...args: Parameters<Actor["_onCreate"]>): void {
    super._onCreate(...args);
    worldChanged();
    showChangesTo(this);
    if (isBeing(this) || isTribe(this)) void followUp(withMembers(this), args[2]);
    if (isBeing(this)) void tendTies(args[2], this);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, options, userId] = args;
    showChangesTo(this);
    if (isTribe(this) && this.system.partyOf && changes.system) redrawDirectory();
    const oldName = "name" in changes && userId === game.user.id && hintsIn(options)[this.id ?? ""]?.oldName;
    if (oldName) void renameTokens(this, oldName);
    const edited = (changes.system || "ownership" in changes) && !isSettled(options);
    // A token's first Stamina of its own may leave it down for reasons of its own.
    const parted = !!changes.system && "stamina" in changes.system && this.effects.some((effect) => effect.isAnothers);
    if ((edited || parted) && (isBeing(this) || isTribe(this)))
      void followUp(withMembers(this), userId, hintsIn(options)[this.id ?? ""]);
    if (!isBeing(this) || !changes.system) return;
    if ("family" in changes.system) void tendTies(userId, isSettled(options) ? undefined : this);
    const { value } = this.system.stored.stamina;
    if ("stamina" in changes.system) floatNumber(this, value - (this.shownStamina ?? value));
    this.shownStamina = value;
  }

  protected override _onDelete(...args: Parameters<Actor["_onDelete"]>): void {
    super._onDelete(...args);
    worldChanged();
    if (isBeing(this)) void tendTies(args[1]);
    showChangesTo(this);
  }
}
