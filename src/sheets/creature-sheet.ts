/** A creature opens on a stat block that holds what a GM needs in a fight. The whole sheet is behind Edit. */
import { stateOf } from "../platform/gather.ts";
import { templatePath } from "../platform/system.ts";
import { signed } from "../rules/label.ts";
import { modifierOf, skillBonus } from "../rules/scores.ts";
import type { OfferView } from "../views/offers.ts";
import { BeingSheet, type BeingSheetView } from "./being-sheet.ts";
import type { ScoreView } from "./being-view.ts";
import type { ItemRow } from "./item-list.ts";
import { type ProseView, sheetActions } from "./sheet-base.ts";

interface StatBlockView {
  folded: boolean;
  trained: ScoreView["skills"];
  moves: ItemRow[];
  bare: string;
  traits: ItemRow[];
  buttons: OfferView[];
  tactics: ProseView;
}

export class CreatureSheet extends BeingSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["umbral-creature"],
    position: { width: 620, height: 620 },
    actions: sheetActions<CreatureSheet>(
      {
        toggleFold(sheet) {
          sheet.folded = !sheet.folded;
          sheet.editing = !sheet.folded;
          return sheet.render();
        },
      },
      ["toggleFold"],
    ),
  };

  static override PARTS = {
    ...BeingSheet.PARTS,
    block: { template: templatePath("being/stat-block"), scrollable: [""] },
  };

  folded = true;

  override async view(): Promise<BeingSheetView & StatBlockView> {
    const view = await super.view();
    const { folded } = this;
    const state = stateOf(this.being);
    const items = Object.fromEntries(view.lists.map(({ type, items }) => [type, items]));
    return {
      ...view,
      folded,
      // The block shows no characteristics, so each skill has all that its roll adds.
      trained: view.scores.flatMap(({ value, skills }) =>
        skills
          .filter(({ trained }) => trained)
          .map((skill) => ({ ...skill, bonus: signed(skillBonus(state, skill.id) + modifierOf(value)) })),
      ),
      moves: [...view.wielded, ...view.usable],
      // A beast with no attack of its own can still bite.
      bare: view.wielded.length ? "" : view.unarmed,
      traits: items.trait ?? [],
      buttons: [...view.upkeep, ...view.contests, ...view.perils],
      tactics: await this.prose("system.tactics"),
    };
  }
}
