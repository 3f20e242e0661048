/** A check that several people make together. */
import { label, type Label } from "../label.ts";

/**
 * The group succeeds when half or more do. Each result is undefined while that roll is still to come, and so is the
 * verdict while those rolls could change it.
 */
export function groupSucceeds(results: readonly (boolean | undefined)[]): boolean | undefined {
  if (!results.length) return undefined;
  const share = (result: boolean): number => results.filter((one) => one === result).length / results.length;
  if (share(true) >= 1 / 2) return true;
  return share(false) > 1 / 2 ? false : undefined;
}

/** A card about a crowd shows only its first note, so this goes first. */
export function tallyOf(passes: readonly boolean[]): Label[] {
  const passed = passes.filter(Boolean).length;
  return passes.length > 1 ? [label("UMBRAL.Check.Passed", { passed, rolled: passes.length })] : [];
}
