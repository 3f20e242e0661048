import { ITEM_MODELS } from "../data/items.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { BeingSheet } from "./being-sheet.ts";
import { UmbralItemSheet } from "./item-sheet.ts";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const usual = (types: string[]): object => ({ types, makeDefault: true, label: "UMBRAL.Sheet.Label" });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, BeingSheet as never, usual(["character", "creature"]));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, UmbralItemSheet as never, usual(Object.keys(ITEM_MODELS)));
}

const REFRESH_MS = 200;

/** Sheets show what is left of a duration, and whether turns are stepped by hand. Neither is stored on the actor. */
export const refreshSheets = foundry.utils.debounce(() => {
  for (const app of foundry.applications.instances.values() as Iterable<unknown>) {
    if (app instanceof BeingSheet && app.isStale()) void app.render();
  }
}, REFRESH_MS);
