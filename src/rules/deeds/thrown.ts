/** A thrown weapon lies where it fell until its owner picks it up. */
import type { Change } from "../changes/changes.ts";
import { itemsOf, type Weapon } from "../items.ts";
import { label, term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { type Deed, impact } from "./deed.ts";

function lyingAbout(state: Pick<ActorState, "items">): Weapon[] {
  return itemsOf(state, "weapon").filter(({ thrown, quantity }) => thrown > 0 && quantity > 0);
}

export function hasThrown(state: Pick<ActorState, "items">): boolean {
  return lyingAbout(state).length > 0;
}

export const gather: Deed = {
  icon: "thrown-spear",
  title: () => term("Deed", "gather"),
  followsUp: true,
  needs: () => ["act"],
  objection: ({ actor }) =>
    hasThrown(actor) ? undefined : label("UMBRAL.Refusal.NothingThrown", { name: actor.name }),
  resolve: ({ actor }) => ({
    impacts: [impact(actor, ...lyingAbout(actor).map(({ id, name }): Change => ({ kind: "pickUp", item: id, name })))],
  }),
  applies: "auto",
};
