import { getProperty, type Data } from "../../../common/objects.ts";
import { DEFAULT_LEVEL, tokenActor } from "../../../common/world.ts";
import { CONFIG } from "../config.ts";
import { flag, IdField, number, text, tokenAppearanceFields } from "../data/document-fields.ts";
import { ObjectField, type Schema } from "../data/fields.ts";
import type { LightData } from "../data/map-fields.ts";
import { generation } from "../environment.ts";
import { game } from "../game.ts";
import type { Point } from "../grid.ts";
import { state } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import type { RegionDocument } from "./region.ts";
import type { Scene } from "./scene.ts";

interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  declare readonly parent: Scene | null;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare level?: string;
  declare light: LightData;
  declare hidden: boolean;
  declare disposition: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  static override documentName = "Token";

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      ...tokenAppearanceFields(),
      actorId: new IdField(),
      delta: new ObjectField(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      ...(generation === 14 && { level: text(DEFAULT_LEVEL._id) }),
      hidden: flag(),
    };
  }

  override prepareEmbeddedDocuments(): void {
    const stored = this.actorLink ? undefined : tokenActor(state.world, this._source);
    const [actor, { documentClass }] = [syntheticActors.get(this), CONFIG.Actor];
    if (!stored) syntheticActors.delete(this);
    else if (actor) actor.adoptSource(documentClass.buildSource(stored));
    else syntheticActors.set(this, new documentClass(stored, { parent: this }) as Actor);
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }
  get actor(): Actor | null {
    return this.actorLink ? this.baseActor : (syntheticActors.get(this) ?? null);
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  /** As with the canvas switched off. */
  get object(): null {
    return null;
  }
  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get regions(): Set<RegionDocument> {
    if (this.parent?.tokens.get(this.id) !== this) return new Set();
    return new Set(this.parent.regions.filter((region) => this.testInsideRegion(region)));
  }

  getSize(): { width: number; height: number } {
    const size = this.parent?.grid.size ?? 100;
    return { width: this.width * size, height: this.height * size };
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation }: Partial<Point> = {}): Point {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  /** However large a token is, its centre decides. */
  testInsideRegion(region: RegionDocument, position: Partial<Point> = {}): boolean {
    const onItsLevel = !region.levels?.size || region.levels.has(this.level ?? "");
    return onItsLevel && region.testPoint(this.getCenterPoint(position));
  }

  /** A deleted token leaves its fights. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.user.id) return;
    for (const { combatants } of game.combats)
      for (const combatant of combatants.filter(({ tokenId }) => tokenId === this.id)) void combatant.delete();
  }

  override getEmbeddedDocument(type: string, id: string): Document | undefined {
    const actor = syntheticActors.get(this);
    return type === "Actor" && actor?.id === id ? actor : undefined;
  }

  getBarAttribute(bar: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[bar].attribute ?? "";
    const found = getProperty(this.actor?.system, attribute);
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: true };
    const { value, max } = (found ?? {}) as Data;
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max), editable: true };
  }
}
