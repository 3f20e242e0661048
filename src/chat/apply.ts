/** The writer's jobs for Apply and Undo. A request names a card and nothing else. */
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt } from "../platform/actors.ts";
import { occasionOf } from "../platform/gather.ts";
import { commit, type Edit } from "../platform/store.ts";
import { defineJob } from "../platform/writer.ts";
import { applyChanges, isHelp } from "../rules/changes.ts";
import { refuse } from "../rules/label.ts";
import { findReceipt, withoutReceipt, withReceipt } from "../rules/ledger.ts";
import { diff, revert } from "../rules/patch.ts";
import { settle } from "../rules/settle.ts";
import { draftOf } from "../rules/state.ts";
import { beginEditNow } from "../time/catch-up.ts";
import { moveClock } from "../time/clock.ts";
import { hasDrawnStores, returnStores } from "../time/stores.ts";
import { answerOf, verifyCard } from "./replay.ts";
import { type EntryState, entryStates, isAutomatic, isPending, mayApply, mayRead, mayUndo, owns } from "./rights.ts";

export function cardFor(id: unknown, user: User.Implementation): CardMessage {
  const message = game.messages.get(String(id));
  if (!message?.isCard()) refuse("UMBRAL.Refusal.NoCard");
  return user.isGM || mayRead(message, user) ? message : refuse("UMBRAL.Refusal.WaitsForGm");
}

/** Changes each entry's actor, then writes them all together. */
async function editEach(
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
function isWritable({ actor }: EntryState): boolean {
  return !!actor?.isOwner;
}

function refuseRest(): never {
  return refuse(game.users.activeGM ? "UMBRAL.Refusal.WaitsForGm" : "UMBRAL.Refusal.NeedsGm");
}

/** With `quietly`, leaving something for the GM who is online is no news. */
export async function applyCard(message: CardMessage, user: User.Implementation, quietly = false): Promise<void> {
  const states = entryStates(message);
  const open = states.filter(isPending);
  const allowed = open.filter((state) => mayApply(message, state, user) && isWritable(state));
  if (allowed.some(({ actor }) => !owns(user, actor))) await verifyCard(message);

  const posted = Math.min(message.timestamp, Date.now());
  await editEach(allowed, (edit, { entry, key }) => {
    if (findReceipt(edit.ledger, key)) return;
    const before = draftOf(edit.draft);
    applyChanges(edit.draft, entry.changes, occasionOf(`${key.card}-${key.entry}`));
    const receipt = {
      ...key,
      posted,
      by: user.id ?? "",
      help: entry.changes.every(isHelp),
      patch: diff(before, edit.draft),
    };
    edit.ledger = withReceipt(edit.ledger, receipt);
  });

  if (allowed.length < open.length && !(quietly && game.users.activeGM)) refuseRest();
  const lost = states.find(({ standing }) => standing === "closed");
  if (lost && !open.length)
    refuse(lost.actor ? "UMBRAL.Refusal.TooOld" : "UMBRAL.Refusal.Gone", { name: lost.entry.name });
}

export async function undoCard(message: CardMessage, user: User.Implementation): Promise<void> {
  const applied = entryStates(message).filter(({ receipt }) => receipt);
  const allowed = applied.filter((state) => mayUndo(state, user) && isWritable(state));
  const { deed, time, params } = message.system;
  // Only a GM's own summary of passing time is trusted with the clock and the stores.
  const summary = deed === "time" && user.isGM && !!message.author?.isGM;
  const rewinds = summary && game.time.worldTime === time && (applied.length > 0 || hasDrawnStores(message.id ?? ""));
  await editEach(
    allowed.toReversed(),
    (edit, { key }) => {
      const receipt = findReceipt(edit.ledger, key);
      if (!receipt) return;
      // Time that the clock keeps stays lived.
      revert(edit.draft, {
        ...receipt.patch,
        fields: receipt.patch.fields.filter(({ path }) => rewinds || path !== "livedUntil"),
      });
      settle(edit.draft, occasionOf(`${key.card}-undo`));
      edit.ledger = withoutReceipt(edit.ledger, receipt);
    },
    summary ? returnStores(message.id ?? "", rewinds) : [],
  );
  if (rewinds) await moveClock(-Number(params.seconds));
  if (allowed.length < applied.length) refuseRest();
}

export const requestApply = defineJob<{ card: string; quietly: boolean }>("apply", async ({ card, quietly }, user) => {
  const message = cardFor(card, user);
  // The answer to an automatic card completes its author's deed, which then applies as it would have for them.
  const answered = message.system.asks.some(({ actor }) => owns(user, beingAt(actor)) && answerOf(message, actor));
  if (quietly && answered && !user.isGM && message.author && isAutomatic(message))
    await applyCard(message, message.author, true);
  await applyCard(message, user, !!quietly);
});
export const requestUndo = defineJob<{ card: string }>("undo", ({ card }, user) => undoCard(cardFor(card, user), user));
