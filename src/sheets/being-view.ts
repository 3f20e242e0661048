/** A character's numbers as its sheet shows them. */
import { listOf, t, translate } from "../platform/i18n.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { isOn } from "../platform/settings.ts";
import { isAdult, MARRIAGE_PRESTIGE } from "../rules/activities/family.ts";
import { defenceOf, movementOf, protectionOf } from "../rules/checks/defence.ts";
import { signed, term } from "../rules/label.ts";
import { currentScore, modifierOf, poolMax, skillBonus } from "../rules/scores.ts";
import type { ActorState } from "../rules/state.ts";
import {
  type Characteristic,
  CHARACTERISTICS,
  type Pool,
  POOLS,
  type Skill,
  SKILL_CHARACTERISTIC,
  SKILLS,
} from "../rules/vocabulary.ts";

export interface PoolView {
  id: Pool;
  value: number;
  max: number;
  /** How full its bar is, from 0 to 100. */
  share: number;
  empty: boolean;
}

interface SkillView {
  id: Skill;
  drag: string;
  stored: number;
  bonus: string;
  trained: boolean;
}

export interface ScoreView {
  id: Characteristic;
  /** What dragging it to the hotbar carries. */
  drag: string;
  value: number;
  stored: number;
  /** Whether an effect has moved it from the stored score. */
  shifted: boolean;
  modifier: string;
  skills: SkillView[];
}

export interface FightView {
  defence: number;
  /** The sum behind the Defence, for its tooltip. */
  defenceWorking: string;
  protection: number;
  movement: string;
  hindrances: string;
}

export interface PersonView {
  person?: boolean;
  lifeless: boolean;
  /** Nothing has been filled in yet, so the sheet offers to guide its making. */
  blank?: boolean;
  prestige?: { value: number; needed: number; share: number } | false;
}

export function poolViews(state: ActorState): PoolView[] {
  return POOLS.map((id) => {
    const { value } = state.stats[id];
    const max = poolMax(state, id);
    return { id, value, max, share: Math.max(0, Math.min(100, (100 * value) / (max || 1))), empty: value <= 0 };
  });
}

export function scoreViews(state: ActorState): ScoreView[] {
  const drag = (group: "skill" | "characteristic", id: string): string =>
    JSON.stringify({
      deed: "check",
      actor: state.uuid,
      input: { [group]: id },
      label: term(group === "skill" ? "Skill" : "Characteristic", id),
    });
  return CHARACTERISTICS.map((id) => {
    const value = currentScore(state, id);
    const stored = state.stats.characteristics[id].value;
    const skills = SKILLS.filter((skill) => SKILL_CHARACTERISTIC[skill] === id).map((skill) => ({
      id: skill,
      drag: drag("skill", skill),
      stored: state.stats.skills[skill]?.value ?? 0,
      bonus: signed(skillBonus(state, skill)),
      trained: skillBonus(state, skill) > 0,
    }));
    return {
      id,
      drag: drag("characteristic", id),
      value,
      stored,
      shifted: value !== stored,
      modifier: signed(modifierOf(value)),
      skills,
    };
  });
}

export function fightView(state: ActorState): FightView {
  const defence = defenceOf(state);
  const { walk, run, hindrances } = movementOf(state);
  return {
    defence: defence.value,
    defenceWorking: defence.parts
      .map(({ label, value }, index) => `${translate(label)} ${index ? signed(value) : value}`)
      .join(", "),
    protection: protectionOf(state),
    movement: t("UMBRAL.Sheet.Paces", { walk, run }),
    hindrances: listOf(hindrances),
  };
}

export function identityOf({ type, stats: { people, sex, age } }: ActorState): string {
  if (type === "creature") return t("TYPES.Actor.creature");
  return [translate(term("People", people)), sex && translate(term("Sex", sex)), t("UMBRAL.Sheet.Years", { age })]
    .filter(Boolean)
    .join(" · ");
}

export function personView(state: ActorState): PersonView {
  const { type, stats, items } = state;
  const lifeless = isLifeless(state);
  if (type !== "character") return { lifeless };
  const share = Math.max(0, Math.min(100, (100 * stats.prestige) / MARRIAGE_PRESTIGE));
  return {
    person: true,
    lifeless,
    blank: !lifeless && !items.length && SKILLS.every((id) => !stats.skills[id]?.value),
    prestige: isOn("family") &&
      !lifeless &&
      isAdult(state) && { value: stats.prestige, needed: MARRIAGE_PRESTIGE, share },
  };
}
