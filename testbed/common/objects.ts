export type Data = Record<string, unknown>;

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);
const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function idFrom(draws: Uint32Array): string {
  return draws.reduce((id, draw) => id + ID_CHARACTERS[draw % ID_CHARACTERS.length], "");
}

export const randomID = (length = 16): string => idFrom(crypto.getRandomValues(new Uint32Array(length)));

export const isId = (value: unknown): value is string => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies arrays and plain objects. Instances of classes are shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  // Every write clones a great deal, and a spread is by far the quickest way to copy the plain values.
  const copy: Data = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object !== "object" || object === null || !path) return undefined;
  if (path in object) return (object as Data)[path];
  let target: unknown = object;
  for (const key of path.split(".")) {
    if (typeof target !== "object" || target === null || !(key in target)) return undefined;
    target = (target as Data)[key];
  }
  return target;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() as string;
  const target = keys.reduce((outer, key) => (outer[key] ??= {}) as Data, object as Data);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const path in value) {
    if (path.includes(".")) setProperty(expanded, path, expandObject(value[path]));
    else if (!UNSAFE_KEYS.has(path)) expanded[path] = expandObject(value[path]);
  }
  return expanded as T;
}

/** Applies a difference in place. `-=key` deletes, `==key` replaces, and arrays are replaced whole. */
export function applyDiff(target: Data, diff: Data): Data {
  for (const [key, value] of Object.entries(diff)) {
    const name = key[1] === "=" ? key.replace(/^[-=]=/, "") : key;
    if (UNSAFE_KEYS.has(name) || value === undefined) continue;
    const current = target[name];
    if (key.startsWith("-=")) Reflect.deleteProperty(target, name);
    else if (isPlain(value)) target[name] = applyDiff(key === name && isPlain(current) ? current : {}, value);
    else target[name] = deepClone(value);
  }
  return target;
}

/** The difference that `applyDiff` needs to turn one object into the other. */
export function diffBetween(before: Data, after: Data): Data {
  const diff: Data = {};
  for (const [key, old] of Object.entries(before)) {
    if (old !== undefined && after[key] === undefined) diff[`-=${key}`] = null;
  }
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (old === value) continue;
    if (isPlain(old) && isPlain(value)) {
      const inner = diffBetween(old, value);
      if (Object.keys(inner).length) diff[key] = inner;
    } else if (value !== undefined && JSON.stringify(old) !== JSON.stringify(value)) diff[key] = deepClone(value);
  }
  return diff;
}
