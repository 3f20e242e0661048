/** The map leans on more of Foundry than anything else does. If a part of it fails, the game goes on without that part. */
import { notify } from "../platform/i18n.ts";
import { label } from "../rules/label.ts";

const failed = new Set<string>();

function report(what: string, error: unknown): void {
  console.error(`Umbral 2d6 | ${what}`, error);
  if (failed.has(what)) return;
  failed.add(what);
  const tell = (): void => {
    if (game.user.isGM) notify("warn", label("UMBRAL.Map.Failed", { what }));
  };
  // During `init` there is no user, no language and nowhere to show it.
  if (game.ready) tell();
  else Hooks.once("ready", tell);
}

/**
 * Runs a registration or a handler, which may be async. A failure is logged, a GM is told once, and the result is then
 * undefined. `what` is a name from the code, such as "TokenRuler", for a bug report.
 */
export function safely<T>(what: string, task: () => Promise<T>): Promise<T | undefined> | undefined;
export function safely<T>(what: string, task: () => T): T | undefined;
export function safely(what: string, task: () => unknown): unknown {
  try {
    const result = task();
    return result instanceof Promise ? result.catch((error: unknown) => report(what, error)) : result;
  } catch (error) {
    report(what, error);
    return undefined;
  }
}
