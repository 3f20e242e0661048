import { expandObject, getProperty, type Data } from "../../../common/objects.ts";
import { canvas, type TokenPlaceable } from "../canvas.ts";
import type { Collection } from "../collection.ts";
import { CONFIG } from "../config.ts";
import { directoryFields, EmbeddedField, optionalText, subtypeFields } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { generation, manifest } from "../environment.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { fault } from "../strict.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Document } from "./document.ts";
import { applyChange, changesOf } from "./effect-changes.ts";
import type { Item } from "./item.ts";
import { PrototypeTokenField, type PrototypeToken } from "./prototype-token.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** On 14, the effect phases that each actor has been through since `prepareBaseData`. */
const completedPhases = new WeakMap<Actor, Set<string>>();

export class Actor extends Document {
  declare type: string;
  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subtypeFields("Actor", false),
      img: optionalText((source) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new PrototypeTokenField(),
      items: new EmbeddedField("Item"),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: object): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  get itemTypes(): Record<string, Item[]> {
    const types = Object.keys(manifest.documentTypes?.Item ?? {});
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    this.statuses ??= new Set();
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (generation === 13) return;
    completedPhases.set(this, new Set());
    this.overrides = {};
    this.statuses.clear();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (generation === 13) this.applyActiveEffects();
    else this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase?: string): void {
    if (generation === 13) {
      this.overrides = {};
      this.statuses.clear();
    } else {
      const completed = completedPhases.get(this);
      if (!phase) fault("Actor#applyActiveEffects needs its phase in this generation.");
      if (!completed || completed.has(phase))
        fault(`The ${phase} phase ran without super.prepareBaseData() before it.`);
      completed.add(phase);
    }
    const effects = this.appliedEffects;
    if (phase !== "final") for (const { statuses } of effects) statuses.forEach((status) => this.statuses.add(status));
    const changes = effects
      .flatMap(changesOf)
      .filter((change) => change.key && (generation === 13 || change.phase === phase));
    const applied = changes
      .sort((a, b) => a.priority - b.priority)
      .map((change) => [change.key, applyChange(this, change)]);
    Object.assign(this.overrides, expandObject(Object.fromEntries(applied)));
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<ActiveEffect | boolean | undefined> {
    const status = CONFIG.statusEffects.find((entry) => entry.id === id);
    if (!status) throw new Error(`Invalid status id "${id}".`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map((effect) => effect.id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const target = getProperty(this.system, attribute) as { value: number; max: number };
    const current = isBar ? target.value : Number(target);
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), target.max) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  getRollData(): Data {
    return this.system as Data;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked));
  }

  /** The token strip stands in for a drawn canvas. Without one, Foundry may find no active tokens. */
  getActiveTokens(linked = false, asDocuments = false): (TokenDocument | TokenPlaceable)[] {
    const documents = this.getDependentTokens({ linked });
    const placed = canvas.tokens.placeables.filter(({ document }) => documents.includes(document));
    return asDocuments ? placed.map(({ document }) => document) : placed;
  }

  async getTokenDocument(data: Data = {}, options: { parent?: Document } = {}): Promise<TokenDocument> {
    const token = new CONFIG.Token.documentClass({ ...this.prototypeToken.toObject(), actorId: this.id }, options);
    token.updateSource(data);
    return token as TokenDocument;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src ?? this.img } } });
  }
}
