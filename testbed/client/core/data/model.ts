import { applyDiff, deepClone, diffBetween, expandObject, type Data } from "../../../common/objects.ts";
import { fault } from "../strict.ts";
import { type DataField, SchemaField, type Schema } from "./fields.ts";
import { decodeOperators, encodeOperators } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The data is the parent's own source, which has just been migrated, cleaned and validated. */
  built?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Subclasses must `declare` their fields: a class field would run after this constructor and erase the value. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    const source = context.built
      ? data
      : new.target.buildSource(data instanceof DataModel ? data.toObject() : expandObject(data));
    Object.defineProperty(this, "_source", { value: source, writable: true });
    this._initialize();
  }

  static defineSchema(): Schema {
    return fault(`${this.name} must define its own schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static validateJoint(_source: Data): void {}

  static migrate(data: Data, _type?: unknown): Data {
    return this.migrateData(data) ?? fault(`${this.name}.migrateData must return its argument.`);
  }

  /** Migrates, cleans and validates a whole source. */
  static buildSource(data: Data): Data {
    const source = this.schema.clean(this.migrate(deepClone(data))) as Data;
    this.schema.assertValid(source, this.name, source);
    this.validateJoint(source);
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  _initialize(): void {
    const { fields } = this.schema;
    for (const name in fields) {
      const value = (fields[name] as DataField).initialize(this._source[name], this);
      if (typeof value === "function") Object.defineProperty(this, name, { get: () => value(), configurable: true });
      else (this as unknown as Data)[name] = value;
    }
  }

  reset(): void {
    this._initialize();
  }

  /** The source that some changes would lead to, sharing what they leave alone with the present one. Throws if it is invalid. */
  previewSource(changes: Data, { recursive = true }: Data = {}): Data {
    const model = this.constructor as typeof DataModel;
    const migrated = encodeOperators(model.migrate(expandObject(changes), this._source.type));
    const strays = this.schema.strayKeys(migrated, model.name, this._source);
    if (strays.length) fault(`The update has keys outside the schema: ${strays.join(", ")}.`);
    // What the changes do not name is valid already, unless a new type brings another schema.
    const named = Object.keys(migrated).map((key) => key.replace(/^[-=]=/, ""));
    const touched = Object.entries(this.schema.fields).filter(
      ([name]) => named.includes(name) || named.includes("type"),
    );
    const source = { ...this._source };
    for (const [name] of touched) source[name] = recursive || !(name in migrated) ? deepClone(source[name]) : undefined;
    applyDiff(source, migrated);
    for (const [name, field] of touched) source[name] = field.clean(source[name], source);
    for (const [name, field] of touched) field.assertValid(source[name], `${model.name}.${name}`, source);
    model.validateJoint(source);
    return source;
  }

  validate({ changes = {} }: { changes?: Data } & Data = {}): boolean {
    return Boolean(this.previewSource(changes));
  }

  updateSource(changes: Data = {}, { dryRun = false, recursive = true } = {}): Data {
    const source = this.previewSource(changes, { recursive });
    const diff = diffBetween(this._source, source);
    if (!dryRun) {
      // In place, because a parent's source holds this same object.
      Object.assign(this._source, source);
      this._initialize();
    }
    return decodeOperators(diff);
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const current = Object.keys(this.schema.fields).map((name): unknown[] => [name, Reflect.get(this, name)]);
    const plain = (_: string, value: unknown): unknown => (value instanceof Set ? [...value] : value);
    const system: unknown = Reflect.get(this, "system");
    if (system instanceof DataModel) current.push(["system", system.toObject(false)]);
    return JSON.parse(JSON.stringify(Object.fromEntries(current), plain)) as Data;
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  /** Named, so that a field's path starts at the document and can serve as an input's name. */
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
