import { itemStateOf } from "../platform/gather.ts";
import { templatePath } from "../platform/system.ts";
import { summaryOf } from "../views/item-summary.ts";
import { EFFECT_ACTIONS, effectRows } from "./effect-list.ts";
import { ITEM_SECTIONS } from "./item-fields.ts";
import { sheetActions, umbralSheet } from "./sheet-base.ts";
import { NAME_FIELD, type SheetField } from "./sheet-editing.ts";

const Base = umbralSheet(foundry.applications.sheets.ItemSheetV2);

export class UmbralItemSheet extends Base {
  static override DEFAULT_OPTIONS = {
    classes: ["umbral-item"],
    position: { width: 520, height: 640 },
    actions: sheetActions<UmbralItemSheet>(EFFECT_ACTIONS, ["openEffect"]),
  };

  static override PARTS = {
    header: { template: templatePath("item/header") },
    body: { template: templatePath("item/body"), scrollable: [""] },
  };

  private get sections(): Record<string, SheetField[]> {
    return ITEM_SECTIONS[this.document.type] ?? {};
  }

  override fields(): SheetField[] {
    return [NAME_FIELD, ...Object.values(this.sections).flat()];
  }

  override async view(): Promise<object> {
    const item = this.document as Item.Implementation;
    return {
      kind: `TYPES.Item.${item.type}`,
      summary: summaryOf(itemStateOf(item)),
      sections: Object.entries(this.sections).map(([id, fields]) => ({ id, fields: this.fieldViews(fields) })),
      effects: effectRows(item),
      prose: await this.prose("system.description"),
    };
  }
}
