/** What the writer's jobs on cards have in common. */
import type { Being } from "../../documents/actor.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { refuse } from "../../rules/label.ts";
import { commit, type Edit } from "../store.ts";
import { beginEditNow } from "../time/catch-up.ts";
import { type EntryState, mayRead } from "./rights.ts";

export function cardFor(id: unknown, user: User.Implementation): CardMessage {
  const message = game.messages.get(String(id));
  if (!message?.isCard()) refuse("UMBRAL.Refusal.NoCard");
  return user.isGM || mayRead(message, user) ? message : refuse("UMBRAL.Refusal.WaitsForGm");
}

/** Changes each entry's actor, then writes them all together. */
export async function editEach(
  states: readonly EntryState[],
  change: (edit: Edit, state: EntryState) => void,
  otherUpdates: Actor.UpdateData[] = [],
): Promise<void> {
  const edits = new Map<Being, Edit>();
  for (const state of states) {
    if (!state.actor) continue;
    const edit = edits.get(state.actor) ?? beginEditNow(state.actor);
    edits.set(state.actor, edit);
    change(edit, state);
  }
  await commit([...edits.values()], otherUpdates);
}

/** With no GM online the job runs on a player's client, which can write only to that player's actors. */
export function isWritable({ actor }: EntryState): boolean {
  return !!actor?.isOwner;
}

export function refuseRest(): never {
  return refuse(game.users.activeGM ? "UMBRAL.Refusal.WaitsForGm" : "UMBRAL.Refusal.NeedsGm");
}
