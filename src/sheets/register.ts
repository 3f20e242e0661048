import { ITEM_MODELS } from "../data/items.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { BeingSheet } from "./being-sheet.ts";
import { UmbralItemSheet } from "./item-sheet.ts";
import { TribeSheet } from "./tribe-sheet.ts";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const usual = (types: string[]): object => ({ types, makeDefault: true, label: "UMBRAL.Sheet.Label" });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, BeingSheet as never, usual(["character", "creature"]));
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, TribeSheet as never, usual(["tribe"]));
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, UmbralItemSheet as never, usual(Object.keys(ITEM_MODELS)));
}
