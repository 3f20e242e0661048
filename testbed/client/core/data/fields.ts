import { deepClone, isPlain, type Data } from "../../../common/objects.ts";
import { DataField, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";

export { DataField };
export type Schema = Record<string, DataField>;

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }
  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }
  protected override cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const { min = -Infinity, max = Infinity, integer } = this.options;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }
  protected override check(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.options.positive && Number(value) <= 0 ? "must be a positive number" : this.checkChoice(value);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }
  protected override emptyValue(): unknown {
    return this.options.blank ? "" : super.emptyValue();
  }
  protected override cast(value: unknown): string | null {
    const text = this.options.trim ? String(value).trim() : String(value);
    return !text && !this.options.blank && this.nullable ? null : text;
  }
  protected override check(value: unknown): string | undefined {
    if (value !== "") return this.checkChoice(value);
    return this.options.blank ? undefined : "may not be a blank string";
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
  protected override emptyValue(): unknown {
    return {};
  }
  protected override cast(value: unknown, _siblings: Data): unknown {
    return isPlain(value) ? deepClone(value) : {};
  }
}

/** An object with any keys, whose values are all of one field. */
export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = element;
  }
  protected override cast(value: unknown): Data {
    const members = Object.entries(isPlain(value) ? value : {});
    return Object.fromEntries(members.map(([key, member]) => [key, this.element.clean(member)]));
  }
  protected override check(value: unknown, path: string): undefined {
    for (const [key, member] of Object.entries(value as Data)) this.element.assertValid(member, `${path}.${key}`);
  }
  override strayKeys(change: unknown, path: string): string[] {
    return Object.entries(change ?? {}).flatMap(([key, member]) =>
      this.element.strayKeys(member, `${path}.${key}`, {}),
    );
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ required: true, ...options });
    this.element = element;
  }
  protected override emptyValue(): unknown {
    return [];
  }
  /** An object with numeric keys, as a form submits it, becomes the whole array. */
  protected override cast(value: unknown): unknown[] {
    const members = isPlain(value) ? Object.assign([], value) : value instanceof Set ? value : [value].flat();
    return Array.from(members as Iterable<unknown>, (member) => this.element.clean(member));
  }
  protected override check(value: unknown, path: string): undefined {
    (value as unknown[]).forEach((member, index) => this.element.assertValid(member, `${path}.${index}`));
  }
  override strayKeys(change: unknown, path: string): string[] {
    return Object.entries(change ?? {}).flatMap(([key, member]) =>
      this.element.strayKeys(member, `${path}.${key}`, {}),
    );
  }
  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((member) => this.element.initialize(member, model)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super({ required: true, ...options });
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }
  getField(path: string): DataField | undefined {
    const [first = "", ...rest] = path.split(".");
    const field = this.fields[first];
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }
  protected override emptyValue(): unknown {
    return {};
  }
  protected override cast(value: unknown): Data {
    const given = (typeof value === "object" ? value : {}) as Data;
    const cleaned: Data = {};
    // A field sees those before it as cleaned, and those after it as given.
    const siblings = { ...given };
    for (const name in this.fields) {
      cleaned[name] = siblings[name] = (this.fields[name] as DataField).clean(given[name], siblings);
    }
    return cleaned;
  }
  protected override check(value: unknown, path: string): undefined {
    const data = value as Data;
    for (const name in this.fields) (this.fields[name] as DataField).assertValid(data[name], `${path}.${name}`, data);
  }
  override strayKeys(change: unknown, path: string, source: Data): string[] {
    return Object.entries(isPlain(change) ? change : {}).flatMap(([key, inner]) => {
      if (key.startsWith("-=")) return [];
      return this.fields[key.replace(/^==/, "")]?.strayKeys(inner, `${path}.${key}`, source) ?? [`${path}.${key}`];
    });
  }
  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlain(value)) return value;
    const exposed: Data = {};
    for (const name in this.fields) exposed[name] = (this.fields[name] as DataField).initialize(value[name], model);
    return exposed;
  }
}
