/** An item's rules in one line. */
import { listOf, t, translate } from "../platform/i18n.ts";
import { CHILDBIRTH } from "../rules/activities/birth.ts";
import { STRENGTH_DICE, WEAKNESS_PENALTY } from "../rules/checks/check.ts";
import { sentenceOf } from "../rules/deeds/result-sentence.ts";
import { specialsOf } from "../rules/deeds/weapon-effects.ts";
import type { ItemState } from "../rules/items.ts";
import { signed, term } from "../rules/label.ts";
import { tagChoices } from "../rules/tag-choices.ts";

const BIRTH = "activity.childbirth";

function facts(item: ItemState): (string | false | 0 | null)[] {
  switch (item.type) {
    case "weapon":
      return [
        item.damage,
        item.range !== null && t("UMBRAL.Format.Metres", { metres: item.range }),
        item.durability && translate(term("Durability", item.durability)),
        item.taboo && t("UMBRAL.Field.taboo"),
        ...specialsOf(item).map((special) => translate(special)),
        item.thrown && t("UMBRAL.Item.Thrown", { count: item.thrown }),
      ];
    case "clothing":
      return [
        item.protection && t("UMBRAL.Item.Protection", { protection: item.protection }),
        item.cold && t("UMBRAL.Item.Cold", { bonus: signed(item.cold) }),
      ];
    case "trait": {
      // In childbirth a Strength lessens the harm and adds no die, so that roll is described apart.
      const easesBirth = item.kind === "strength" && item.fits.includes(BIRTH);
      const rolls = listOf(
        tagChoices().flatMap(({ value, label }) => (value !== BIRTH && item.fits.includes(value) ? [label] : [])),
      );
      const effect = { strength: `${signed(STRENGTH_DICE)}d6`, weakness: signed(WEAKNESS_PENALTY), talent: "" }[
        item.kind
      ];
      return [
        translate(term("TraitKind", item.kind)),
        effect && rolls && `${effect}: ${rolls}`,
        easesBirth && t("UMBRAL.Item.EasesBirth", CHILDBIRTH),
        item.packBonus && t("UMBRAL.Item.Pack", { bonus: signed(item.packBonus) }),
        item.attacksWhileProne && t("UMBRAL.Field.attacksWhileProne"),
      ];
    }
    case "gear":
      return [item.use && translate(term("Use", item.use))];
    case "power":
      return [
        item.cost && t("UMBRAL.Item.Cost", { cost: item.cost }),
        item.racial && t("UMBRAL.Field.racial"),
        item.mindControl && t("UMBRAL.Field.mindControl"),
      ];
  }
}

/** `brief` is for a list whose heading already says what kind of trait it is. An item's own sheet lists its results. */
export function summaryOf(item: ItemState, { brief = false, results = true } = {}): string {
  const sentences = results && "results" in item ? item.results.map((row) => translate(sentenceOf(row, item))) : [];
  return [...facts(item), sentences.join(" ")]
    .slice(brief && item.type === "trait" ? 1 : 0)
    .filter(Boolean)
    .join(" · ");
}
