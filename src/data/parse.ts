/**
 * Reads data that anybody may have written: a card, an effect's flags, a receipt, or what a hook hands back.
 *
 * A data model would clamp −5 damage to 0, and would hide a whole message or actor over one bad value. So such data is
 * stored as plain objects, and read here against a schema of ordinary fields. What does not fit is left out.
 */
import type { DataOf, ListOf, NumberOf, Schema, TextOf } from "./fields.ts";
import { isSource } from "./migrations.ts";

const { AnyField, ArrayField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

type Field = foundry.data.fields.DataField.Any;
type ValueOf<F extends Field> = DataOf<{ value: F }>["value"];
export type FieldOf<T> = foundry.data.fields.DataField<object, T, T, T>;

/** A schema is a function, because a field can belong to only one parent. */
export type Parsed<S extends () => Field> = ValueOf<ReturnType<S>>;

/** With optional keys spelled out, so that `Agree` notices one that either side lacks. */
export type Spelled<T> = T extends (infer Member)[]
  ? Spelled<Member>[]
  : T extends object
    ? { [K in keyof T & string]: Spelled<T[K]> }
    : T;

const PRESENT = { required: true, nullable: false };

export function anyText<T extends string = string>(): TextOf<NoInfer<T>> {
  return new StringField({ ...PRESENT, blank: true, trim: false });
}

/** Never blank. The id of a skill or a status is not checked, because its module may be switched off for now. */
export function id<T extends string = string>(): TextOf<NoInfer<T>> {
  return new StringField({ ...PRESENT, blank: false, trim: false });
}

export function oneOf<const T extends string>(choices: readonly T[]): TextOf<T> {
  return new StringField({ ...PRESENT, blank: false, choices });
}

export function number(options: foundry.data.fields.NumberField.Options = {}): NumberOf {
  return new NumberField({ ...PRESENT, ...options });
}

export function nothing(): FieldOf<null> {
  const field: Field = new StringField({ required: true, nullable: true, blank: false, choices: [] });
  return field;
}

export function record<Needed extends Schema, Optional extends Schema = Record<never, never>>(
  needed: Needed,
  optional?: Optional,
): FieldOf<DataOf<Needed> & Partial<DataOf<NoInfer<Optional>>>> {
  for (const field of Object.values<Field>(optional ?? {})) field.required = false;
  const whole: Field = new SchemaField<Schema>({ ...needed, ...optional });
  return whole;
}

const alternatives = new WeakMap<Field, (() => Field)[]>();

/** The first of these schemas that fits. Foundry has no such field, so it is one that accepts anything. */
export function either<Schemas extends (() => Field)[]>(...schemas: Schemas): FieldOf<Parsed<Schemas[number]>> {
  const field: Field = new AnyField(PRESENT);
  alternatives.set(field, schemas);
  return field;
}

const fields = new WeakMap<() => Field, Field>();

function fieldOf(schema: () => Field): Field {
  const field = fields.get(schema) ?? schema();
  fields.set(schema, field);
  return field;
}

function readRecord(schema: Schema, given: Record<string, unknown>): object | undefined {
  const result: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(schema)) {
    if (given[key] === undefined && !field.required) continue;
    result[key] = read(field, given[key]);
    if (result[key] === undefined) return undefined;
  }
  return result;
}

/** A list of records does without its bad members. A list of words is one value, so a bad word spoils it. */
function readList({ element }: ListOf<Field>, given: unknown[]): unknown[] | undefined {
  const members = given.map((member) => read(element, member)).filter((member) => member !== undefined);
  return element instanceof StringField && members.length < given.length ? undefined : members;
}

function readKeyed(element: Field, given: object): object {
  const entries = Object.entries(given).map(([key, member]) => [key, read(element, member)] as const);
  return Object.fromEntries(entries.filter(([, member]) => member !== undefined));
}

function readEither(schemas: (() => Field)[], given: unknown): unknown {
  for (const schema of schemas) {
    const value = read(fieldOf(schema), given);
    if (value !== undefined) return value;
  }
  return undefined;
}

function read(field: Field, given: unknown): unknown {
  if (given === undefined) return undefined;
  const schemas = alternatives.get(field);
  if (schemas) return readEither(schemas, given);
  if (given === null) return field.nullable ? null : undefined;
  if (field instanceof SchemaField) return isSource(given) ? readRecord(field.fields, given) : undefined;
  if (field instanceof TypedObjectField) return isSource(given) ? readKeyed(field.element, given) : undefined;
  if (field instanceof ArrayField) return Array.isArray(given) ? readList(field, given) : undefined;
  if (field instanceof ObjectField) return isSource(given) ? given : undefined;
  // A value that Foundry would have to clean is not the value that was stored.
  return typeof given !== "object" && field.clean(given) === given && !field.validate(given) ? given : undefined;
}

/** A copy that holds only what the schema knows, or undefined if the value does not fit it. */
export function parse<S extends () => Field>(schema: S, value: unknown): Parsed<S> | undefined {
  const field = fieldOf(schema);
  try {
    return read(field, value) as Parsed<S> | undefined;
  } catch {
    // A field may throw to refuse a value, and a label can be nested deeper than the stack.
    return undefined;
  }
}

/** Undefined for a text that is not JSON. */
export function fromJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

/** For what we keep as text, such as in an element's `data-` attributes. */
export function parseJson<S extends () => Field>(schema: S, json = "null"): Parsed<S> | undefined {
  return parse(schema, fromJson(json));
}

const memos = new WeakMap<() => Field, WeakMap<object, unknown>>();

/**
 * The members of a stored list that fit. Foundry replaces a list's members and never edits them, so each is read once.
 * Callers share the results, and must not change them.
 */
export function parseEach<S extends () => Field>(schema: S, stored: unknown): Parsed<S>[] {
  const memo = memos.get(schema) ?? new WeakMap<object, unknown>();
  memos.set(schema, memo);
  return (Array.isArray(stored) ? stored : []).filter(isSource).flatMap((member) => {
    if (!memo.has(member)) memo.set(member, parse(schema, member));
    return (memo.get(member) ?? []) as Parsed<S>[];
  });
}
