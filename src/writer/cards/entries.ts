/** Where each entry of a card stands. The actor's ledger says so, because a card's author can edit the card. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { subjectStateOf } from "../../platform/gather.ts";
import { type Holder, holderAt } from "../../platform/tribes.ts";
import { type Card, entriesOf, type Entry } from "../../rules/cards/card.ts";
import { unpatch } from "../../rules/changes/patch.ts";
import type { OldReceipt } from "../../rules/ledger/format-1.ts";
import type { Receipt } from "../../rules/ledger/steps.ts";
import { succeeded } from "../../rules/outcome.ts";
import { isResistible } from "../../rules/results/resisting.ts";
import { draftOf, type Subject } from "../../rules/state.ts";
import { answerOf } from "./replay.ts";

/** `closed`: the card is older than the receipts that the actor keeps. */
export type Standing = "open" | "applied" | "closed";

export interface EntryState {
  entry: Entry;
  /** Undefined when the actor has been deleted. */
  actor: Holder | undefined;
  standing: Standing;
  receipt: Receipt | OldReceipt | undefined;
}

/** By the server's clock, since a card's own timestamp may come from its author's. */
export function postedAt(message: CardMessage): number {
  return message._stats.createdTime ?? message.timestamp;
}

/** All but those that their actor has resisted, or may yet. */
export function entriesInForce(card: Card, rolls: readonly Roll[]): Entry[] {
  const entries = card.entries.filter((entry) => {
    if (!isResistible(entry)) return true;
    const answer = answerOf({ rolls }, entry.actor, entry.id);
    return !!answer && !succeeded(answer.outcome);
  });
  return entriesOf({ ...card, entries });
}

export function entryStates(message: CardMessage): EntryState[] {
  return entriesInForce(message.system, message.rolls).map((entry) => {
    const actor = holderAt(entry.actor);
    const ledger = actor?.system.storedLedger;
    const receipt = ledger?.receiptOf(message.id ?? "", entry.id);
    const standing = receipt ? "applied" : !ledger || postedAt(message) <= ledger.stored.closedAt ? "closed" : "open";
    return { entry, actor, standing, receipt };
  });
}

export function isPending({ entry, standing }: EntryState): boolean {
  return standing === "open" && entry.changes.length > 0;
}

/** Actors as they are, less what this very card has done to them: a dose that it used must not count against it. */
export function withoutOwnParts(message: CardMessage): Subject[] {
  const drafts = new Map<string, Subject>();
  for (const { actor, receipt } of entryStates(message).toReversed()) {
    if (!actor || !receipt) continue;
    const draft = drafts.get(actor.uuid) ?? draftOf(subjectStateOf(actor));
    unpatch(draft, receipt.patch);
    drafts.set(actor.uuid, draft);
  }
  return [...drafts.values()];
}
