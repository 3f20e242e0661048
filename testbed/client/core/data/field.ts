import { deepClone, type Data } from "../../../common/objects.ts";
import type { DataModel } from "./model.ts";

type Choices = readonly unknown[] | Data;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?(value: unknown): unknown;
  validationError?: string;
  choices?: Choices | (() => Choices);
  blank?: boolean;
  trim?: boolean;
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
}

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

/** Throughout, `siblings` is the source object that holds the value. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label?: string;
  declare hint?: string;
  declare name?: string;
  declare parent?: DataField;
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    this.options = { required: false, nullable: false, ...options };
    const { validate, ...properties } = this.options;
    Object.assign(this, properties);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(siblings: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(siblings);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.emptyValue();
  }

  /** A null in a field that is not nullable is left for validation to refuse. */
  clean(given: unknown, siblings: Data = {}): unknown {
    const value = given === undefined ? this.getInitialValue(siblings) : given;
    return value === undefined || value === null ? value : this.cast(value, siblings);
  }

  assertValid(value: unknown, path: string, siblings: Data = {}): void {
    const problem = this.#findProblem(value, path, siblings);
    if (problem) throw new DataModelValidationError(`${path}: ${problem}`);
  }

  /** Gives a failure, or nothing for a valid value. */
  validate(value: unknown): { message: string } | undefined {
    try {
      return void this.assertValid(value, this.fieldPath);
    } catch (error) {
      if (error instanceof DataModelValidationError) return { message: error.message };
      throw error;
    }
  }

  #findProblem(value: unknown, path: string, siblings: Data): string | false | undefined {
    if (value === undefined) return this.required && "may not be undefined";
    if (value === null) return !this.nullable && "may not be null";
    const { validate, validationError = "is not a valid value" } = this.options;
    return this.check(value, path, siblings) || (validate?.(value) === false && validationError);
  }

  protected checkChoice(value: unknown): string | undefined {
    const choices = typeof this.options.choices === "function" ? this.options.choices() : this.options.choices;
    const allowed = !choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices);
    return allowed ? undefined : `${String(value)} is not a valid choice`;
  }

  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected cast(value: unknown, _siblings: Data): unknown {
    return value;
  }

  protected check(_value: unknown, _path: string, _siblings: Data): string | undefined {
    return undefined;
  }

  /** The paths in a change that the schema does not know. */
  strayKeys(_change: unknown, _path: string, _siblings: Data): string[] {
    return [];
  }

  /** Turns a source value into the one that the model exposes. */
  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }
}
