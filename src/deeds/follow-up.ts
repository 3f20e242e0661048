/** A button on a card begins another deed. It works once, and only while the card is the last word on the matter. */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt, beingsAmong, nameOf } from "../platform/actors.ts";
import { isDead } from "../platform/status-effects.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { isTurnMove } from "../rules/combat/moves-on-offer.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { label, type Label, Refusal, refuse } from "../rules/label.ts";
import { entryStates, isPending } from "../writer/cards/entries.ts";
import type { Intent } from "./intent.ts";

/** Offers that differ only in their input, such as a grapple's two holds, are one choice. */
function choiceOf(offer: Offer): string {
  const { deed, actor = "", target = "" } = offer;
  return (isTurnMove(offer) ? ["move", actor] : [deed, actor, target]).join(" ");
}

/** The card that a button posts has an id made from the button, so not even two browsers at once can post it twice. */
function followUpId(source: CardMessage, offer: Offer): string {
  let hash = 0n;
  for (const letter of `${source.id} ${choiceOf(offer)}`)
    hash = (hash * 1_000_003n + BigInt(letter.charCodeAt(0))) % 36n ** 15n;
  return `f${hash.toString(36).padStart(15, "0")}`;
}

/** A card that waits for Apply, or was undone, has not brought about what its buttons follow from. */
function hasHappened(message: CardMessage, { actor, target }: Offer): boolean {
  const waits = entryStates(message).some((state) => isPending(state) && [actor, target].includes(state.entry.actor));
  return !waits && !message.system.summary?.undone;
}

/** The same deed was done since, from a sheet or a macro, or a newer card has the same button. */
function isOvertaken(source: CardMessage, offer: Offer): boolean {
  const { contents } = game.messages;
  return contents.slice(contents.findLastIndex(({ id }) => id === source.id) + 1).some((later) => {
    if (!later.isCard()) return false;
    const { deed, actor, targets, offers } = later.system;
    const done =
      deed === offer.deed &&
      (!offer.actor || offer.actor === actor) &&
      (!offer.target || targets.some(({ uuid }) => uuid === offer.target));
    if (isTurnMove(offer) && actor === offer.actor && deedById(deed)?.strikes) return true;
    return (done || offers.some((other) => choiceOf(other) === choiceOf(offer))) && hasHappened(later, offer);
  });
}

/** Why this button no longer works, if it does not. */
export function lapseOf(source: CardMessage, offer: Offer): Label | undefined {
  const named = [offer.actor, offer.target].filter(Boolean);
  const people = beingsAmong(named.map(beingAt));
  if (!named.every(beingAt)) return label("UMBRAL.Refusal.OfferGone");
  const id = followUpId(source, offer);
  // Its card may have been deleted from the chat, but what it did is in the ledger.
  if (game.messages.has(id) || people.some(({ system }) => system.storedLedger.receiptOf(id)))
    return label("UMBRAL.Refusal.OfferUsed");
  const { posthumous, targets } = deedById(offer.deed) ?? {};
  const mayBeDead = targets?.only && offer.target;
  const dead = people.find((one) => one.uuid !== mayBeDead && isDead(one));
  if (dead && !posthumous) return label("UMBRAL.Refusal.Dead", { name: nameOf(dead) });
  if (!hasHappened(source, offer)) return label("UMBRAL.Refusal.OfferWaits");
  return isOvertaken(source, offer) ? label("UMBRAL.Refusal.OfferOld") : undefined;
}

export interface FollowUp {
  source: CardMessage;
  offer: Offer;
}

/** The button that began this deed, if one did: the option `offeredBy` is the id of its card. */
export function followUpOf({ id, actor, targets, input: { offeredBy } }: Intent): FollowUp | undefined {
  if (typeof offeredBy !== "string") return undefined;
  const source = game.messages.get(offeredBy);
  if (!source?.isCard()) refuse("UMBRAL.Refusal.NoCard");
  const fits = (one: Offer): boolean =>
    one.deed === id && (!one.actor || one.actor === actor.uuid) && (!one.target || one.target === targets[0]?.uuid);
  const offer = source.system.offers.find(fits) ?? refuse("UMBRAL.Refusal.OfferOld");
  return requireOpen({ source, offer });
}

function requireOpen(followUp: FollowUp): FollowUp {
  const lapse = lapseOf(followUp.source, followUp.offer);
  if (lapse) throw new Refusal(lapse);
  return followUp;
}

/** Cards that this browser has begun to post, and the server has yet to confirm. */
const underWay = new Set<string>();

/** Has `post` make the button's one card, under the id that it is given. */
export async function takeOnce<T>(followUp: FollowUp, post: (id: string) => Promise<T>): Promise<T> {
  const { source, offer } = requireOpen(followUp);
  const id = followUpId(source, offer);
  if (underWay.has(id)) refuse("UMBRAL.Refusal.OfferUsed");
  underWay.add(id);
  try {
    return await post(id);
  } catch (error) {
    // Somebody else's click reached the server first.
    if (game.messages.has(id)) refuse("UMBRAL.Refusal.OfferUsed");
    throw error;
  } finally {
    underWay.delete(id);
  }
}
