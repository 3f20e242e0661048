/** The writer's jobs for Apply. A request names a card and nothing else. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt } from "../../platform/actors.ts";
import { USED_UP } from "../../rules/cards/card.ts";
import { refuse } from "../../rules/label.ts";
import type { Packet } from "../channel.ts";
import { applyEntries } from "./enter.ts";
import { entryStates, isPending, withoutOwnParts } from "./entries.ts";
import { landHit, pendingResults } from "./hits.ts";
import { cardFor, isWritable, refuseRest } from "./jobs.ts";
import { answerOf, verifyCard } from "./replay.ts";
import { isAutomatic, landsAtOnce, mayApply, owns, hasOtherEnd } from "./rights.ts";
import { requireEffect, requireFresh, requireLawful } from "./stale.ts";

export interface Applying {
  /** For a card that applies itself: a player is not warned that the rest of it waits for the GM. */
  quietly?: boolean;
  /** A GM's way to apply a card that has gone stale. */
  force?: boolean;
}

async function applyCard(message: CardMessage, user: User.Implementation, { quietly, force }: Applying): Promise<void> {
  const states = entryStates(message);
  const open = states.filter(isPending);
  const allowed = open.filter((state) => mayApply(message, state, user) && isWritable(state));
  await requireLawful(message, allowed);
  const insisted = !!force && user.isGM;
  if (!insisted) await requireFresh(message, allowed);
  if (allowed.some(({ actor }) => !owns(user, actor))) {
    await verifyCard(message, withoutOwnParts(message));
    requireEffect(allowed);
  }
  // With no GM, a poultice is not spent on a healing that cannot land.
  const stranded = open.some((state) => mayApply(message, state, user) && !isWritable(state));
  const halved = allowed.length < open.length && open.some(hasOtherEnd);
  if (!stranded && !halved) await applyEntries(message, allowed, user, insisted);

  if (allowed.length < open.length && !(quietly && game.users.activeGM)) refuseRest();
  const lost = states.find(({ standing }) => standing === "closed");
  if (lost && !open.length)
    refuse(lost.actor ? "UMBRAL.Refusal.TooOld" : "UMBRAL.Refusal.Gone", { name: lost.entry.name });
}

/**
 * Aila wrestles Orok, Orok's player rolls last, and the result lands on both of them. Neither player may change the
 * other's character, so each side uses its own owner's rights. Orok's player clicked no Apply, so Aila's card must first
 * prove to be what the rules give for its dice.
 */
async function applyAnswered(message: CardMessage, answerer: User.Implementation): Promise<void> {
  const { author, system } = message;
  const answered = system.asks.some(({ actor }) => owns(answerer, beingAt(actor)) && answerOf(message, actor));
  if (!author || !answered || !isAutomatic(message)) return;
  const results = pendingResults(message).filter(isWritable);
  await requireFresh(message, results);
  if (results.length && !author.isGM) await verifyCard(message, withoutOwnParts(message));
  await applyEntries(
    message,
    results.filter((state) => mayApply(message, state, author) || owns(answerer, state.actor)),
    author,
  );
}

/** `quietly` marks a request that no click on Apply made. */
export function applyJob({ card, quietly, force }: Packet, user: User.Implementation): Promise<void> {
  const message = cardFor(card, user);
  if (quietly && landsAtOnce(message)) return landHit(message, user);
  return quietly && message.author?.id !== user.id
    ? applyAnswered(message, user)
    : applyCard(message, user, { quietly: !!quietly, force: force === true });
}

/** A ceremony's die is gone as soon as it is rolled, even while the rest of the card waits for Apply. */
export function applyUsedUp(message: CardMessage, user: User.Implementation, roller: string): Promise<void> {
  const usedUp = entryStates(message).filter(
    ({ entry, actor }) => entry.id === USED_UP && entry.actor === roller && owns(user, actor),
  );
  return applyEntries(message, usedUp.filter(isPending), user);
}

/** A player may not apply a blind card, but losing a ceremony's die tells them nothing of the result. */
export async function useUpJob({ card }: Packet, user: User.Implementation): Promise<void> {
  const message = game.messages.get(String(card));
  if (message?.isCard() && message.author?.id === user.id) await applyUsedUp(message, user, message.system.actor);
}
