/** The writer's job for Undo. It reverses receipts, so that whatever came later survives. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { occasionOf } from "../../platform/gather.ts";
import { announce } from "../../platform/hooks.ts";
import { USED_UP } from "../../rules/cards/card.ts";
import { findReceipt, type ReceiptKey, withoutReceipt } from "../../rules/cards/ledger.ts";
import { revert } from "../../rules/changes/patch.ts";
import { settle } from "../../rules/changes/settle.ts";
import type { Edit } from "../store.ts";
import { editEach, isWritable, refuseRest } from "./jobs.ts";
import { entryStates, mayUndo } from "./rights.ts";

export function reverse(edit: Edit, key: ReceiptKey, rewinds: boolean): void {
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
  { keepUsedUp = false } = {},
): Promise<void> {
  const applied = entryStates(message).filter(({ receipt, entry }) => receipt && !(keepUsedUp && entry.id === USED_UP));
  const allowed = applied.filter((state) => mayUndo(state, user) && isWritable(state));
  await editEach(allowed.toReversed(), (edit, { key }) => reverse(edit, key, false));
  for (const { actor, receipt } of allowed) announce("undo", actor, structuredClone(receipt?.patch), message);
  if (allowed.length < applied.length) refuseRest();
}
