/** Beasts that hunt together: each packmate beside the prey helps an attack on it. */
import { type Field, numberParam } from "../fields.ts";
import { itemsOf, type Trait } from "../items.ts";
import type { NamedAdjustment } from "../modifiers.ts";
import type { ActorState } from "../state.ts";
import { forbiddenBy } from "../statuses/active.ts";
import type { Situation } from "./deed.ts";
import { REACH } from "./reach.ts";

export const MAX_PACKMATES = 2;

function packTraitOf(state: ActorState): Trait | undefined {
  return itemsOf(state, "trait").find(({ packBonus }) => packBonus > 0);
}

function packmatesBeside({ targets: [prey], bystanders }: Situation): number {
  if (!prey) return 0;
  return (bystanders?.() ?? []).filter(
    ({ state, isFoe, distances }) =>
      !isFoe &&
      state.uuid !== prey.uuid &&
      (distances[prey.uuid] ?? Infinity) <= REACH &&
      packTraitOf(state) &&
      !forbiddenBy(state, "attack"),
  ).length;
}

/** Counted on the map, or typed where there is none. The card keeps the count, since the pack moves on. */
export function packFields(situation: Situation): Field[] {
  if (!packTraitOf(situation.actor)) return [];
  const initial = Math.min(MAX_PACKMATES, packmatesBeside(situation));
  return [{ name: "packmates", type: "number", min: 0, max: MAX_PACKMATES, initial }];
}

export function packModifiers({ actor, params }: Situation): NamedAdjustment[] {
  const [trait, packmates] = [packTraitOf(actor), numberParam(params, "packmates")];
  return trait && packmates ? [{ id: `pack.${trait.id}`, label: trait.name, bonus: trait.packBonus * packmates }] : [];
}
