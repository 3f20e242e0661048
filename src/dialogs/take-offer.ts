import { offerSchema } from "../data/card-parts.ts";
import { parseJson } from "../data/parse.ts";
import { beingAt } from "../platform/actors.ts";
import { excluded } from "../views/offers.ts";
import { chooseActor } from "./choose-actor.ts";

export async function takeOffer(button: HTMLElement, { shiftKey }: MouseEvent): Promise<unknown> {
  const offer = parseJson(offerSchema, button.dataset.offer);
  if (!offer) return undefined;
  const actor = offer.actor ? beingAt(offer.actor) : await chooseActor(excluded(offer), offer.among);
  return actor?.perform(offer.deed, { ...offer.input, target: beingAt(offer.target), dialog: !shiftKey, force: false });
}
