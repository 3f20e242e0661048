import { beingAt } from "../platform/actors.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { excluded } from "../views/offers.ts";
import { chooseActor } from "./choose-actor.ts";

export async function takeOffer(button: HTMLElement, { shiftKey }: MouseEvent): Promise<unknown> {
  const offer = JSON.parse(button.dataset.offer ?? "") as Offer;
  const actor = offer.actor ? beingAt(offer.actor) : await chooseActor(excluded(offer), offer.among);
  return actor?.perform(offer.deed, { ...offer.input, target: beingAt(offer.target), dialog: !shiftKey, force: false });
}
