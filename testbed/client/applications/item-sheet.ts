import { type Actor, forbid, type Item } from "../core/index.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { Data } from "./types.ts";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }
}

forbid(
  "ItemSheetV2",
  ItemSheetV2.prototype,
  ["_onDrop", "_onDropActiveEffect"],
  "is not modelled: Foundry 13 has no drops on item sheets",
);
