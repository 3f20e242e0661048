/** The writer's jobs for Apply and Undo. A request names a card and nothing else. */
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt } from "../platform/actors.ts";
import { occasionOf } from "../platform/gather.ts";
import { announce, isAllowed } from "../platform/hooks.ts";
import { commit, type Edit } from "../platform/store.ts";
import { defineJob } from "../platform/writer.ts";
import { SPENT } from "../rules/card.ts";
import { applyChanges, isChange, isHelp } from "../rules/changes.ts";
import { refuse } from "../rules/label.ts";
import { findReceipt, withoutReceipt, withReceipt } from "../rules/ledger.ts";
import { diff, type Patch, revert } from "../rules/patch.ts";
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

async function applyEntries(
  message: CardMessage,
  states: readonly EntryState[],
  user: User.Implementation,
): Promise<void> {
  const posted = Math.min(message.timestamp, Date.now());
  const applied: [Being, Patch][] = [];
  await editEach(states, (edit, { entry, key }) => {
    const changes = structuredClone(entry.changes);
    if (findReceipt(edit.ledger, key) || !isAllowed("preApply", edit.actor, changes, message)) return;
    const before = draftOf(edit.draft);
    applyChanges(edit.draft, changes.filter(isChange), occasionOf(`${key.card}-${key.entry}`));
    const patch = diff(before, edit.draft);
    edit.ledger = withReceipt(edit.ledger, {
      ...key,
      posted,
      by: user.id ?? "",
      help: entry.changes.every(isHelp),
      patch,
    });
    applied.push([edit.actor, patch]);
  });
  for (const [actor, patch] of applied) announce("apply", actor, structuredClone(patch), message);
}

/** With `quietly`, leaving something for the GM who is online is no news. */
export async function applyCard(message: CardMessage, user: User.Implementation, quietly = false): Promise<void> {
  const states = entryStates(message);
  const open = states.filter(isPending);
  const allowed = open.filter((state) => mayApply(message, state, user) && isWritable(state));
  if (allowed.some(({ actor }) => !owns(user, actor))) await verifyCard(message);
  // With no GM, a poultice is not spent on a healing that cannot land.
  const stranded = open.some((state) => mayApply(message, state, user) && !isWritable(state));
  if (!stranded) await applyEntries(message, allowed, user);

  if (allowed.length < open.length && !(quietly && game.users.activeGM)) refuseRest();
  const lost = states.find(({ standing }) => standing === "closed");
  if (lost && !open.length)
    refuse(lost.actor ? "UMBRAL.Refusal.TooOld" : "UMBRAL.Refusal.Gone", { name: lost.entry.name });
}

export async function undoCard(
  message: CardMessage,
  user: User.Implementation,
  { keepSpent = false } = {},
): Promise<void> {
  const applied = entryStates(message).filter(({ receipt, entry }) => receipt && !(keepSpent && entry.id === SPENT));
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
  for (const { actor, receipt } of allowed) announce("undo", actor, structuredClone(receipt?.patch), message);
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

/** What a roll used up tells nothing of its result, so its roller may apply that much even on a blind card. */
export const requestSpend = defineJob<{ card: string }>("spend", async ({ card }, user) => {
  const message = game.messages.get(String(card));
  if (!message?.isCard()) return;
  await applyEntries(
    message,
    entryStates(message).filter((state) => state.entry.id === SPENT && isPending(state) && owns(user, state.actor)),
    user,
  );
});
