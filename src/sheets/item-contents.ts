/** What an item's sheet shows and does. */
import { itemStateOf } from "../platform/gather.ts";
import { summaryOf } from "../views/item-summary.ts";
import {
  COMMON_ACTIONS,
  type Contents,
  formGroups,
  proseView,
  type ProseView,
  saveChange,
  showing,
} from "./contents.ts";
import { EFFECT_ACTIONS, type EffectRow, effectRows } from "./effect-list.ts";
import type { FormGroupView } from "./form-group.ts";
import type { UmbralItemSheet } from "./item-sheet.ts";
import { modelFieldsOf } from "./schema-fields.ts";

interface ItemSheetView {
  kind: string;
  summary: string;
  sections: { id: string; fields: FormGroupView[] }[];
  effects: EffectRow[];
  prose: ProseView;
}

async function itemView(sheet: UmbralItemSheet): Promise<ItemSheetView> {
  const item = sheet.document;
  const sections = new Set(modelFieldsOf(item).map(({ section }) => section));
  return {
    kind: `TYPES.Item.${item.type}`,
    summary: summaryOf(itemStateOf(item)),
    sections: [...sections].map((id) => ({ id, fields: formGroups(sheet, id) })),
    effects: effectRows(item),
    prose: await proseView(sheet, "system.description"),
  };
}

const ITEM_CONTENTS: Contents<UmbralItemSheet> = {
  view: itemView,
  actions: { ...COMMON_ACTIONS, ...EFFECT_ACTIONS },
  forAnyone: ["openEffect"],
  save: saveChange,
};

export const showItem = showing(ITEM_CONTENTS);
