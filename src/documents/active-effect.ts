import { causeSchema } from "../data/changes.ts";
import { isSource, migrate, type Source } from "../data/migrations.ts";
import { parseEach } from "../data/parse.ts";
import { isBeing, sexOf } from "../platform/actors.ts";
import { occasionOf, stateOf } from "../platform/gather.ts";
import { translate } from "../platform/i18n.ts";
import { statusEffectData, statusOf } from "../platform/status-effects.ts";
import { iconPath, SYSTEM_ID } from "../platform/system.ts";
import { term } from "../rules/label.ts";
import { causesOf } from "../rules/statuses/active.ts";
import { addCause } from "../rules/statuses/causes.ts";
import type { Cause } from "../rules/statuses/row.ts";
import { STATUSES } from "../rules/statuses/table.ts";
import { showChangesTo } from "../sheets/refresh.ts";
import { pairUp, releasePartners } from "../writer/pairing.ts";
import { isSettled } from "../writer/settled.ts";
import { catchUp, followUp } from "../writer/upkeep.ts";
import { isCollapse, isOnlyInherited } from "./own-life.ts";

export class UmbralActiveEffect extends ActiveEffect {
  static override migrateData(source: Source): Source {
    const flags = isSource(source.flags) && source.flags[SYSTEM_ID];
    if (isSource(flags)) migrate("effect", flags);
    return super.migrateData(source);
  }

  /** Why the status is on. Any owner can edit an effect's flags, so malformed causes are left out. */
  get causes(): Cause[] {
    const causes = parseEach(causeSchema, this._source.flags[SYSTEM_ID]?.causes);
    return isOnlyInherited(this) ? causes.filter((cause) => !isCollapse(statusOf(this), cause)) : causes;
  }

  /** The sidebar's wolf has collapsed, and this is its token, which has not. */
  get isAnothers(): boolean {
    return !!statusOf(this) && isOnlyInherited(this) && !this.causes.length;
  }

  /** A status is stored under the name that its maker saw, and shown in the viewer's language. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const status = statusOf(this);
    if (!status) return;
    const sex = sexOf(this.parent);
    this.name = translate(term("Status", status, sex));
    if (STATUSES[status].homemade) this.img = iconPath(STATUSES[status].icon);
    this.description = `<p>${foundry.utils.escapeHTML(translate(term("StatusHelp", status, sex)))}</p>`;
  }

  /** An item that is put away does nothing. */
  override get isSuppressed(): boolean {
    const stowed = this.parent instanceof Item && "equipped" in this.parent.system && !this.parent.system.equipped;
    return stowed || this.isAnothers || super.isSuppressed;
  }

  /** A bare toggle, from the token HUD or a macro, gets the details that the condition's row gives. */
  protected override async _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const status = statusOf(this);
    if (!status || !isBeing(this.parent) || this.causes.length) return undefined;
    await catchUp([this.parent]);
    const draft = { ...stateOf(this.parent), causes: {} };
    addCause(draft, status, {}, occasionOf(foundry.utils.randomID()));
    const { _id, duration, ...data } = statusEffectData(status, causesOf(draft, status));
    this.updateSource(data);
    return undefined;
  }

  protected override async _preDelete(...args: Parameters<ActiveEffect["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    if (statusOf(this) && isBeing(this.parent) && !isSettled(args[0])) await catchUp([this.parent]);
    return undefined;
  }

  private release(options: object, userId: string): void {
    const status = statusOf(this);
    if (status && isBeing(this.parent) && !isSettled(options) && this.causes.some(({ partner }) => partner))
      void releasePartners(this.parent, status, userId);
  }

  private changed(options: object, userId: string): void {
    const bearer = this.parent instanceof Item ? this.parent.actor : this.parent;
    if (!isBeing(bearer)) return;
    showChangesTo(bearer);
    if (!isSettled(options)) void followUp([bearer], userId);
  }

  protected override _onCreate(...args: Parameters<ActiveEffect["_onCreate"]>): void {
    super._onCreate(...args);
    this.changed(args[1], args[2]);
    const status = statusOf(this);
    if (status && STATUSES[status].paired && isBeing(this.parent) && !isSettled(args[1]))
      void pairUp(this.parent, status, args[2]);
  }

  protected override _onUpdate(...args: Parameters<ActiveEffect["_onUpdate"]>): void {
    super._onUpdate(...args);
    if (args[0].disabled) this.release(args[1], args[2]);
    this.changed(args[1], args[2]);
  }

  protected override _onDelete(...args: Parameters<ActiveEffect["_onDelete"]>): void {
    super._onDelete(...args);
    this.changed(args[0], args[1]);
    this.release(args[0], args[1]);
  }
}
