/** Entering a card's changes in its actors' books. */
import { parseChanges } from "../../data/changes.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt, beingsAmong } from "../../platform/actors.ts";
import { announce, isAllowed } from "../../platform/hooks.ts";
import { clockState } from "../../platform/present.ts";
import { type Holder, isTribe, membersOf } from "../../platform/tribes.ts";
import type { Entry } from "../../rules/cards/card.ts";
import { type Change, isGrant, moversIn } from "../../rules/changes/changes.ts";
import { refitted } from "../../rules/deeds/stale.ts";
import { Refusal, refuse } from "../../rules/label.ts";
import { enterChanges } from "../../rules/ledger/book.ts";
import { copyOf } from "../../rules/state.ts";
import { shiftChanges } from "../../rules/time/dates.ts";
import { deliverFrom } from "../children.ts";
import { Desk } from "../desk.ts";
import { acceptDate } from "../time/dates.ts";
import { type EntryState, postedAt, withoutOwnParts } from "./entries.ts";
import { verifyCard } from "./replay.ts";

/** What modules let through of an entry's changes, or undefined if one of them skips this actor. */
export function allowedChanges(message: CardMessage, holder: Holder, given: readonly Change[]): Change[] | undefined {
  const changes = copyOf([...given]);
  return isAllowed("preApply", holder, changes, message) ? parseChanges(changes) : undefined;
}

/** A card's changes hold dates as of the roll. If the date has since gone back, an hour's warmth is still an hour's. */
export function datedFor({ system: { time } }: CardMessage, changes: readonly Change[], now: number): Change[] {
  const elapsed = now - Math.floor(time);
  return shiftChanges(changes, clockState().reached === null ? Math.min(0, elapsed) : elapsed);
}

export function enterEntry(
  desk: Desk,
  message: CardMessage,
  holder: Holder,
  { id, changes }: Pick<Entry, "id" | "changes">,
  user: User.Implementation,
): void {
  const [card, book] = [message.id ?? "", desk.open(holder)];
  const fitting = refitted(datedFor(message, changes, desk.now), book.draft, desk.now);
  // Everyone's rations change with the stores, so Undo must be able to take every member back to this moment.
  const eaters = isTribe(holder) ? beingsAmong([...membersOf(holder), ...moversIn(changes).map(beingAt)]) : [];
  for (const member of eaters) if (member.isOwner) desk.change(member, [], card);
  const turn = (book.draft.type !== "tribe" && book.draft.turn) || "";
  const stamp = { card, entry: id, posted: postedAt(message), by: user.id ?? "", at: desk.now, turn };
  enterChanges(book, { kind: "changes", ...stamp, changes: fitting }, desk.world);
  deliverFrom(desk, fitting);
}

export function announceApplied(message: CardMessage, applied: readonly (readonly [Holder, string])[]): void {
  for (const [holder, entry] of applied) {
    const receipt = holder.system.storedLedger.receiptOf(message.id ?? "", entry);
    if (receipt) announce("apply", holder, copyOf(receipt.patch), message);
  }
}

/** The refusal after which a GM's Apply button offers to go on. */
export const STALE = "UMBRAL.Refusal.Stale";

/**
 * What a player's card grants must be what the rules give. An honest one fails too if a yield or a recipe has been
 * edited since, so a GM is told why and may insist.
 */
export async function requireProof(
  message: CardMessage,
  states: readonly EntryState[],
  user: User.Implementation,
): Promise<void> {
  if (message.author?.isGM || !states.some(({ entry }) => entry.changes.some(isGrant))) return;
  try {
    await verifyCard(message, withoutOwnParts(message));
  } catch (error) {
    if (user.isGM && error instanceof Refusal) refuse(STALE, { cause: error.reason });
    throw error;
  }
}

export async function applyEntries(
  message: CardMessage,
  states: readonly EntryState[],
  user: User.Implementation,
  insisted = false,
): Promise<void> {
  if (!states.length) return;
  if (!insisted) await requireProof(message, states, user);

  await acceptDate();
  const desk = new Desk();
  const applied: [Holder, string][] = [];
  for (const { actor, entry, receipt } of states) {
    // A card's author could list one entry twice.
    if (!actor || receipt || applied.some(([holder, id]) => holder === actor && id === entry.id)) continue;
    const changes = allowedChanges(message, actor, entry.changes);
    if (!changes) continue;
    enterEntry(desk, message, actor, { id: entry.id, changes }, user);
    applied.push([actor, entry.id]);
  }
  await desk.commit();
  announceApplied(message, applied);
}
