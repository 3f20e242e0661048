/** Schema fields with every default spelled out. */
import { FORMAT_VERSION } from "./migrations.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

export type AnyField = foundry.data.fields.DataField.Any;
export type Schema = foundry.data.fields.DataSchema;

export function whole(initial: number, limits: { min?: number; max?: number } = { min: 0 }): AnyField {
  return new NumberField({ required: true, nullable: false, integer: true, initial, ...limits });
}

export function decimal(initial: number | null, limits: { min?: number } = { min: 0 }): AnyField {
  return new NumberField({ required: true, nullable: initial === null, initial, ...limits });
}

export function flag(initial = false): AnyField {
  return new BooleanField({ required: true, nullable: false, initial });
}

export function text(initial = ""): AnyField {
  return new StringField({ required: true, nullable: false, blank: true, initial });
}

/** An initial "" or null also makes that a valid value. */
export function choice(choices: readonly string[], initial: string | null): AnyField {
  return new StringField({
    required: true,
    nullable: initial === null,
    blank: initial === "",
    choices: [...choices],
    initial,
  });
}

export function several(choices: readonly string[], initial: string[] = []): AnyField {
  const element = new StringField({ required: true, nullable: false, choices: [...choices] });
  return new ArrayField(element, { required: true, nullable: false, initial: () => [...initial] });
}

export function html(): AnyField {
  return new HTMLField({ required: true, nullable: false, blank: true, initial: "" });
}

export function plainObject(): AnyField {
  return new ObjectField({ required: true, nullable: false });
}

export function plainObjects(): AnyField {
  return new ArrayField(new ObjectField({ required: true, nullable: false }), { required: true, nullable: false });
}

export function group(fields: Schema): AnyField {
  return new SchemaField(fields);
}

export function formatVersion(): AnyField {
  return whole(FORMAT_VERSION, { min: 1 });
}

export function texts(): AnyField {
  return new ArrayField(new StringField({ required: true, nullable: false }), { required: true, nullable: false });
}

export function ledger(): AnyField {
  return group({ receipts: plainObjects(), closedAt: whole(0) });
}
