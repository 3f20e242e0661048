/** Finds what uses a skill among the world's items and those that its actors and tokens carry. */
import { listOf, t } from "../platform/i18n.ts";
import { shownItemName } from "../platform/pack-words.ts";
import { allHolders } from "../platform/tribes.ts";
import { type SkillNaming, usesSkill } from "../rules/catalogue/skill-uses.ts";

const MOST_NAMED = 6;

/** A list in words, or "" if nothing uses it. Copies of an item are named once. */
export function usersOfSkill(id: string): string {
  const items = [...game.items.contents, ...allHolders().flatMap((holder) => holder.items.contents)];
  const users = items.filter((item) => usesSkill(item.system as SkillNaming, id));
  const names = [...new Set(users.map((item) => shownItemName(item)))];
  const count = names.length - MOST_NAMED;
  return listOf(count > 1 ? [...names.slice(0, MOST_NAMED), t("UMBRAL.Skills.More", { count })] : names);
}
