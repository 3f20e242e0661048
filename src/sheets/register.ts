import { ITEM_MODELS } from "../data/items.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { BeingSheet } from "./being-sheet.ts";
import { ConditionSheet } from "./condition-sheet.ts";
import { CreatureSheet } from "./creature-sheet.ts";
import { UmbralItemSheet } from "./item-sheet.ts";
import { TribeSheet } from "./tribe-sheet.ts";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const register = (document: typeof Actor | typeof Item, sheet: object, types: string[]): void => {
    // Our sheets are typed by only the members that we use, so the typings do not know them for core's.
    DocumentSheetConfig.registerSheet(document, SYSTEM_ID, sheet as never, {
      types,
      makeDefault: true,
      label: "UMBRAL.Sheet.Label",
    });
  };
  register(Actor, BeingSheet, ["character"]);
  register(Actor, CreatureSheet, ["creature"]);
  register(Actor, TribeSheet, ["tribe"]);
  register(
    Item,
    UmbralItemSheet,
    Object.keys(ITEM_MODELS).filter((type) => type !== "condition"),
  );
  register(Item, ConditionSheet, ["condition"]);
}
