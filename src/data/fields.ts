/** Schema fields with every default spelled out. Each takes Foundry's own field options last. */
const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
/** The plain data that a schema describes. */
export type DataOf<S extends Schema> = foundry.data.fields.SchemaField.InitializedData<S>;

/** Compiles only if a schema's data and the rules' interface each fit the other. */
export type Agree<Data extends Rules, Rules extends Back, Back = Data> = [Data, Rules];

type NumberOptions = foundry.data.fields.NumberField.Options;
type StringOptions = foundry.data.fields.StringField.Options<unknown>;
type Captions = Pick<StringOptions, "label" | "hint">;
type Present = { required: true; nullable: false };
type Element = foundry.data.fields.DataField.Any;

export type NumberOf<T extends number | null | undefined = number> = foundry.data.fields.NumberField<
  NumberOptions,
  T | undefined,
  T,
  T
>;
export type TextOf<T extends string | null | undefined = string> = foundry.data.fields.StringField<
  StringOptions,
  T | undefined,
  T,
  T
>;
export type ListOf<E extends Element> = foundry.data.fields.ArrayField<E, Present>;

/** Ids, or a record of ids and their labels. A function is asked each time, so it sees what modules have added. */
type Ids<T extends string> = readonly T[] | Readonly<Record<T, string>>;
export type Choices<T extends string> = Ids<T> | (() => Ids<T>);

const PRESENT: Present = { required: true, nullable: false };

/** Lets a number be negative. */
export const SIGNED = { min: undefined };

export function whole(initial: number, options: NumberOptions = {}): NumberOf {
  return new NumberField({ ...PRESENT, integer: true, min: 0, initial, ...options });
}

/** An initial null also makes that a valid value. */
export function decimal(initial: number, options?: NumberOptions): NumberOf;
export function decimal(initial: null, options?: NumberOptions): NumberOf<number | null>;
export function decimal(initial: number | null, options: NumberOptions = {}): NumberOf<number | null> {
  return new NumberField({ required: true, nullable: initial === null, min: 0, initial, ...options });
}

export function flag(initial = false, options: Captions = {}): foundry.data.fields.BooleanField<Present> {
  return new BooleanField<Present>({ ...PRESENT, ...{ initial }, ...options });
}

/**
 * Also for the id of a skill or a status. Those get no `choices`, because the module that added one may be switched off,
 * and Foundry hides a document that holds an invalid choice.
 */
export function text<T extends string = string>(initial = "", options: StringOptions = {}): TextOf<NoInfer<T>> {
  return new StringField({ ...PRESENT, blank: true, initial, ...options });
}

/** A UUID, or null. It is not checked, because Foundry hides a document that holds an invalid value. */
export function reference(): TextOf<string | null> {
  return new StringField({ required: true, nullable: true, blank: false, initial: null });
}

/** An initial "" or null also makes that a valid value. */
export function choice<T extends string>(choices: Choices<T>, initial: null, options?: StringOptions): TextOf<T | null>;
export function choice<T extends string>(choices: Choices<T>, initial: "", options?: StringOptions): TextOf<T | "">;
export function choice<T extends string>(choices: Choices<T>, initial: NoInfer<T>, options?: StringOptions): TextOf<T>;
export function choice(
  choices: Choices<string>,
  initial: string | null,
  options: StringOptions = {},
): TextOf<string | null> {
  const empties = { nullable: initial === null, blank: initial === "" };
  return new StringField({ required: true, ...empties, choices, initial, ...options });
}

export function list<E extends Element>(element: E, options: Captions & { initial?: () => unknown[] } = {}): ListOf<E> {
  return new ArrayField<E, Present>(element, { ...PRESENT, ...options });
}

export function several<T extends string>(
  choices: Choices<T>,
  initial: NoInfer<T>[] = [],
  options: Captions = {},
): ListOf<TextOf<T>> {
  const element: TextOf<T> = new StringField({ ...PRESENT, choices });
  return list(element, { initial: () => [...initial], ...options });
}

export function texts(options: Captions = {}): ListOf<TextOf> {
  return list(text(), options);
}

export function html(options: Captions = {}): TextOf {
  return new HTMLField({ ...PRESENT, blank: true, initial: "", ...options });
}

export function plainObject(): foundry.data.fields.ObjectField<Present> {
  return new ObjectField(PRESENT);
}

export function group<S extends Schema>(fields: S, options: Captions = {}): foundry.data.fields.SchemaField<S> {
  return new SchemaField<S>(fields, options as foundry.data.fields.SchemaField.DefaultOptions);
}

/** A record that keeps any key, where a `group` drops those that it does not list. */
export function keyed<E extends Element>(
  element: E,
  options: Captions & { initial?: () => object } = {},
): foundry.data.fields.TypedObjectField<E, Present> {
  return new TypedObjectField<E, Present>(element, { ...PRESENT, ...options });
}
