/** Who may apply or undo what. Cards use it to offer buttons, and the writer asks again for the true sender. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt } from "../../platform/actors.ts";
import { isOn } from "../../platform/settings.ts";
import type { Holder } from "../../platform/tribes.ts";
import { USED_UP } from "../../rules/cards/card.ts";
import { deedById } from "../../rules/catalogue/deeds.ts";
import { isHelp, isPlayable } from "../../rules/changes/changes.ts";
import { type EntryState, isPending } from "./entries.ts";
import { checkOf } from "./replay.ts";

export function mayRead(message: CardMessage, user: User.Implementation): boolean {
  if (message.blind && !user.isGM) return false;
  const whisper: readonly unknown[] = message.whisper;
  return !whisper.length || whisper.includes(user.id) || message.author?.id === user.id;
}

export function owns(user: User.Implementation, actor: Holder | undefined): boolean {
  return !!actor?.testUserPermission(user, "OWNER");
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
  if (!receipt || !("by" in receipt)) return false;
  const helped = "help" in receipt ? receipt.help : receipt.changes.filter(isPlayable).every(isHelp);
  return owns(user, actor) || (helped && receipt.by === user.id);
}

export function isAutomatic(message: CardMessage): boolean {
  const { deed, params } = message.system;
  const rule = deedById(deed)?.applies;
  const applies = typeof rule === "function" ? rule(params, checkOf(message)?.outcome) : rule;
  return !message.blind && (applies === "now" || (applies === "auto" && !isOn("ticksWait")));
}
