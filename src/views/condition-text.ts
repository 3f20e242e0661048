/** A GM's own condition in words, for the reminder on sheets and turn cards. */
import { listOf, t, translate } from "../platform/i18n.ts";
import { signed, term } from "../rules/label.ts";
import type { Condition, ConditionModifier } from "../rules/statuses/homemade.ts";
import { tagChoices } from "../rules/tag-choices.ts";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", "#x27": "'", nbsp: " " };
const LINK = /(?:@\w+\[[^\]]*\]|\[\[(?:\/\w+ )?([^\]]*)\]\])(?:\{([^}]*)\})?/g;

/** The first paragraph as plain text. Everyone reads it, so all from the first secret to the end of the last is left out. */
export function leadOf(html: string): string {
  const open = html.replace(/<section[^]*<\/section>|<section[^]*/i, "");
  const paragraphs = open.split(/<\/(?:p|li|h\d)>/i).map((part) =>
    part
      .replace(/<br\W*>/gi, " ")
      .replace(/<[^>]*>/g, "")
      .trim(),
  );
  return (paragraphs.find(Boolean) ?? "")
    .replace(/&([#\w]+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replace(LINK, (_link, words?: string, shown?: string) => shown ?? words ?? "");
}

export function modifierText({ fits, dice, bonus, ud, phase }: ConditionModifier, phases: number): string {
  const parts = [
    dice && `${signed(dice)}d6`,
    bonus && signed(bonus),
    ud && t("UMBRAL.Condition.Ud", { ud: signed(ud) }),
  ];
  const details = parts.filter(Boolean).join(", ");
  const name = tagChoices().find(({ value }) => value === fits)?.label;
  const from = Math.min(phase, phases);
  return name && details
    ? t(from > 1 ? "UMBRAL.Condition.InPhase" : "UMBRAL.Format.Pair", { name, details, from })
    : "";
}

/** What it does. Sheets show its duration, what it includes and its ways out by themselves. */
export function rulesOf({ modifiers, phases, forbids, tick }: Condition): string {
  const acts = forbids.map((act) => translate(term("Condition.Act", act)).toLowerCase());
  return [
    ...modifiers.map((modifier) => modifierText(modifier, phases.count)),
    acts.length && t("UMBRAL.Condition.Forbids", { acts: listOf(acts) }),
    tick && t("UMBRAL.Condition.Hurts", { formula: tick }),
  ]
    .flatMap((sentence) => (sentence ? [`${sentence}.`] : []))
    .join(" ");
}
