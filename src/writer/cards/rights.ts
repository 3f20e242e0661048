/** Who may apply or undo what. Cards use it to offer buttons, and the writer asks again for the true sender. */
import type { Being } from "../../documents/actor.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt } from "../../platform/actors.ts";
import { isOn } from "../../platform/settings.ts";
import { entriesOf, type Entry, USED_UP } from "../../rules/cards/card.ts";
import { findReceipt, type Receipt, type ReceiptKey, type Standing, standingOf } from "../../rules/cards/ledger.ts";
import { deedById } from "../../rules/catalogue/deeds.ts";
import { isHelp } from "../../rules/changes/changes.ts";
import { checkOf } from "./replay.ts";

export interface EntryState {
  entry: Entry;
  /** Undefined when the actor has been deleted. */
  actor: Being | undefined;
  key: ReceiptKey;
  standing: Standing;
  receipt: Receipt | undefined;
}

export function entryStates(message: CardMessage): EntryState[] {
  return entriesOf(message.system).map((entry) => {
    const actor = beingAt(entry.actor);
    const key = { card: message.id ?? "", entry: entry.id, actor: entry.actor };
    const ledger = actor?.system.storedLedger;
    const standing = ledger ? standingOf(ledger, key, message.timestamp) : "closed";
    return { entry, actor, key, standing, receipt: ledger && findReceipt(ledger, key) };
  });
}

export function mayRead(message: CardMessage, user: User.Implementation): boolean {
  if (message.blind && !user.isGM) return false;
  const whisper: readonly unknown[] = message.whisper;
  return !whisper.length || whisper.includes(user.id) || message.author?.id === user.id;
}

export function owns(user: User.Implementation, actor: Being | undefined): boolean {
  return !!actor?.testUserPermission(user, "OWNER");
}

export function isPending({ entry, standing }: EntryState): boolean {
  return standing === "open" && entry.changes.length > 0;
}

/** On somebody else's actor a player may only help, and only with an unmended card of their own deed. */
export function mayApply(message: CardMessage, state: EntryState, user: User.Implementation): boolean {
  const { entry, actor } = state;
  if (!isPending(state)) return false;
  if (owns(user, actor)) return true;
  const card = message.system;
  const ownDeed = message.author?.id === user.id && (owns(user, beingAt(card.actor)) || !!deedById(card.deed)?.open);
  return ownDeed && !card.scaling && entry.id !== USED_UP && entry.changes.every(isHelp);
}

export function mayUndo({ actor, receipt }: EntryState, user: User.Implementation): boolean {
  return !!receipt && (owns(user, actor) || (receipt.help && receipt.by === user.id));
}

export function isAutomatic(message: CardMessage): boolean {
  const { deed, params } = message.system;
  const rule = deedById(deed)?.applies;
  const applies = typeof rule === "function" ? rule(params, checkOf(message)?.outcome) : rule;
  return !message.blind && (applies === "now" || (applies === "auto" && !isOn("ticksWait")));
}
