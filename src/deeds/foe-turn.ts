/** The card that lets a GM play a foe's turn. It changes nothing, so it is deleted when the turn is over. */
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { tokenOf } from "../platform/actors.ts";
import { situationOf, stateOf } from "../platform/gather.ts";
import { opponentsOf } from "../platform/opponents.ts";
import type { Card } from "../rules/cards/card.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { moveOffers } from "../rules/combat/moves-on-offer.ts";
import { openingOf, TURN_DEEDS } from "../rules/combat/turns.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { movesOf } from "../rules/deeds/moves.ts";
import { prepare } from "../rules/deeds/prepare.ts";
import { textParam } from "../rules/fields.ts";
import { label } from "../rules/label.ts";
import { cardDataOf } from "../writer/cards/post.ts";

function offersOf(actor: Being, opponents: readonly Being[]): Offer[] {
  return movesOf(stateOf(actor)).flatMap((move) => {
    const deed = deedById(move.deed);
    if (!deed || prepare(deed, situationOf(actor, [], move.item), {}).objection) return [];
    return moveOffers(actor.uuid, move, deed.strikes ? opponents.map(({ uuid }) => uuid) : undefined);
  });
}

/** Undefined for a player's actor, and for one with nobody to fight or nothing to fight with. */
export function foeTurnOf(actor: Being, fight: string): Partial<Card> | undefined {
  const opponents = actor.hasPlayerOwner ? [] : opponentsOf(actor);
  if (!opponents.length || !movesOf(stateOf(actor)).length) return undefined;
  const situation = { ...situationOf(actor, []), params: { fight } };
  const { notes, offers } = openingOf(situation.actor);
  const moves = offersOf(actor, opponents);
  if (!notes.length && !moves.length) return undefined;
  const unseen = tokenOf(actor)?.hidden ? [{ text: label("UMBRAL.Turn.Hidden") }] : [];
  return {
    deed: "startTurn",
    heading: { text: TURN_DEEDS.startTurn.title(situation) },
    img: actor.img ?? "",
    ...cardDataOf(situation, { notes: [...unseen, ...notes], offers: [...offers, ...moves] }),
  };
}

/** The id of the Combat, if this is a foe's turn card. */
function fightIdOf({ system, author }: CardMessage): string {
  return system.deed === "startTurn" && author?.isGM ? textParam(system.params, "fight") : "";
}

export function isFoeTurn(message: CardMessage): boolean {
  return !!fightIdOf(message);
}

/** The Combat in which this card's turn is being played right now. */
export function fightWaitingOn(message: CardMessage): Combat.Implementation | undefined {
  const combat = game.combats.get(fightIdOf(message));
  return combat?.combatant?.actor?.uuid === message.system.actor ? combat : undefined;
}

/** Deletes a fight's foe cards, but for the one with the id `kept`. */
export async function clearFoeTurns({ id }: Combat.Implementation, kept?: string): Promise<void> {
  const over = game.messages.filter((one) => one.isCard() && one.id !== kept && fightIdOf(one) === id);
  if (over.length) await ChatMessage.implementation.deleteDocuments(over.map((one) => one.id ?? ""));
}
