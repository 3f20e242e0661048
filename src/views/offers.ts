/** Buttons that begin a deed, on cards and on sheets. */
import { lapseOf } from "../deeds/follow-up.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt, beingsAmong, nearbyBeings } from "../platform/actors.ts";
import { situationOf } from "../platform/gather.ts";
import { translate } from "../platform/i18n.ts";
import { isOn } from "../platform/settings.ts";
import { FAMILY_ACTIVITIES } from "../rules/activities/family.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { prepare } from "../rules/deeds/prepare.ts";
import { term } from "../rules/label.ts";
import { isOneOf } from "../rules/vocabulary.ts";

/** Nobody smothers their own flames: when help is offered, its patient is left out of who may give it. */
export function excluded({ deed, target }: Offer): string | undefined {
  return deedById(deed)?.targets?.self ? undefined : target;
}

function isOpenToUser(offer: Offer): boolean {
  const deed = deedById(offer.deed);
  if (!deed || (deed.gmOnly && !game.user.isGM)) return false;
  if (!isOn("family") && isOneOf(FAMILY_ACTIVITIES, offer.deed)) return false;
  if (offer.actor) return !!beingAt(offer.actor)?.isOwner;
  return nearbyBeings().some(({ isOwner, uuid }) => isOwner && uuid !== excluded(offer));
}

/** A card offers only what can be done now. The sheet offers everything, and explains a refusal. */
function isPossible(offer: Offer): boolean {
  const deed = deedById(offer.deed);
  const actor = beingAt(offer.actor);
  if (!deed || !actor?.isOwner) return true;
  return !prepare(deed, situationOf(actor, beingsAmong([beingAt(offer.target)])), offer.input ?? {}).objection;
}

export interface OfferView {
  deed: string;
  /** The offer itself, for the button's `data-offer`. */
  json: string;
  text: string;
  helps: boolean;
}

export function offerViews(offers: readonly Offer[]): OfferView[] {
  return offers.filter(isOpenToUser).map((offer) => ({
    deed: offer.deed,
    json: JSON.stringify(offer),
    text: translate(offer.label ?? term("Deed", offer.deed)),
    helps: !offer.actor,
  }));
}

export function cardOffers(message: CardMessage): OfferView[] {
  const { author, system } = message;
  const trusted = system.offers.filter((offer) => author?.isGM || deedById(offer.deed)?.followsUp);
  return offerViews(trusted.filter((offer) => !lapseOf(message, offer) && isPossible(offer)));
}
