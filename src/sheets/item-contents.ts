/** What an item's sheet shows and does. */
import { itemStateOf } from "../platform/gather.ts";
import { shownDescription, shownItemName } from "../platform/pack-words.ts";
import { summaryOf } from "../views/item-summary.ts";
import { COMMON_ACTIONS, type Contents, formGroups, type ProseView, saveChange, showing } from "./contents.ts";
import { EFFECT_ACTIONS, type EffectRow, effectRows } from "./effect-list.ts";
import type { FormGroupView } from "./form-group.ts";
import type { UmbralItemSheet } from "./item-sheet.ts";
import { LIST_ACTIONS, type ListEditor, type ListView, listViews, saveInList } from "./list-editor.ts";
import { RESULTS_EDITOR } from "./results-editor.ts";
import { modelFieldsOf } from "./schema-fields.ts";
import { enrich } from "./sheet-editing.ts";

/** The lists that each type of item edits row by row. */
const LISTS: Record<string, ListEditor[]> = {
  weapon: [RESULTS_EDITOR],
  power: [RESULTS_EDITOR],
  gear: [RESULTS_EDITOR],
};

export interface ItemSheetView {
  name: string;
  kind: string;
  summary: string;
  sections: { id: string; fields: FormGroupView[]; lists: ListView[] }[];
  effects: EffectRow[];
  prose: ProseView;
}

export async function itemView(sheet: UmbralItemSheet): Promise<ItemSheetView> {
  const item = sheet.document;
  const description = shownDescription(item);
  const sections = [...new Set(modelFieldsOf(item).map(({ section }) => section))];
  // Results matter more than the special rules, which few items have.
  const beforeLists = sections.findLast((id) => id !== "special" && id !== "recipe");
  const lists = listViews(sheet, LISTS[item.type] ?? []);
  return {
    name: shownItemName(item),
    kind: `TYPES.Item.${item.type}`,
    summary: summaryOf(itemStateOf(item), { results: false }),
    sections: sections.map((id) => ({ id, fields: formGroups(sheet, id), lists: id === beforeLists ? lists : [] })),
    effects: effectRows(item),
    prose: { name: "system.description", value: description, uuid: item.uuid, html: await enrich(item, description) },
  };
}

const ITEM_CONTENTS: Contents<UmbralItemSheet> = {
  view: itemView,
  actions: { ...COMMON_ACTIONS, ...EFFECT_ACTIONS, ...LIST_ACTIONS },
  forAnyone: ["openEffect"],
  async save(sheet, target) {
    if (!(await saveInList(sheet, target))) await saveChange(sheet, target);
  },
};

export const showItem = showing(ITEM_CONTENTS);
