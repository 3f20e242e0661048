/** Whether an item names a skill, so that the skills menu can say what removing it would touch. */
import { isResisted, type Result } from "../results/result.ts";

/** The parts of any item's data that can name a skill. */
export interface SkillNaming {
  aid?: { skill: string };
  check?: { skill: string };
  exit?: { by: string; skill: string };
  results?: readonly Result[];
  fits?: readonly string[];
  modifiers?: readonly { fits: string }[];
}

export function usesSkill(data: SkillNaming, id: string): boolean {
  const { aid, check, exit, results = [], fits = [], modifiers = [] } = data;
  const rolled = [aid, check, exit?.by ? exit : undefined, ...results.filter(isResisted).map(({ resist }) => resist)];
  const tags = [...fits, ...modifiers.map((modifier) => modifier.fits)];
  return rolled.some((part) => part?.skill === id) || tags.includes(`skill.${id}`);
}
