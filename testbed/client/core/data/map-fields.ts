// The fields that scenes and what lies on them are made of.
import { isPlain, type Data } from "../../../common/objects.ts";
import { generation } from "../environment.ts";
import { Grid } from "../grid.ts";
import { strict } from "../strict.ts";
import type { FieldOptions } from "./field.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  NumberField,
  SchemaField,
  SetField,
  StringField,
  type Schema,
} from "./fields.ts";

/** A prepared colour is an object, so it never equals the text that was stored. */
export class Color extends Number {
  get css(): string {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }
  override toString(): string {
    return this.css;
  }
  toJSON(): string {
    return this.css;
  }
}

export class ColorField extends StringField {
  constructor(initial: string | null = null) {
    const validate = (value: unknown): boolean => /^#[0-9a-f]{6}$/i.test(String(value));
    super({ required: true, nullable: true, blank: false, initial, validate, validationError: "must be a colour" });
  }
  override initialize(value: unknown): Color | null {
    return typeof value === "string" ? new Color(parseInt(value.slice(1), 16)) : null;
  }
}

export class GridField extends SchemaField {
  override initialize(value: unknown): Grid {
    return strict("scene.grid", new Grid(value as Data));
  }
}

const amount = (initial?: number, options: FieldOptions = {}): NumberField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
const share = (initial: number): NumberField => amount(initial, { min: 0, max: 1 });
const length = (): NumberField => amount(undefined, { positive: true });

export interface LightData {
  bright: number;
  dim: number;
  color: Color | null;
}

export function lightField(): SchemaField {
  return new SchemaField({
    negative: new BooleanField(),
    priority: amount(0),
    alpha: share(0.5),
    angle: amount(360),
    bright: amount(0, { min: 0 }),
    dim: amount(0, { min: 0 }),
    color: new ColorField(),
    coloration: amount(1),
    attenuation: share(0.5),
    luminosity: share(0.5),
    saturation: amount(0),
    contrast: amount(0),
    shadows: share(0),
    animation: new SchemaField({
      type: new StringField({ nullable: true, blank: false, initial: null }),
      speed: amount(5, { min: 0, max: 10, integer: true }),
      intensity: amount(5, { min: 1, max: 10, integer: true }),
      reverse: new BooleanField(),
    }),
    darkness: new SchemaField({ min: share(0), max: share(1) }),
  });
}

/** Null stands for no limit. */
export function elevationRangeField(bottom: number | null = null, top: number | null = null): SchemaField {
  const limit = (initial: number | null): NumberField => new NumberField({ required: true, initial });
  const validate = (range: unknown): boolean =>
    Number((range as Data).bottom ?? -Infinity) <= Number((range as Data).top ?? Infinity);
  return new SchemaField(
    { bottom: limit(bottom), top: limit(top) },
    { validate, validationError: "may not have its top below its bottom" },
  );
}

/** On 14, the ids of the Levels that something is on. None means all. */
export const levelsField = (): Schema => (generation === 14 ? { levels: new SetField(new StringField()) } : {});

const shape = (own: Schema): SchemaField =>
  new SchemaField({ type: new StringField(), hole: new BooleanField(), ...own });

export class ShapeField extends DataField {
  readonly #types: Record<string, SchemaField> = {
    rectangle: shape({ x: amount(), y: amount(), width: length(), height: length(), rotation: amount(0) }),
    circle: shape({ x: amount(), y: amount(), radius: length() }),
    ellipse: shape({ x: amount(), y: amount(), radiusX: length(), radiusY: length(), rotation: amount(0) }),
    polygon: shape({
      points: new ArrayField(amount(), {
        validate: (points) => Array.isArray(points) && points.length >= 6 && points.length % 2 === 0,
      }),
    }),
  };

  #schemaOf(value: unknown): SchemaField | undefined {
    return isPlain(value) ? this.#types[String(value.type)] : undefined;
  }
  protected override cast(value: unknown): unknown {
    return this.#schemaOf(value)?.clean(value) ?? value;
  }
  protected override check(value: unknown, path: string): string | undefined {
    const schema = this.#schemaOf(value);
    schema?.assertValid(value, path);
    return schema ? undefined : "is not a known shape";
  }
}
