/** The writer's job for Undo. It reverses receipts, so that whatever came later survives. */
import type { CardMessage } from "../documents/chat-message.ts";
import { occasionOf } from "../platform/gather.ts";
import { announce } from "../platform/hooks.ts";
import type { Edit } from "../platform/store.ts";
import { defineJob } from "../platform/writer.ts";
import { SPENT } from "../rules/card.ts";
import { findReceipt, type ReceiptKey, withoutReceipt } from "../rules/ledger.ts";
import { revert } from "../rules/patch.ts";
import { settle } from "../rules/settle.ts";
import { moveClock } from "../time/clock.ts";
import { hasDrawnStores, returnStores } from "../time/stores.ts";
import { cardFor, editEach, isWritable, refuseRest } from "./card-jobs.ts";
import { entryStates, mayUndo } from "./rights.ts";

function reverse(edit: Edit, key: ReceiptKey, rewinds: boolean): void {
  const receipt = findReceipt(edit.ledger, key);
  if (!receipt) return;
  // Time that the clock keeps stays lived.
  const fields = receipt.patch.fields.filter(({ path }) => rewinds || path !== "livedUntil");
  revert(edit.draft, { ...receipt.patch, fields });
  settle(edit.draft, occasionOf(`${key.card}-undo`));
  edit.ledger = withoutReceipt(edit.ledger, receipt);
}

export async function undoCard(
  message: CardMessage,
  user: User.Implementation,
  { keepSpent = false } = {},
): Promise<void> {
  const card = message.id ?? "";
  const applied = entryStates(message).filter(({ receipt, entry }) => receipt && !(keepSpent && entry.id === SPENT));
  const allowed = applied.filter((state) => mayUndo(state, user) && isWritable(state));
  const { deed, time, params } = message.system;
  // Only a GM's own summary of passing time is trusted with the clock and the stores.
  const summary = deed === "time" && user.isGM && !!message.author?.isGM;
  const rewinds = summary && game.time.worldTime === time && (applied.length > 0 || hasDrawnStores(card));
  const stores = summary ? returnStores(card, rewinds) : [];

  await editEach(allowed.toReversed(), (edit, { key }) => reverse(edit, key, rewinds), stores);
  if (rewinds) {
    await moveClock(-Number(params.seconds));
    await game.messages.get(String(params.askedBy))?.update({ system: { spent: false } } as ChatMessage.UpdateData);
  }
  for (const { actor, receipt } of allowed) announce("undo", actor, structuredClone(receipt?.patch), message);
  if (allowed.length < applied.length) refuseRest();
}

export const requestUndo = defineJob<{ card: string }>("undo", ({ card }, user) => undoCard(cardFor(card, user), user));
