import type { ConditionItem } from "../platform/status-items.ts";
import { templatePath } from "../platform/system.ts";
import type { Shown } from "./contents.ts";
import { UmbralItemSheet } from "./item-sheet.ts";

export class ConditionSheet extends UmbralItemSheet {
  declare readonly document: ConditionItem;

  static override PARTS = {
    ...UmbralItemSheet.PARTS,
    body: { template: templatePath("item/condition") },
  };

  override async loadContents(): Promise<Shown> {
    return (await import("./condition-contents.ts")).showCondition(this);
  }
}
