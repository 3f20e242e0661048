import type { Ledger } from "../rules/cards/ledger.ts";
import { decimal, formatVersion, group, html, ledger, type Schema, texts } from "./fields.ts";
import { modelOf } from "./model.ts";

interface TribeData {
  /** UUIDs of world actors, in the order that short rations reach them. */
  members: string[];
  /** In person-days. Null means that nobody counts. */
  stores: { food: number | null; water: number | null };
  /** When the present day's rations began. */
  livedUntil: number;
  biography: string;
  ledger: Ledger;
}

export class TribeModel extends modelOf<TribeData>() {
  static defineSchema(): Schema {
    return {
      formatVersion: formatVersion(),
      members: texts(),
      stores: group({ food: decimal(null), water: decimal(null) }),
      livedUntil: decimal(0, {}),
      biography: html(),
      ledger: ledger(),
    };
  }
}
