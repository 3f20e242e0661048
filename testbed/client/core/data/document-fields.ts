// The fields that core's own documents are made of.
import { deepClone, isId, randomID, type Data } from "../../../common/objects.ts";
import { Collection } from "../collection.ts";
import { configOf } from "../config.ts";
import type { Document } from "../documents/document.ts";
import { manifest } from "../environment.ts";
import { state } from "../state.ts";
import { fault } from "../strict.ts";
import type { FieldOptions } from "./field.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  type Schema,
} from "./fields.ts";
import { lightField } from "./map-fields.ts";
import type { DataModel, TypeDataModel } from "./model.ts";

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const optionalText = (initial: string | null | ((source: Data) => string) = null): StringField =>
  new StringField({ required: true, nullable: true, blank: false, initial });
export const number = (initial: number | null, options: FieldOptions = {}): NumberField =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const nameField = (): StringField => new StringField({ required: true, blank: false });
export const ownershipField = (): ObjectField => new ObjectField({ initial: { default: 0 } });

export class IdField extends StringField {
  constructor() {
    super({
      required: true,
      nullable: true,
      blank: false,
      initial: null,
      validate: isId,
      validationError: "must be 16 letters or digits",
    });
  }
  protected override cast(value: unknown): string | null {
    return super.cast(typeof value === "object" ? (value as Data)._id : value);
  }
}

/** Stores an id and exposes the world document that has it. */
export class ReferenceField extends IdField {
  constructor(readonly documentName: string) {
    super();
  }
  override initialize(id: unknown): () => Document | null {
    return () => state.collections.get(this.documentName)?.get(id as string) ?? null;
  }
}

export class SystemField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }
  modelFor(type: unknown): typeof TypeDataModel | undefined {
    return configOf(this.documentName).dataModels[String(type)];
  }
  protected override cast(value: unknown, siblings: Data): unknown {
    const plain = (value as Partial<DataModel>).toObject?.() ?? value;
    return this.modelFor(siblings.type)?.schema.clean(plain) ?? super.cast(plain, siblings);
  }
  protected override check(value: unknown, path: string, { type }: Data): undefined {
    this.modelFor(type)?.schema.assertValid(value, path);
    this.modelFor(type)?.validateJoint(value as Data);
  }
  override strayKeys(change: unknown, path: string, { type }: Data): string[] {
    return this.modelFor(type)?.schema.strayKeys(change, path, {}) ?? [];
  }
  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.modelFor(parent._source.type);
    if (!Model) return deepClone(value);
    const system = new Model(value as Data, { parent, built: true });
    const erased = Object.keys(Model.schema.fields).find(
      (name) => Reflect.get(system, name) === undefined && system._source[name] !== undefined,
    );
    if (erased) fault(`A class field of ${Model.name} erases "${erased}": use \`declare\`.`);
    parent._source.system = system._source;
    return system;
  }
}

export class EmbeddedField extends ArrayField {
  constructor(readonly documentName: string) {
    super(new DataField());
  }
  protected override cast(value: unknown): Data[] {
    const { documentClass } = configOf(this.documentName);
    return (super.cast(value) as Data[]).map((given) => {
      const child = given instanceof documentClass ? given.toObject() : given;
      return documentClass.buildSource({ ...child, _id: child._id ?? randomID() });
    });
  }
  /** Children that already exist keep their identity, and so their open sheets. */
  override initialize(value: unknown, parent: DataModel): Collection<Document> {
    const sources = value as Data[];
    const collection = (Reflect.get(parent, this.name ?? "") ?? new Collection()) as Collection<Document>;
    const existing = new Map(collection.entries());
    collection.clear();
    sources.forEach((source, index) => {
      let child = existing.get(source._id as string);
      if (child) child.adoptSource(source);
      else child = new (configOf(this.documentName).documentClass)(source, { parent, built: true });
      sources[index] = child._source;
      collection.set(child.id, child);
    });
    return collection;
  }
}

export function subtypeFields(documentName: string, hasBase = true): Schema {
  const choices = [...(hasBase ? ["base"] : []), ...Object.keys(manifest.documentTypes?.[documentName] ?? {})];
  const type = new StringField({ required: true, choices, initial: hasBase ? "base" : undefined });
  return { type, system: new SystemField(documentName) };
}

export function commonFields(): Schema {
  const texts = ["coreVersion", "systemId", "systemVersion", "lastModifiedBy", "compendiumSource", "duplicateSource"];
  const stats = Object.fromEntries(texts.map((name) => [name, optionalText()]));
  return {
    _id: new IdField(),
    flags: new ObjectField(),
    _stats: new SchemaField({ ...stats, createdTime: number(null), modifiedTime: number(null) }),
  };
}

/** The fields of a document that is listed in a sidebar directory. */
export function directoryFields(): Schema {
  return { ...commonFields(), name: nameField(), folder: new IdField(), sort: number(0), ownership: ownershipField() };
}

export function tokenAppearanceFields(): Schema {
  const bar = (attribute?: string): SchemaField => new SchemaField({ attribute: optionalText(attribute) });
  return {
    name: text(),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    disposition: number(-1, { choices: [-2, -1, 0, 1] }),
    displayName: number(0),
    displayBars: number(0),
    lockRotation: flag(),
    bar1: bar(manifest.primaryTokenAttribute),
    bar2: bar(manifest.secondaryTokenAttribute),
    sight: new SchemaField({ enabled: flag(), range: number(0) }),
    light: lightField(),
    texture: new SchemaField({ src: optionalText() }),
    flags: new ObjectField(),
  };
}
