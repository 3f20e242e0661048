import type { Change } from "../changes/changes.ts";

/** The damage of an attack or a fall. If it is heavy enough as it lands it stuns, and a Critical also confuses. */
export function stunFrom(staminaLost: number, critical = false): Change {
  return { kind: "damage", amount: staminaLost, stuns: true, ...(critical && { confuses: true }) };
}
