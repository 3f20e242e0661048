import { offerSchema } from "../data/card-parts.ts";
import { parseJson } from "../data/parse.ts";
import { lapseOf } from "../deeds/follow-up.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt } from "../platform/actors.ts";
import { notify } from "../platform/i18n.ts";
import { excluded } from "../views/offers.ts";
import { chooseActor } from "./choose-actor.ts";

/** `source` is the card that the button is on. A sheet's buttons have none, and work any number of times. */
export async function takeOffer(button: HTMLElement, { shiftKey }: MouseEvent, source?: CardMessage): Promise<unknown> {
  const offer = parseJson(offerSchema, button.dataset.offer);
  if (!offer) return undefined;
  const lapse = source && lapseOf(source, offer);
  if (lapse) return notify("error", lapse);
  const actor = offer.actor ? beingAt(offer.actor) : await chooseActor(excluded(offer), offer.among);
  return actor?.perform(offer.deed, {
    ...offer.input,
    target: beingAt(offer.target),
    dialog: !shiftKey,
    force: false,
    offeredBy: source?.id,
  });
}
