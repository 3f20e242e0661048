/** The lists of owned items on a sheet, and their buttons. */
import { ITEM_MODELS } from "../data/items.ts";
import { ask } from "../dialogs/fields-dialog.ts";
import { dropItem } from "../links/dragging.ts";
import { isBeing } from "../platform/actors.ts";
import { itemStateOf } from "../platform/gather.ts";
import { t } from "../platform/i18n.ts";
import { shownItemName } from "../platform/pack-words.ts";
import { packDocuments } from "../platform/packs.ts";
import { openSheet } from "../platform/windows.ts";
import { deedOfItem } from "../rules/catalogue/deeds.ts";
import type { Note } from "../rules/deeds/deed.ts";
import type { Field, Params } from "../rules/fields.ts";
import type { ItemState } from "../rules/items.ts";
import { label } from "../rules/label.ts";
import { isOneOf, keysOf } from "../rules/vocabulary.ts";
import { summaryOf } from "../views/item-summary.ts";
import { wornLike } from "../writer/stacks.ts";
import type { SheetAction } from "./contents.ts";
import { save } from "./sheet-editing.ts";

const PACK_OF: Record<string, string> = {
  weapon: "weapons",
  clothing: "clothing",
  gear: "gear",
  trait: "traits",
  power: "powers",
};

interface Owner {
  document: Actor.Implementation;
}

export type ItemRow = ItemState & {
  summary: string;
  wearable: boolean;
  stacked: boolean;
  /** It gives light, and there is one left to hold. */
  lightable: boolean;
  action: "useItem" | "openItem";
  /** For someone who only looks at the sheet: the offer to mend it with a character of their own. */
  mending: string;
};

export interface ItemList {
  type: string;
  items: ItemRow[];
}

export function itemRows(actor: Actor.Implementation, type: string): ItemRow[] {
  return actor.items
    .filter((item) => item.type === type)
    .sort((a, b) => a.sort - b.sort)
    .map(itemStateOf)
    .map((item) => ({
      ...item,
      summary: summaryOf(item),
      wearable: "equipped" in item,
      stacked: "quantity" in item && item.quantity !== 1,
      lightable: item.type === "gear" && item.light > 0 && item.quantity > 0,
      action: deedOfItem(item) ? "useItem" : "openItem",
      mending:
        item.type === "weapon" && item.broken && !actor.isOwner && isBeing(actor)
          ? JSON.stringify({ deed: "repairFor", target: actor.uuid, input: { weapon: item.id } })
          : "",
    }));
}

export function itemList(actor: Actor.Implementation, type: string): ItemList {
  return { type, items: itemRows(actor, type) };
}

/** Shift skips the dialog, but not its limits. */
export function clickOptions(event: MouseEvent): { dialog: boolean; strict: boolean } {
  return { dialog: !event.shiftKey, strict: true };
}

function withItem(action: (item: Item.Implementation, event: MouseEvent) => unknown): SheetAction<Owner> {
  return (sheet, button, event) => {
    const id = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
    const item = sheet.document.items.get(id);
    return item && action(item, event);
  };
}

export async function confirmDeletion(name: string): Promise<boolean> {
  const title = t("UMBRAL.Sheet.Delete");
  const text = label("UMBRAL.Sheet.DeleteQuestion", { name });
  return !!(await ask({ title, confirm: title, fields: [], preview: () => [{ text }] }));
}

/** Two of a kind do not add up, so putting one on takes the other off. */
async function toggleEquipped(item: Item.Implementation): Promise<void> {
  const wanted = !("equipped" in item.system && item.system.equipped);
  const replaced = wanted && item.actor ? wornLike(item, item.actor) : [];
  await Promise.all([item, ...replaced].map((piece) => save(piece, "system.equipped", piece === item && wanted)));
}

export const ITEM_ACTIONS: Record<string, SheetAction<Owner>> = {
  useItem: withItem((item, event) => item.use(clickOptions(event))),
  repairItem: withItem((item, event) => item.perform("repair", clickOptions(event))),
  openItem: withItem(openSheet),
  equipItem: withItem(toggleEquipped),
  holdItem: withItem((item) => save(item, "system.held", !("held" in item.system && item.system.held))),
  deleteItem: withItem(async (item) => (await confirmDeletion(shownItemName(item))) && item.delete()),
  /** The keyboard's way to do what dragging from a compendium does. */
  async pickItem(sheet, { dataset: { type = "" } }) {
    const stock = await packDocuments<Item.Implementation>(PACK_OF[type] ?? "");
    const choices = stock.map(({ uuid, name }) => ({ value: uuid, label: name }));
    const field: Field = {
      name: "item",
      label: label(`TYPES.Item.${type}`),
      type: "choice",
      choices,
      alphabetical: true,
      optional: true,
    };
    const chosenIn = ({ item }: Params): Item.Implementation[] => stock.filter(({ uuid }) => uuid === item);
    const preview = (params: Params): Note[] =>
      chosenIn(params).map((item) => ({ lead: item.name, text: summaryOf(itemStateOf(item)) }));
    const answer = await ask({ title: t("UMBRAL.Sheet.Pick"), fields: [field], preview });
    for (const item of chosenIn(answer ?? {})) await dropItem(item, sheet.document);
  },
  async createItem(sheet, button) {
    const { type } = button.dataset;
    if (!isOneOf(keysOf(ITEM_MODELS), type)) return;
    const data = { name: t(`TYPES.Item.${type}`), type };
    const [item] = (await sheet.document.createEmbeddedDocuments("Item", [data])) ?? [];
    await openSheet(item);
  },
};
