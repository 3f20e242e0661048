import type { Collection } from "../collection.ts";
import { EmbeddedField, flag, IdField, nameField, number } from "../data/document-fields.ts";
import { ArrayField, ObjectField, type Schema } from "../data/fields.ts";
import { type Color, ColorField, elevationRangeField, levelsField, ShapeField } from "../data/map-fields.ts";
import type { Point } from "../grid.ts";
import { covers, type Shape } from "../shapes.ts";
import { fault } from "../strict.ts";
import { Document } from "./document.ts";
import type { RegionBehavior } from "./region-behavior.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

export class RegionDocument extends Document {
  declare readonly parent: Scene | null;
  declare color: Color;
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number };
  declare levels?: Set<string>;
  declare visibility: number;
  declare behaviors: Collection<RegionBehavior>;

  static override documentName = "Region";

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      name: nameField(),
      color: new ColorField("#c9a227"),
      shapes: new ArrayField(new ShapeField()),
      elevation: elevationRangeField(),
      ...levelsField(),
      behaviors: new EmbeddedField("RegionBehavior"),
      visibility: number(0),
      locked: flag(),
      flags: new ObjectField(),
    };
  }

  override prepareBaseData(): void {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  get tokens(): Set<TokenDocument> {
    if (this.parent?.regions.get(this.id) !== this) return new Set();
    return new Set(this.parent.tokens.filter((token) => token.testInsideRegion(this)));
  }

  testPoint(point: Point): boolean {
    const { elevation = fault("Region#testPoint needs a point with an elevation.") } = point;
    return this.elevation.bottom <= elevation && elevation <= this.elevation.top && covers(this.shapes, point);
  }
}
