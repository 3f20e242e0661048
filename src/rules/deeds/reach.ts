/** Who is near enough to strike. */
import { numberParam } from "../fields.ts";
import type { AttackMode } from "../vocabulary.ts";
import type { Situation } from "./deed.ts";

/** Distances are between the nearest squares, so this takes in a neighbour on a grid of up to 2 m. */
export const REACH = 2;

/** Throwing when the target is out of reach, and otherwise the way that the weapon was last used. */
export function suggestedMode({ item, targets, distances, dialog }: Omit<Situation, "params">): AttackMode | undefined {
  const modes: AttackMode[] = item?.type === "weapon" ? item.modes : ["melee"];
  const metres = distances[targets[0]?.uuid ?? ""];
  if (metres !== undefined && metres > REACH && modes.includes("ranged")) return "ranged";
  const last = dialog?.last() ?? {};
  // A throw that distance called for says nothing of how they fight up close.
  const hasClosedIn = metres !== undefined && (numberParam(last, "distance") ?? 0) > REACH;
  return modes.find((mode) => mode === last.mode && !hasClosedIn) ?? modes[0];
}
