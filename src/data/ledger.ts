/** The receipts on an actor. */
import type { Ledger } from "../rules/cards/ledger.ts";
import { group, list, plainObject, whole } from "./fields.ts";

export function ledger() {
  return group({ receipts: list(plainObject()), closedAt: whole(0) });
}

export function readLedger(stored: object): Ledger {
  return stored as Ledger;
}
