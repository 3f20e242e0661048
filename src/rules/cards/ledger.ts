/** The receipts on an actor. They, not the cards, say what has been applied, because a card's author can edit it. */
import type { Patch } from "../changes/patch.ts";

export const LEDGER_SIZE = 60;

export interface Receipt {
  card: string;
  entry: string;
  /** An unlinked token inherits its base actor's ledger, so each receipt says whose it is. */
  actor: string;
  /** When the card was posted. */
  posted: number;
  /** The user who applied it. */
  by: string;
  /** True when it only helped, so that the same player may undo it. */
  help: boolean;
  patch: Patch;
}

export interface Ledger {
  receipts: Receipt[];
  /** Cards this old have had receipts dropped, so nobody can tell whether they were applied. */
  closedAt: number;
}

export type ReceiptKey = Pick<Receipt, "card" | "entry" | "actor">;
export type Standing = "open" | "applied" | "closed";

export function findReceipt({ receipts }: Ledger, { card, entry, actor }: ReceiptKey): Receipt | undefined {
  return receipts.find((receipt) => receipt.card === card && receipt.entry === entry && receipt.actor === actor);
}

export function standingOf(ledger: Ledger, key: ReceiptKey, posted: number): Standing {
  if (findReceipt(ledger, key)) return "applied";
  return posted <= ledger.closedAt ? "closed" : "open";
}

export function withReceipt(ledger: Ledger, receipt: Receipt): Ledger {
  const receipts = [...ledger.receipts, receipt];
  const dropped = receipts.splice(0, Math.max(0, receipts.length - LEDGER_SIZE));
  return { receipts, closedAt: Math.max(ledger.closedAt, ...dropped.map(({ posted }) => posted)) };
}

export function withoutReceipt(ledger: Ledger, receipt: Receipt): Ledger {
  return { ...ledger, receipts: ledger.receipts.filter((kept) => kept !== receipt) };
}
