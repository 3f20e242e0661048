/** From the rows of the skills menu to what the world stores. */
import { label, type Label, term } from "../label.ts";
import type { Lookup } from "../link-words.ts";
import { folded } from "../names.ts";
import { quoted, tidy } from "../typed-input.ts";
import { CHARACTERISTICS, type WorldSkill } from "../vocabulary.ts";
import { isId, reservedFor } from "./registries.ts";
import { fixedSkills } from "./world-skills.ts";

/** A row that has never been saved has no id. */
export type SkillDraft = Omit<WorldSkill, "id"> & { id?: string };

const MAX_NAME = 40;

function faultOf(name: string, earlier: readonly SkillDraft[], find: Lookup): Label | undefined {
  const field = label("UMBRAL.Skills.Name", { number: earlier.length + 1 });
  const value = quoted(name);
  if (!tidy(name)) return label("UMBRAL.Input.Blank", { field });
  if (name.length > MAX_NAME) return label("UMBRAL.Input.TooLong", { field, max: MAX_NAME });
  // In a link, a number alone is a UD, and a bracket is the link's end.
  if (!/\p{L}/u.test(name) || /[[\]]/.test(name)) return label("UMBRAL.Skills.NoWord", { value });
  const [skill, characteristic] = [find("Skill", fixedSkills(), name), find("Characteristic", CHARACTERISTICS, name)];
  const twin = earlier.find((other) => folded(other.name) === folded(name));
  const holder = skill ? term("Skill", skill) : twin?.name;
  if (holder) return label("UMBRAL.Skills.Taken", { value, name: holder });
  return characteristic && label("UMBRAL.Skills.IsScore", { value, name: term("Characteristic", characteristic) });
}

function trimmed(draft: SkillDraft): SkillDraft {
  return { ...draft, name: draft.name.trim().replace(/\s+/g, " ") };
}

/** A new row that was given no name asks for nothing. */
function isUnused({ id, name }: SkillDraft): boolean {
  return !id && !name;
}

/** Why the rows cannot be saved. `find` knows the names that are taken, in every language. */
export function draftProblems(drafts: readonly SkillDraft[], find: Lookup): Label[] {
  const kept = drafts.filter(({ removed }) => !removed).map(trimmed);
  return kept.flatMap((draft, index) =>
    isUnused(draft) ? [] : (faultOf(draft.name, kept.slice(0, index), find) ?? []),
  );
}

/** The same name gives the same id in any world, so an exported actor finds its skill there. */
function idFor(name: string, taken: readonly string[]): string {
  const latin = folded(name).replace(/[^a-z\d]/g, (letter) => letter.charCodeAt(0).toString(36));
  const stem = latin.replace(/^(?=\d)/, "skill").slice(0, 36);
  const isFree = (id: string): boolean => isId(id) && !taken.some((other) => other.toLowerCase() === id);
  let id = stem;
  // A number at its end would read as a link's UD, so the endings are "-b", "-c" and so on.
  for (let count = 11; !isFree(id); count++) id = `${stem}-${count.toString(36)}`;
  return id;
}

/**
 * For rows with no problems. A renamed skill keeps its id, and a new one takes that of a removed one of its name.
 * What another GM has `stored` since the menu was opened is kept.
 */
export function savedSkills(drafts: readonly SkillDraft[], stored: readonly WorldSkill[]): WorldSkill[] {
  const rows = new Map(stored.map((row) => [row.id, row]));
  const all = drafts.map(trimmed).filter((draft) => !isUnused(draft));
  for (const { id, ...row } of all) {
    // Nobody has checked what was typed over a name just before its skill was removed.
    if (id) rows.set(id, { ...row, id, name: row.removed ? (rows.get(id)?.name ?? row.name) : row.name });
  }
  for (const row of all.filter(({ id, removed }) => !id && !removed)) {
    const namesake = [...rows.values()].findLast(({ name }) => folded(name) === folded(row.name));
    const id = namesake?.id ?? idFor(row.name, [...fixedSkills(), ...reservedFor("skills"), ...rows.keys()]);
    rows.set(id, { ...row, id });
  }
  return [...rows.values()];
}
