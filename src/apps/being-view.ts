/** A character's numbers as its sheet shows them. */
import { listOf, t, translate } from "../platform/i18n.ts";
import { defenceOf, movementOf, protectionOf } from "../rules/defence.ts";
import { signed, term } from "../rules/label.ts";
import { currentScore, modifierOf, poolMax, skillBonus } from "../rules/scores.ts";
import type { ActorState } from "../rules/state.ts";
import { CHARACTERISTICS, POOLS, SKILL_CHARACTERISTIC, SKILLS } from "../rules/vocabulary.ts";

export function poolViews(state: ActorState): object[] {
  return POOLS.map((id) => {
    const { value } = state.fields[id];
    const max = poolMax(state, id);
    return { id, value, max, share: Math.max(0, Math.min(100, (100 * value) / (max || 1))), spent: value <= 0 };
  });
}

export function scoreViews(state: ActorState): object[] {
  return CHARACTERISTICS.map((id) => {
    const value = currentScore(state, id);
    const stored = state.fields.characteristics[id].value;
    const skills = SKILLS.filter((skill) => SKILL_CHARACTERISTIC[skill] === id).map((skill) => ({
      id: skill,
      stored: state.fields.skills[skill].value,
      bonus: signed(skillBonus(state, skill)),
      trained: skillBonus(state, skill) > 0,
    }));
    return { id, value, stored, shifted: value !== stored, modifier: signed(modifierOf(value)), skills };
  });
}

export function fightView(state: ActorState): object {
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

export function identityOf({ type, fields: { people, sex, age } }: ActorState): string {
  if (type === "creature") return t("TYPES.Actor.creature");
  return [translate(term("People", people)), sex && translate(term("Sex", sex)), t("UMBRAL.Sheet.Years", { age })]
    .filter(Boolean)
    .join(" · ");
}
