/** How the skills from the settings menu join the system's and the modules'. */
import { addSkill, CHARACTERISTICS, isOneOf, removeSkill, SKILLS, type WorldSkill } from "../vocabulary.ts";
import { isId, reservedFor } from "./registries.ts";
import { isRecord } from "./shapes.ts";

let joined: WorldSkill[] = [];

/** A macro can store anything in a setting. */
function isWorldSkill(row: unknown): row is WorldSkill {
  if (!isRecord(row) || typeof row.id !== "string" || typeof row.name !== "string") return false;
  return isId(row.id) && !reservedFor("skills").includes(row.id) && isOneOf(CHARACTERISTICS, row.characteristic);
}

export function worldSkillsIn(stored: unknown): WorldSkill[] {
  return Array.isArray(stored) ? stored.filter(isWorldSkill) : [];
}

/** The skills of the system and of modules. */
export function fixedSkills(): string[] {
  return SKILLS.filter((id) => !joined.some((row) => row.id === id));
}

/** Replaces those that joined before, and returns the ones that need their names. A module's skill of the same id wins. */
export function joinWorldSkills(stored: unknown): WorldSkill[] {
  for (const { id } of joined) removeSkill(id);
  const rows = worldSkillsIn(stored).filter(({ id }) => !isOneOf(SKILLS, id));
  joined = rows.filter(({ removed }) => !removed);
  for (const { id, characteristic } of joined) addSkill(id, characteristic);
  return rows;
}
