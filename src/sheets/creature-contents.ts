/** What a creature's stat block shows, on top of a character's sheet. */
import { stateOf } from "../platform/gather.ts";
import { t } from "../platform/i18n.ts";
import { isCarcass } from "../rules/deeds/carcass.ts";
import { goodsList } from "../rules/goods.ts";
import { signed, term } from "../rules/label.ts";
import { modifierOf, skillBonus } from "../rules/scores.ts";
import type { ActorState } from "../rules/state.ts";
import { keysOf } from "../rules/vocabulary.ts";
import { type OfferView, offerViews } from "../views/offers.ts";
import { BEING_CONTENTS, type BeingSheetView, beingView } from "./being-contents.ts";
import type { ScoreView } from "./being-view.ts";
import { type Contents, formGroups, proseView, type ProseView, showing } from "./contents.ts";
import type { CreatureSheet } from "./creature-sheet.ts";
import type { FormGroupView } from "./form-group.ts";
import type { ItemRow } from "./item-list.ts";

interface StatBlockView {
  folded: boolean;
  trained: ScoreView["skills"];
  moves: ItemRow[];
  bare: string;
  traits: ItemRow[];
  buttons: OfferView[];
  tactics: ProseView;
  /** What its carcass gives, or that it has been butchered. */
  carcass: string;
  butchering: OfferView[];
  yields: FormGroupView[];
}

function carcassText({ stats }: ActorState): string {
  const goods = keysOf(stats.yield).flatMap((store) =>
    stats.yield[store] ? { store, amount: stats.yield[store] } : [],
  );
  if (stats.tallies.butchered) return t("UMBRAL.Tally.butchered");
  return goods.length ? t("UMBRAL.Butcher.Yields", { goods: goodsList(goods) }) : "";
}

async function creatureView(sheet: CreatureSheet): Promise<BeingSheetView & StatBlockView> {
  const view = await beingView(sheet);
  const { folded } = sheet;
  const state = stateOf(sheet.being);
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
    tactics: await proseView(sheet, "system.tactics"),
    carcass: carcassText(state),
    butchering: offerViews(
      isCarcass(state) ? [{ deed: "butcher", target: state.uuid, label: term("Activity", "butcher") }] : [],
    ),
    yields: formGroups(sheet, "yield"),
  };
}

const CREATURE_CONTENTS: Contents<CreatureSheet> = {
  ...BEING_CONTENTS,
  view: creatureView,
  actions: {
    ...BEING_CONTENTS.actions,
    toggleFold(sheet) {
      sheet.folded = !sheet.folded;
      sheet.editing = !sheet.folded;
      return sheet.render();
    },
  },
  forAnyone: [...BEING_CONTENTS.forAnyone, "toggleFold"],
};

export const showCreature = showing(CREATURE_CONTENTS);
