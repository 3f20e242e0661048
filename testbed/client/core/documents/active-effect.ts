import { deepClone, getProperty, type Data } from "../../../common/objects.ts";
import { CONFIG } from "../config.ts";
import { commonFields, flag, nameField, number, optionalText, subtypeFields, text } from "../data/document-fields.ts";
import { HTMLField, SetField, type Schema } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { generation } from "../environment.ts";
import { i18n } from "../i18n.ts";
import { fault, forbid } from "../strict.ts";
import { Document } from "./document.ts";
import { fieldsOf13, fieldsOf14, upgradeEffect } from "./effect-schema.ts";
import type { User } from "./user.ts";

export class ActiveEffect extends Document {
  declare type: string;
  declare img: string | null;
  declare description: string;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare showIcon?: number;

  static override documentName = "ActiveEffect";

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      ...subtypeFields("ActiveEffect"),
      ...(generation === 13 ? fieldsOf13() : fieldsOf14()),
      name: nameField(),
      img: optionalText(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: optionalText(),
      tint: text("#ffffff"),
      statuses: new SetField(nameField()),
      sort: number(0),
    };
  }

  static override migrateData(source: Data): Data {
    const foreign = ["showIcon", "start", "system.changes", "duration.units"].find(
      (path) => getProperty(source, path) !== undefined,
    );
    if (generation === 14) upgradeEffect(source);
    else if (foreign) fault(`An effect has no "${foreign}" in this generation.`);
    return source;
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status id "${statusId}".`);
    if ("label" in status || "icon" in status)
      fault(`The status ${statusId} must use name and img, not label and icon.`);
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    if (statuses.length > 1 && !status._id)
      throw new Error(`The status ${statusId} implies others, so it needs an _id.`);
    return this._fromStatusEffect(
      statusId,
      { ...deepClone(status), name: i18n.localize(status.name), statuses },
      context,
    );
  }

  static async _fromStatusEffect(_statusId: string, data: Data, context: ModelContext): Promise<ActiveEffect> {
    return new this(data, context);
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
  get isTemporary(): boolean {
    const { seconds, rounds, turns, value, expiry } = this.duration;
    return generation === 13
      ? Boolean(seconds || rounds || turns || this.statuses.size)
      : Number.isFinite(value) || Boolean(expiry);
  }

  override prepareBaseData(): void {
    if (generation === 14) this.duration.value ??= Infinity;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (generation === 14 && this.isTemporary && CONFIG.ActiveEffect.expiryAction !== null) {
      fault("Core's expiry of timed effects is not modelled: set CONFIG.ActiveEffect.expiryAction to null.");
    }
    if (this.parent?.documentName === "Actor") this.updateSource({ transfer: false });
  }
}

forbid(
  "ActiveEffect",
  ActiveEffect.prototype,
  ["label", "icon", ...(generation === 14 ? ["changes"] : [])],
  "is deprecated",
);
