/** What every actor, item and card has in common: a format version, and migrations that run whenever it is loaded. */
import { type NumberOf, type Schema, whole } from "./fields.ts";
import { forgetLedger } from "./ledger.ts";
import { FORMAT_VERSION, migrate, type Source } from "./migrations.ts";

/** No model reads its document, and naming the document's class here would make the typings circular. */
export type Parent = foundry.abstract.Document.Any;

export function formatVersion(): NumberOf {
  return whole(FORMAT_VERSION, { min: 1 });
}

export abstract class ActorModel<S extends Schema> extends foundry.abstract.TypeDataModel<S, Parent> {
  static override migrateData(source: Source): Source {
    return super.migrateData(migrate("actor", source));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    forgetLedger(this);
  }
}

export abstract class ItemModel<S extends Schema> extends foundry.abstract.TypeDataModel<S, Parent> {
  static override migrateData(source: Source): Source {
    return super.migrateData(migrate("item", source));
  }
}
