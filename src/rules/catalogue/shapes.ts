/** Checks on plain JavaScript values that a module wrote, where the compiler could not. */

/** Gives the path of the first thing that is wrong with a value, or undefined when nothing is. */
export type Shape = (value: unknown, path: string) => string | undefined;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return !!value && typeof value === "object" && !Array.isArray(value);
}

export function where(test: (value: unknown) => boolean): Shape {
  return (value, path) => (test(value) ? undefined : path);
}

export const TEXT = where((value) => typeof value === "string");
export const FLAG = where((value) => typeof value === "boolean");
export const NUMBER = where(Number.isFinite);
export const WHOLE = where(Number.isInteger);
export const FUNCTION = where((value) => typeof value === "function");

export function oneOf(...values: readonly unknown[]): Shape {
  return where((value) => values.includes(value));
}

export function orFunction(shape: Shape): Shape {
  return (value, path) => (typeof value === "function" ? undefined : shape(value, path));
}

export function each(shape: Shape, atLeast = 0): Shape {
  return (value, path) =>
    Array.isArray(value) && value.length >= atLeast
      ? Array.from(value, (item) => shape(item, path)).find(Boolean)
      : path;
}

/** An unknown property is wrong too, since it is usually a misspelt one. */
export function having(properties: Record<string, Shape>, ...required: string[]): Shape {
  return (value, path) => {
    if (!isRecord(value)) return path;
    const given = Object.keys(value).filter((key) => value[key] !== undefined);
    return [...given, ...required]
      .map((key) => (Object.hasOwn(properties, key) ? properties[key] : oneOf())?.(value[key], `${path}.${key}`))
      .find(Boolean);
  };
}
