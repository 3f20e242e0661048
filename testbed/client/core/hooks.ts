import { fault, strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  listener: Listener;
  once: boolean;
}

const DEPRECATED = new Map([["renderChatMessage", "renderChatMessageHTML"]]);
const registrations = new Map<string, Registration[]>();
let nextId = 1;

function register(hook: string, listener: Listener, once: boolean): number {
  if (DEPRECATED.has(hook)) fault(`The ${hook} hook is deprecated: use ${DEPRECATED.get(hook)}.`);
  const id = nextId++;
  registrations.set(hook, [...(registrations.get(hook) ?? []), { id, listener, once }]);
  return id;
}

function off(hook: string, which: number | Listener): void {
  const kept = registrations.get(hook)?.filter(({ id, listener }) => id !== which && listener !== which);
  registrations.set(hook, kept ?? []);
}

/** A listener that throws is logged and does not stop the others. None is awaited. */
function run(hook: string, { id, listener, once }: Registration, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return listener(...(args as never[]));
  } catch (error) {
    console.error(`Error in a listener of the ${hook} hook:`, error);
    return undefined;
  }
}

export const Hooks = strict("Hooks", {
  on: (hook: string, listener: Listener, { once = false } = {}): number => register(hook, listener, once),
  once: (hook: string, listener: Listener): number => register(hook, listener, true),
  off,
  call: (hook: string, ...args: unknown[]): boolean =>
    (registrations.get(hook) ?? []).every((registration) => run(hook, registration, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const registration of registrations.get(hook) ?? []) run(hook, registration, args);
    return true;
  },
});
