import { deepClone, expandObject, getProperty, isPlain, type Data } from "../../common/objects.ts";
import { ForcedDeletion } from "./data/operators.ts";
import { generation } from "./environment.ts";
import { fault } from "./strict.ts";

export { deepClone, expandObject, getProperty, randomID, setProperty } from "../../common/objects.ts";

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return !value.length;
  if (value instanceof Set || value instanceof Map) return !value.size;
  return isPlain(value) ? !Object.keys(value).length : value === undefined || value === null;
}

export function flattenObject(object: object): Data {
  const entries = Object.entries(object).flatMap(([key, value]): [string, unknown][] => {
    if (!isPlain(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner]);
  });
  return Object.fromEntries(entries);
}

type MergeOptions = Partial<
  Record<
    "insertKeys" | "insertValues" | "overwrite" | "recursive" | "inplace" | "performDeletions" | "applyOperators",
    boolean
  >
>;

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T {
  const foreign = generation === 13 ? "applyOperators" : "performDeletions";
  if (foreign in options) fault(`mergeObject has no ${foreign} option in this generation.`);
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, changes: Data, insert: boolean): void => {
    for (const [key, value] of Object.entries(changes)) {
      const current = target[key];
      if (options.performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
      else if (options.applyOperators && value instanceof ForcedDeletion) Reflect.deleteProperty(target, key);
      else if (recursive && isPlain(current) && isPlain(value)) merge(current, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = deepClone(value);
    }
  };
  const result = inplace ? original : deepClone(original);
  merge(result as Data, expandObject(other as Data), insertKeys);
  return result;
}

export function debounce<Args extends unknown[]>(callback: (...args: Args) => unknown, delay: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args: Args): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** The testbed has no route prefix. */
export const getRoute = (path: string): string => `/${path.replace(/^\/|\/$/g, "")}`;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text: unknown): string => String(text).replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? mark);
