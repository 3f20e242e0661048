import { shownItemName } from "../platform/pack-words.ts";
import { templatePath } from "../platform/system.ts";
import type { Shown } from "./contents.ts";
import { umbralSheet } from "./sheet-base.ts";

const Base = umbralSheet(foundry.applications.sheets.ItemSheetV2);

export class UmbralItemSheet extends Base {
  declare readonly document: Item.Implementation;

  static override DEFAULT_OPTIONS = {
    classes: ["umbral-item"],
    position: { width: 520, height: 640 },
  };

  static override PARTS = {
    header: { template: templatePath("item/header") },
    // A part is not redrawn while its text is being edited, and the lists below must be.
    description: { template: templatePath("item/description") },
    body: { template: templatePath("item/body") },
  };

  override get title(): string {
    return super.title.replace(this.document.name, () => shownItemName(this.document));
  }

  override async loadContents(): Promise<Shown> {
    return (await import("./item-contents.ts")).showItem(this);
  }
}
