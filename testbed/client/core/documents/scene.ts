import type { Data } from "../../../common/objects.ts";
import { refreshCanvas } from "../canvas.ts";
import type { Collection } from "../collection.ts";
import { directoryFields, EmbeddedField, flag, IdField, number, optionalText, text } from "../data/document-fields.ts";
import { SchemaField, type Schema } from "../data/fields.ts";
import { type Color, ColorField, GridField } from "../data/map-fields.ts";
import { generation, manifest } from "../environment.ts";
import { game } from "../game.ts";
import type { Grid } from "../grid.ts";
import { state } from "../state.ts";
import { forbid } from "../strict.ts";
import type { AmbientLightDocument } from "./ambient-light.ts";
import { Document } from "./document.ts";
import { type Level, LevelsField } from "./level.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";

type Dimensions = Record<
  "width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight" | "size" | "distance" | "distancePixels",
  number
>;

/** 14 keeps the picture on a Level, and drops one that is given in the shape of 13. */
const backgroundFields = (): Schema =>
  generation === 13
    ? { background: new SchemaField({ src: optionalText() }), backgroundColor: new ColorField("#999999") }
    : { levels: new LevelsField(), initialLevel: new IdField() };

export class Scene extends Document {
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare background: { src: string | null };
  declare backgroundColor: Color | null;
  declare levels?: Collection<Level>;
  declare tokens: Collection<TokenDocument>;
  declare regions: Collection<RegionDocument>;
  declare lights: Collection<AmbientLightDocument>;

  static override documentName = "Scene";

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = manifest.grid ?? {};
    const grid = new GridField({
      type: number(type),
      size: number(100, { integer: true, min: 20 }),
      distance: number(distance, { positive: true }),
      units: text(units),
      color: text("#000000"),
      alpha: number(0.2, { min: 0, max: 1 }),
    });
    return {
      ...directoryFields(),
      active: flag(),
      navigation: flag(true),
      thumb: optionalText(),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      tokenVision: flag(true),
      grid,
      ...backgroundFields(),
      tokens: new EmbeddedField("Token"),
      regions: new EmbeddedField("Region"),
      lights: new EmbeddedField("AmbientLight"),
    };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  /** Coordinates count from the corner of the padding, which is a whole number of squares wide. */
  get dimensions(): Dimensions {
    const { size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    const whole = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    const picture = { sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
    return { ...whole, ...picture, size, distance, distancePixels: size / distance };
  }

  async view(): Promise<this> {
    state.viewedSceneId = this.id;
    refreshCanvas();
    return this;
  }

  async activate(): Promise<this> {
    const updates: Data[] = game.scenes.map((scene) => ({ _id: scene.id, active: scene === this }));
    await Scene.updateDocuments(updates);
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active !== true) return;
    state.viewedSceneId = null;
    refreshCanvas();
  }
}

if (generation === 14) forbid("Scene", Scene.prototype, ["background", "backgroundColor"], "has moved to its Levels");
