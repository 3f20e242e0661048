import { LATEST_TIME } from "../rules/vocabulary.ts";
import { edited, section } from "./editing.ts";
import { decimal, group, html, type NumberOf, texts } from "./fields.ts";
import { ledger, type Ledger, ledgerOf } from "./ledger.ts";
import { ActorModel, formatVersion } from "./model.ts";

function store(): NumberOf<number | null> {
  return edited(decimal(null), { max: 999_999 });
}

function tribeSchema() {
  return {
    formatVersion: formatVersion(),
    /** UUIDs of world actors, in the order that short rations reach them. */
    members: texts(),
    /** In person-days. Null means that nobody counts. */
    stores: group(section("stores", { food: store(), water: store() })),
    /** When the present day's rations began. */
    livedUntil: decimal(0, { min: -LATEST_TIME, max: LATEST_TIME }),
    biography: html(),
    ledger: ledger(),
  };
}

type TribeSchema = ReturnType<typeof tribeSchema>;

export class TribeModel extends ActorModel<TribeSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.tribe"];

  static override defineSchema(): TribeSchema {
    return tribeSchema();
  }

  get storedLedger(): Ledger {
    return ledgerOf(this);
  }
}
