/** What the writer's jobs on cards have in common. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { refuse } from "../../rules/label.ts";
import type { EntryState } from "./entries.ts";
import { mayRead } from "./rights.ts";

export function cardFor(id: unknown, user: User.Implementation): CardMessage {
  const message = game.messages.get(String(id));
  if (!message?.isCard()) refuse("UMBRAL.Refusal.NoCard");
  return user.isGM || mayRead(message, user) ? message : refuse("UMBRAL.Refusal.WaitsForGm");
}

/** With no GM online the job runs on a player's client, which can write only to that player's actors. */
export function isWritable({ actor }: EntryState): boolean {
  return !!actor?.isOwner;
}

export function refuseRest(): never {
  return refuse(game.users.activeGM ? "UMBRAL.Refusal.WaitsForGm" : "UMBRAL.Refusal.NeedsGm");
}
