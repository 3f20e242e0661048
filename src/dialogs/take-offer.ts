import { offerSchema } from "../data/card-parts.ts";
import { parseJson } from "../data/parse.ts";
import { fightWaitingOn, isFoeTurn } from "../deeds/foe-turn.ts";
import { lapseOf } from "../deeds/follow-up.ts";
import { perform } from "../deeds/perform.ts";
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { notify } from "../platform/i18n.ts";
import { opponentsOf } from "../platform/opponents.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { isKindly } from "../rules/deeds/acting.ts";
import { isTurnMove } from "../rules/combat/moves-on-offer.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { textParam } from "../rules/fields.ts";
import { excluded } from "../views/offers.ts";
import { chooseActor } from "./choose-actor.ts";
import { confirmDeed } from "./deed-dialog.ts";

/** A blow is rolled at once, with all that its dialog would have suggested. Shift opens that dialog. */
function takeMove(actor: Being, offer: Offer, source: CardMessage, shiftKey: boolean): Promise<unknown> {
  const target = beingAt(offer.target);
  const item = textParam(offer.input ?? {}, "item");
  const used = stateOf(actor).items.find(({ id }) => id === item);
  const targets = deedById(offer.deed)?.targets?.many && !isKindly(used) ? opponentsOf(actor) : undefined;
  const options = { item, target, targets, force: false, offeredBy: source.id };
  return perform(offer.deed, actor, options, target && !shiftKey ? () => Promise.resolve(true) : confirmDeed);
}

/** `source` is the card that the button is on. A sheet's buttons have none, and work any number of times. */
export async function takeOffer(button: HTMLElement, { shiftKey }: MouseEvent, source?: CardMessage): Promise<unknown> {
  const offer = parseJson(offerSchema, button.dataset.offer);
  if (!offer) return undefined;
  // In a fight, a turn is ended by moving the tracker, which then deals its ticks.
  if (source && isFoeTurn(source) && offer.deed === "endTurn") return fightWaitingOn(source)?.nextTurn();
  const lapse = source && lapseOf(source, offer);
  if (lapse) return notify("error", lapse);
  const actor = offer.actor ? beingAt(offer.actor) : await chooseActor(excluded(offer), offer.among);
  if (actor && source && isTurnMove(offer)) return takeMove(actor, offer, source, shiftKey);
  return actor?.perform(offer.deed, {
    ...offer.input,
    target: beingAt(offer.target),
    dialog: !shiftKey,
    strict: true,
    force: false,
    offeredBy: source?.id,
  });
}
