/** From an actor and a kind of roll to dice, bonus and UD. */
import { bestWorn } from "../clothing.ts";
import { itemsOf } from "../items.ts";
import { label, term } from "../label.ts";
import { fitsTags, type Modifier, type NamedAdjustment } from "../modifiers.ts";
import { BASE_DICE, MAX_CHECK_DICE } from "../outcome.ts";
import { currentScore, modifierOf, skillBonus } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { statusModifiers } from "../statuses/active.ts";
import { type Characteristic, type Skill, SKILL_CHARACTERISTIC, SKILLS, sum } from "../vocabulary.ts";

export const STRENGTH_DICE = 1;
export const WEAKNESS_PENALTY = -3;

/** In place of an actor, for a UD that only GMs know. */
export const HIDDEN_UD = "gm";

export interface CheckSpec {
  skill?: Skill | undefined;
  /** The skill's usual one when left out. A roll naming two adds both. */
  characteristics?: Characteristic[] | undefined;
  /** Before modifiers; 7 when left out. */
  ud?: number | undefined;
  /** The actor whose secrets the UD would give away. */
  udOf?: string | undefined;
  /** The opponent's side of an opposed check. */
  answers?: boolean;
  /** It spares its roller the entry of this id. */
  resists?: string;
  /** Somebody else has set the UD. */
  fixed?: boolean;
  tags?: string[];
  extra?: NamedAdjustment[];
}

export interface CheckPlan {
  dice: number;
  bonus: number;
  /** What modifiers add to the UD. */
  udShift: number;
  modifiers: NamedAdjustment[];
}

/** A skill whose module is switched off has no characteristic. */
export function characteristicsOf({ skill, characteristics }: CheckSpec): Characteristic[] {
  return characteristics ?? (skill && SKILLS.includes(skill) ? [SKILL_CHARACTERISTIC[skill]] : []);
}

function tagsOf(spec: CheckSpec): string[] {
  const skill = spec.skill ? [`skill.${spec.skill}`] : [];
  return ["all", ...characteristicsOf(spec).map((id) => `characteristic.${id}`), ...skill, ...(spec.tags ?? [])];
}

function itemModifiers(state: ActorState, tags: readonly string[]): Modifier[] {
  const from = (item: { id: string; name: string }, fits: readonly string[], bonus: number, dice = 0): Modifier => ({
    id: `item.${item.id}`,
    label: item.name,
    fits,
    bonus,
    dice,
  });
  const traits = itemsOf(state, "trait").filter((trait) => trait.kind !== "talent");
  const tools = [
    ...itemsOf(state, "weapon").filter(({ equipped, broken }) => equipped && !broken),
    ...itemsOf(state, "gear"),
  ];
  const aids = tools.filter(({ aid, quantity }) => aid.skill && quantity > 0);
  const clothes = tags.includes("skill.cold") ? bestWorn(state, "cold") : [];
  return [
    ...traits.map((trait) =>
      trait.kind === "strength" ? from(trait, trait.fits, 0, STRENGTH_DICE) : from(trait, trait.fits, WEAKNESS_PENALTY),
    ),
    ...aids.map((tool) => from(tool, [`skill.${tool.aid.skill}`], tool.aid.bonus)),
    ...clothes.map((clothing) => from(clothing, ["skill.cold"], clothing.cold)),
  ];
}

/** What items, conditions and effects add to a roll, apart from the actor's own scores. */
export function circumstances(state: ActorState, spec: CheckSpec): NamedAdjustment[] {
  const tags = tagsOf(spec);
  return [...itemModifiers(state, tags), ...statusModifiers(state), ...state.modifiers]
    .filter((modifier) => fitsTags(modifier, tags))
    .map(({ id, label, spends, dice = 0, bonus = 0, ud = 0 }) => ({
      id,
      label,
      dice,
      bonus,
      ud,
      ...(spends && { spends }),
    }))
    .filter(({ dice, bonus, ud }) => dice || bonus || ud);
}

export function modifiersFor(state: ActorState, spec: CheckSpec): NamedAdjustment[] {
  const scores: NamedAdjustment[] = characteristicsOf(spec).map((id) => ({
    id: `characteristic.${id}`,
    label: term("Characteristic", id),
    bonus: modifierOf(currentScore(state, id)),
  }));
  const { skill } = spec;
  if (skill) scores.push({ id: `skill.${skill}`, label: term("Skill", skill), bonus: skillBonus(state, skill) });
  return [...scores, ...circumstances(state, spec), ...(spec.extra ?? [])];
}

export interface Choices {
  /** Ids of the modifiers that are switched off. */
  off?: readonly string[];
  bonus?: number;
  /** In an opposed check each side takes any +UD off its own total. */
  opposed?: boolean;
}

export function planCheck(
  available: readonly NamedAdjustment[],
  { off = [], bonus = 0, opposed }: Choices = {},
): CheckPlan {
  let modifiers = available.filter(({ id }) => !off.includes(id));
  if (bonus) modifiers.push({ id: "free", label: label("UMBRAL.Field.bonus"), bonus });
  if (opposed) modifiers = modifiers.map(({ ud = 0, ...rest }) => ({ ...rest, bonus: (rest.bonus ?? 0) - ud }));
  const total = (part: "dice" | "bonus" | "ud"): number => sum(modifiers.map((modifier) => modifier[part] ?? 0));
  const dice = Math.min(MAX_CHECK_DICE, Math.max(1, BASE_DICE + total("dice")));
  return { dice, bonus: total("bonus"), udShift: total("ud"), modifiers };
}

const MEAN_OF_A_DIE = 3.5;

/** The mean of the roll, less whatever raises its UD. It tells who is best at something. */
export function meanOf({ dice, bonus, udShift }: Omit<CheckPlan, "modifiers">): number {
  return dice * MEAN_OF_A_DIE + bonus - udShift;
}
