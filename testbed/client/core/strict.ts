export class TestbedFault extends Error {
  override name = "TestbedFault";
}

/** Logs before it throws, so that a `catch` in the system cannot hide the fault from a test. */
export function fault(message: string): never {
  const error = new TestbedFault(`Testbed: ${message}`);
  console.error(error);
  throw error;
}

/** Names that promises, serialisers and template engines look for on any value. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "__proto__"]);

/** Wraps an object so that touching a member it lacks is a fault. Known-absent members read as undefined and can be set. */
export function strict<T extends object>(name: string, object: T, knownAbsent: readonly string[] = []): T {
  const check = (key: string | symbol): void => {
    if (typeof key === "symbol" || key in object || PROBES.has(key) || knownAbsent.includes(key)) return;
    fault(`${name}.${key} is not modelled, or does not exist in this generation.`);
  };
  return new Proxy(object, {
    get(target, key) {
      check(key);
      return Reflect.get(target, key);
    },
    set(target, key, value) {
      check(key);
      return Reflect.set(target, key, value);
    },
  });
}

/** Like `strict`, but a package may add members of its own, which can be read from then on. */
export function extensible<T extends object>(name: string, object: T): T {
  return new Proxy(strict(name, object), { set: (_, key, value) => Reflect.set(object, key, value) });
}

/** Makes members of an ordinary object or prototype fault when read. */
export function forbid(name: string, object: object, keys: readonly string[], reason: string): void {
  for (const key of keys) {
    Object.defineProperty(object, key, { configurable: true, get: () => fault(`${name}.${key} ${reason}.`) });
  }
}
