import { isBeing } from "../platform/actors.ts";
import { translate } from "../platform/i18n.ts";
import { statusOf } from "../platform/status-effects.ts";
import { isSettled } from "../platform/store.ts";
import { followUp } from "../platform/upkeep.ts";
import { term } from "../rules/label.ts";

export class UmbralActiveEffect extends ActiveEffect {
  /** A status is stored under the name that its maker saw, and shown in the viewer's language. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const status = statusOf(this);
    if (!status) return;
    this.name = translate(term("Status", status));
    this.description = `<p>${foundry.utils.escapeHTML(translate(term("StatusHelp", status)))}</p>`;
  }

  private changed(options: object, userId: string): void {
    const bearer = this.parent instanceof Item ? this.parent.actor : this.parent;
    if (isBeing(bearer) && !isSettled(options)) void followUp(bearer, userId);
  }

  protected override _onCreate(...args: Parameters<ActiveEffect["_onCreate"]>): void {
    super._onCreate(...args);
    this.changed(args[1], args[2]);
  }

  protected override _onUpdate(...args: Parameters<ActiveEffect["_onUpdate"]>): void {
    super._onUpdate(...args);
    this.changed(args[1], args[2]);
  }

  protected override _onDelete(...args: Parameters<ActiveEffect["_onDelete"]>): void {
    super._onDelete(...args);
    this.changed(...args);
  }
}
