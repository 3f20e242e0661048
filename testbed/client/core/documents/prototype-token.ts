import type { Data } from "../../../common/objects.ts";
import { tokenAppearanceFields } from "../data/document-fields.ts";
import { SchemaField, type Schema } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return tokenAppearanceFields();
  }
}

export class PrototypeTokenField extends SchemaField {
  constructor() {
    super(tokenAppearanceFields());
  }

  override initialize(value: unknown, parent: DataModel): PrototypeToken {
    const token = new PrototypeToken(value as Data, { parent, built: true });
    parent._source.prototypeToken = token._source;
    return token;
  }
}
