/** Buttons that begin a deed, on cards and on sheets. */
import { fightWaitingOn } from "../deeds/foe-turn.ts";
import { lapseOf } from "../deeds/follow-up.ts";
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt, beingsAmong, nameOf, nearbyBeings, targetedBeings } from "../platform/actors.ts";
import { metresBetween } from "../platform/distances.ts";
import { situationOf, stateOf } from "../platform/gather.ts";
import { t, translate } from "../platform/i18n.ts";
import { byNearness } from "../platform/opponents.ts";
import { isOn } from "../platform/settings.ts";
import { FAMILY_ACTIVITIES } from "../rules/activities/family.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { isTurnMove } from "../rules/combat/moves-on-offer.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { prepare } from "../rules/deeds/prepare.ts";
import { textParam } from "../rules/fields.ts";
import { label, term } from "../rules/label.ts";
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
  const target = beingAt(offer.target);
  if (target && deed?.targets?.only?.(stateOf(target)) === false) return false;
  if (!deed || !actor?.isOwner) return true;
  const input = offer.input ?? {};
  const situation = situationOf(actor, beingsAmong([target]), textParam(input, "item"));
  return !prepare(deed, situation, input).objection;
}

export interface OfferView {
  deed: string;
  /** The offer itself, for the button's `data-offer`. */
  json: string;
  text: string;
  helps: boolean;
  /** On a foe's turn, in place of a button: its attacks, in a row for each opponent. */
  aims?: { name: string; distance: string; moves: OfferView[] }[];
}

export function offerViews(offers: readonly Offer[]): OfferView[] {
  return offers.filter(isOpenToUser).map((offer) => ({
    deed: offer.deed,
    json: JSON.stringify(offer),
    text: translate(offer.label ?? term("Deed", offer.deed)),
    helps: !offer.actor && !deedById(offer.deed)?.targets?.only,
  }));
}

function distanceText(from: Being, to: Being): string {
  const metres = metresBetween(from, to);
  return metres === undefined ? "" : t("UMBRAL.Format.Metres", { metres });
}

/** Whoever the GM has targeted comes first, and then the nearest. */
function aimsView(actor: Being, blows: readonly Offer[]): OfferView[] {
  const targeted = targetedBeings();
  const opponents = byNearness(actor, beingsAmong(blows.map(({ target }) => beingAt(target))));
  const aims = opponents
    .sort((a, b) => Number(targeted.includes(b)) - Number(targeted.includes(a)))
    .map((one) => ({
      name: nameOf(one),
      distance: distanceText(actor, one),
      moves: offerViews(blows.filter(({ target }) => target === one.uuid)),
    }));
  return aims.length ? [{ deed: "", json: "{}", text: "", helps: false, aims }] : [];
}

export function cardOffers(message: CardMessage): OfferView[] {
  const { author, system } = message;
  const trusted = system.offers.filter(
    (offer) => author?.isGM || (deedById(offer.deed)?.followsUp && !isTurnMove(offer)),
  );
  const open = trusted.filter((offer) => !lapseOf(message, offer) && isPossible(offer));
  const foe = fightWaitingOn(message) && beingAt(system.actor);
  if (!foe || !foe.isOwner) return offerViews(open.filter((offer) => !isTurnMove(offer)));
  const blows = open.filter((offer) => isTurnMove(offer) && offer.target);
  const others = open.filter((offer) => !blows.includes(offer));
  const end = { deed: "endTurn", actor: foe.uuid, label: label("UMBRAL.Turn.Next") };
  return [...aimsView(foe, blows), ...offerViews([...others, end])];
}
