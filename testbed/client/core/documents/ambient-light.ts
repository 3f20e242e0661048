import { flag, IdField, number, text } from "../data/document-fields.ts";
import { ObjectField, type Schema } from "../data/fields.ts";
import { levelsField, lightField, type LightData } from "../data/map-fields.ts";
import { generation } from "../environment.ts";
import { Document } from "./document.ts";

export class AmbientLightDocument extends Document {
  declare x: number;
  declare y: number;
  declare hidden: boolean;
  declare config: LightData;

  static override documentName = "AmbientLight";

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      ...(generation === 14 && { name: text() }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      ...levelsField(),
      rotation: number(0),
      walls: flag(true),
      vision: flag(),
      config: lightField(),
      hidden: flag(),
      flags: new ObjectField(),
    };
  }
}
