import { itemStateOf } from "../platform/gather.ts";
import { templatePath } from "../platform/system.ts";
import { summaryOf } from "../views/item-summary.ts";
import { EFFECT_ACTIONS, type EffectRow, effectRows } from "./effect-list.ts";
import type { FormGroupView } from "./form-group.ts";
import { modelFieldsOf } from "./schema-fields.ts";
import { type ProseView, sheetActions, umbralSheet } from "./sheet-base.ts";

const Base = umbralSheet(foundry.applications.sheets.ItemSheetV2);

interface ItemSheetView {
  kind: string;
  summary: string;
  sections: { id: string; fields: FormGroupView[] }[];
  effects: EffectRow[];
  prose: ProseView;
}

export class UmbralItemSheet extends Base {
  declare readonly document: Item.Implementation;

  static override DEFAULT_OPTIONS = {
    classes: ["umbral-item"],
    position: { width: 520, height: 640 },
    actions: sheetActions<UmbralItemSheet>(EFFECT_ACTIONS, ["openEffect"]),
  };

  static override PARTS = {
    header: { template: templatePath("item/header") },
    body: { template: templatePath("item/body"), scrollable: [""] },
  };

  override async view(): Promise<ItemSheetView> {
    const item = this.document;
    const sections = new Set(modelFieldsOf(item).map(({ section }) => section));
    return {
      kind: `TYPES.Item.${item.type}`,
      summary: summaryOf(itemStateOf(item)),
      sections: [...sections].map((id) => ({ id, fields: this.formGroups(id) })),
      effects: effectRows(item),
      prose: await this.prose("system.description"),
    };
  }
}
