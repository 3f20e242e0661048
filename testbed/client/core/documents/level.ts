import { EmbeddedField, IdField, nameField, optionalText } from "../data/document-fields.ts";
import type { Data } from "../../../common/objects.ts";
import { DEFAULT_LEVEL } from "../../../common/world.ts";
import { ObjectField, SchemaField, type Schema } from "../data/fields.ts";
import { type Color, ColorField, elevationRangeField } from "../data/map-fields.ts";
import { Document } from "./document.ts";

/** One floor of a scene, on 14. */
export class Level extends Document {
  declare elevation: { bottom: number | null; top: number | null; base: number };
  declare background: { src: string | null; color: Color | null };

  static override documentName = "Level";

  static override defineSchema(): Schema {
    const background = new SchemaField({ src: optionalText(), color: new ColorField("#999999") });
    const elevation = elevationRangeField(0, 20);
    return { _id: new IdField(), name: nameField(), elevation, background, flags: new ObjectField() };
  }

  override prepareBaseData(): void {
    this.elevation.base = this.elevation.bottom ?? 0;
  }
}

/** A scene that is given no Level gets a bare one. */
export class LevelsField extends EmbeddedField {
  constructor() {
    super("Level");
  }
  protected override cast(value: unknown): Data[] {
    const levels = super.cast(value);
    return levels.length ? levels : super.cast([DEFAULT_LEVEL]);
  }
}
