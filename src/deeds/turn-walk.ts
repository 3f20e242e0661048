/**
 * Foundry's turn events run only on a GM who is there at that moment. So each Combat stores how far its turns have been
 * dealt with, and the writer walks from there to the tracker: after every move, and whenever it takes over.
 */
import type { CardMessage } from "../documents/chat-message.ts";
import { diceHaveLanded } from "../platform/dice-so-nice.ts";
import { type FightFlags, flagsOf } from "../platform/fights.ts";
import type { Holder } from "../platform/tribes.ts";
import { isSame } from "../rules/changes/patch.ts";
import { BEFORE_THE_FIGHT, isSameTurn, type Place, stopsBetween } from "../rules/combat/tracker.ts";
import { allowedChanges, announceApplied, enterEntry } from "../writer/cards/enter.ts";
import { entryStates, isPending } from "../writer/cards/entries.ts";
import { isAutomatic } from "../writer/cards/rights.ts";
import { Desk } from "../writer/desk.ts";
import { isWriter } from "../writer/election.ts";
import { onWriter } from "../writer/queue.ts";
import { acceptDate } from "../writer/time/dates.ts";
import { clearFoeTurns } from "./foe-turn.ts";
import { cardsAt, foeCard, startCard, startCardId, type TurnCard } from "./turn-cards.ts";

type Fight = Combat.Implementation;

function noted(combat: Fight, flags: FightFlags): Desk {
  const desk = new Desk();
  desk.closing.push({ kind: "combat", id: combat.id ?? "", flags });
  return desk;
}

/** The card's changes and the note that it has been dealt with are one batch, so an undone tick is never applied again. */
async function applyAndNote(combat: Fight, message: CardMessage | undefined, flags: FightFlags): Promise<void> {
  const pending = message && isAutomatic(message) ? entryStates(message).filter(isPending) : [];
  if (pending.length) await acceptDate();
  const desk = noted(combat, flags);
  const applied: [Holder, string][] = [];
  for (const { actor, entry } of pending) {
    const changes = message && actor && allowedChanges(message, actor, entry.changes);
    if (!changes) continue;
    enterEntry(desk, message, actor, { id: entry.id, changes }, game.user);
    applied.push([actor, entry.id]);
  }
  await desk.commit();
  if (message) announceApplied(message, applied);
}

function cardMessage(id: string): CardMessage | undefined {
  const message = game.messages.get(id);
  return message?.isCard() && message.author?.isGM ? message : undefined;
}

/** Other jobs go on while the dice are rolling. */
async function deal(combat: Fight, find: () => TurnCard | undefined, flags: FightFlags): Promise<void> {
  let card: TurnCard | undefined;
  await onWriter(async () => {
    const due = game.combats.has(combat.id ?? "") ? find() : undefined;
    await due?.post();
    card = due;
  });
  if (!card) return;
  const { id, dealt } = card;
  const message = cardMessage(id);
  if (message) await diceHaveLanded(message);
  await onWriter(() => applyAndNote(combat, cardMessage(id), { ...flags, dealt }));
}

/** A fight from an earlier release has no record, and whatever lies behind its tracker has been played. */
function adopted(combat: Fight, place: Place): FightFlags {
  const cards = stopsBetween(BEFORE_THE_FIGHT, place).flatMap((stop) => cardsAt(combat, stop));
  const dealt = Object.fromEntries(cards.flatMap((find) => Object.entries(find()?.dealt ?? {})));
  return { walked: { ...place, begun: true }, dealt };
}

function playedNow(): FightFlags {
  const ranks = game.combats.map((combat) => flagsOf(combat).played?.rank ?? 0);
  return { played: { during: game.scenes.active?.id ?? "", rank: Math.max(0, ...ranks) + 1 } };
}

export async function walk(combat: Fight, to: Place, reordered: boolean): Promise<void> {
  if (!(await isWriter())) return;
  // The last writer's unfinished batch may hold a later place, and is finished before any job.
  await onWriter(() => Promise.resolve());
  const from = flagsOf(combat).walked;
  if (!from) return onWriter(() => noted(combat, adopted(combat, to)).commit());
  const moved = !(from.begun && isSameTurn(from, to)) && !(reordered && from.round === to.round);
  const stops = moved ? stopsBetween(from, to) : [];
  for (const stop of stops) {
    const cards = cardsAt(combat, stop);
    for (const find of cards)
      await deal(combat, find, find === cards.at(-1) ? { walked: { ...stop.after, begun: false } } : {});
  }
  const arrived = { walked: { ...to, begun: true }, ...(moved && playedNow()) };
  const fighterLeft = !to.order.includes(from.order[from.turn] ?? "");
  const fighter = to.round ? combat.combatants.get(to.order[to.turn] ?? "") : undefined;
  const begins = stops.length > 0 || !from.begun || fighterLeft;
  if (moved || begins) {
    await onWriter(() => clearFoeTurns(combat, fighter && startCardId(fighter, to.round)));
    const find = (): TurnCard | undefined =>
      foeCard(combat, fighter, to.round) ?? (begins ? startCard(combat, fighter, to.round) : undefined);
    await deal(combat, find, arrived);
  }
  await onWriter(async () => isSame(flagsOf(combat).walked, arrived.walked) || noted(combat, arrived).commit());
}
