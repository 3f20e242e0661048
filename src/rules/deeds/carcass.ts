/** What can be butchered. */
import { label, type Label } from "../label.ts";
import type { ActorState } from "../state.ts";
import { isLifeless } from "../statuses/active.ts";

export function whyNoCarcass(state: ActorState): Label | undefined {
  const { name, type, stats } = state;
  if (type !== "creature" || !Object.values(stats.yield).some(Boolean))
    return label("UMBRAL.Butcher.NoYield", { name });
  if (stats.tallies.butchered) return label("UMBRAL.Butcher.Done", { name });
  return stats.stamina.value <= 0 || isLifeless(state) ? undefined : label("UMBRAL.Butcher.Standing", { name });
}

export function isCarcass(state: ActorState): boolean {
  return !whyNoCarcass(state);
}
