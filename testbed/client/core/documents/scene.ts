import type { Data } from "../../../common/objects.ts";
import type { Collection } from "../collection.ts";
import { directoryFields, EmbeddedField, flag, number, text } from "../data/document-fields.ts";
import { SchemaField, type Schema } from "../data/fields.ts";
import { manifest } from "../environment.ts";
import { game } from "../game.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

export class Scene extends Document {
  declare active: boolean;
  declare grid: { size: number; distance: number; units: string };
  declare tokens: Collection<TokenDocument>;

  static override documentName = "Scene";

  static override defineSchema(): Schema {
    const { distance = 1, units = "" } = manifest.grid ?? {};
    const grid = new SchemaField({
      type: number(1),
      size: number(100),
      distance: number(distance),
      units: text(units),
    });
    return { ...directoryFields(), active: flag(), grid, tokens: new EmbeddedField("Token") };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  async activate(): Promise<this> {
    const updates: Data[] = game.scenes.map((scene) => ({ _id: scene.id, active: scene === this }));
    await Scene.updateDocuments(updates);
    return this;
  }
}
