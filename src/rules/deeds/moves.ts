/** What a creature can do on its turn, for its stat block and its turn's card. */
import { inHand, itemsOf, type Power } from "../items.ts";
import type { Label } from "../label.ts";
import type { ActorState } from "../state.ts";

export interface Move {
  deed: string;
  /** The id of the item that it uses. */
  item: string;
  label: Label;
}

export function deedOfPower({ manyTargets }: Power): string {
  return manyTargets ? "powerOnMany" : "power";
}

/** Its attacks, and then its powers. */
export function movesOf(state: Pick<ActorState, "items">): Move[] {
  const ready = itemsOf(state, "weapon").filter((weapon) => weapon.equipped && !weapon.broken && inHand(weapon));
  return [
    ...ready.map(({ id, name }) => ({ deed: "attack", item: id, label: name })),
    ...itemsOf(state, "power").map((power) => ({ deed: deedOfPower(power), item: power.id, label: power.name })),
  ];
}
