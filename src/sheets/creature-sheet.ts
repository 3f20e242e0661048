/** A creature opens on a stat block that holds what a GM needs in a fight. The whole sheet is behind Edit. */
import { templatePath } from "../platform/system.ts";
import { BeingSheet } from "./being-sheet.ts";
import type { Shown } from "./contents.ts";

export class CreatureSheet extends BeingSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["umbral-creature"],
    position: { width: 620, height: 660 },
  };

  static override PARTS = {
    ...BeingSheet.PARTS,
    block: { template: templatePath("being/stat-block"), scrollable: [""] },
  };

  folded = true;

  override async loadContents(): Promise<Shown> {
    return (await import("./creature-contents.ts")).showCreature(this);
  }
}
