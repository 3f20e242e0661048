/** The receipts on an actor. They are stored as plain objects, so that a damaged one cannot hide its actor. */
import type { Ledger, Receipt } from "../rules/cards/ledger.ts";
import { patchSchema } from "./changes.ts";
import { type Agree, flag, group, list, plainObject, whole } from "./fields.ts";
import { anyText, id, number, type Parsed, parseEach, record, type Spelled } from "./parse.ts";

export function ledger() {
  return group({ receipts: list(plainObject()), closedAt: whole(0) });
}

export function receiptSchema() {
  return record({
    card: id(),
    entry: id(),
    actor: id(),
    posted: number(),
    by: anyText(),
    help: flag(),
    patch: patchSchema(),
  });
}

export type ReceiptAgrees = Agree<Spelled<Parsed<typeof receiptSchema>>, Spelled<Receipt>>;

const lastRead = new WeakMap<object, Ledger>();

/** Gives the same object until the stored ledger changes, so the writer can tell whether it has one to save. */
export function readLedger(stored: { receipts: object[]; closedAt: number }): Ledger {
  const fresh = { receipts: parseEach(receiptSchema, stored.receipts), closedAt: stored.closedAt };
  const last = lastRead.get(stored);
  const unchanged =
    last?.closedAt === fresh.closedAt &&
    last.receipts.length === fresh.receipts.length &&
    last.receipts.every((receipt, index) => receipt === fresh.receipts[index]);
  if (unchanged) return last;
  lastRead.set(stored, fresh);
  return fresh;
}
