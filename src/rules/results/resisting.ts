/** The check by which a target is spared a result. */
import type { CheckSpec } from "../checks/check.ts";
import type { Result } from "./result.ts";

const RESIST = "resist:";

/** Its id names both the ask and the entry that waits on it, so results that call for the same check share one roll. */
export function resistingCheck({ skill, characteristic, ud }: Result["resist"]): CheckSpec & { resists: string } {
  return {
    ...(skill && { skill }),
    ...(characteristic && { characteristics: [characteristic] }),
    ud,
    fixed: true,
    resists: `${RESIST}${skill}:${characteristic}:${ud}`,
  };
}

/** Such an entry is on its card from the start, and counts only once its actor has failed the check. */
export function isResistible({ id }: { id: string }): boolean {
  return id.startsWith(RESIST);
}
