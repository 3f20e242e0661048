/** The hooks that the system offers to modules. A listener of a `pre` hook stops the thing by returning false. */
import { SYSTEM_ID } from "./system.ts";

/** The typings know only core's own hooks. */
interface AnyHooks {
  call(hook: string, ...args: unknown[]): boolean;
  callAll(hook: string, ...args: unknown[]): unknown;
  on(hook: string, listener: (...args: never) => unknown): number;
}

const hooks: AnyHooks = Hooks;

export function callHook(hook: string, ...args: unknown[]): boolean {
  return hooks.call(hook, ...args);
}

export function isAllowed(hook: "preRoll" | "preApply", ...args: unknown[]): boolean {
  return callHook(`${SYSTEM_ID}.${hook}`, ...args);
}

export function announce(hook: "roll" | "apply" | "undo", ...args: unknown[]): void {
  hooks.callAll(`${SYSTEM_ID}.${hook}`, ...args);
}

/** For a hook that the typings do not know. */
export function onHook<Args extends unknown[]>(hook: string, listener: (...args: Args) => unknown): void {
  hooks.on(hook, listener);
}
