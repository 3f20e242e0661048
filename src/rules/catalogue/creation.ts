/** Making a character: the choices, their budgets, and a random set of them. All of it is a house ruling. */
import type { Die } from "../dice.ts";
import { type Choice, choicesOf, type Field, numberParam, type Params } from "../fields.ts";
import { label, type Label, term } from "../label.ts";
import { SCORE, SKILL_MAX } from "../scores.ts";
import { CHARACTERISTICS, PEOPLES, PICKS, recordOf, SEXES, SKILLS, sum } from "../vocabulary.ts";

export const BUDGET = {
  characteristics: 132,
  skills: 12,
  strengths: 1,
  weaknesses: 2,
  weapons: 2,
  clothing: 2,
  gear: 1,
} as const;

type Pick = (typeof PICKS)[number];
export type Catalogue = Record<Pick, Choice[]>;

export interface BudgetUse {
  what: keyof typeof BUDGET;
  used: number;
  most: number;
}

export interface CreationStep {
  id: string;
  fields: Field[];
  budgets: (keyof typeof BUDGET)[];
}

export function picked(params: Params, pick: Pick): string[] {
  return [params[pick] ?? []].flat().map(String);
}

export function creationSteps(catalogue: Catalogue): CreationStep[] {
  const several = (name: Pick): Field => ({
    name,
    label: term("Budget", name),
    type: "several",
    choices: catalogue[name],
    optional: true,
  });
  const score = (
    group: string,
    name: string,
    limits: { min: number; max: number; initial: number; count?: boolean },
  ): Field => ({
    name,
    label: term(group, name),
    type: "number",
    ...limits,
  });
  const identity: Field[] = [
    { name: "name", type: "text" },
    { name: "people", type: "choice", choices: choicesOf("People", PEOPLES), initial: "sapiens" },
    { name: "sex", type: "choice", choices: choicesOf("Sex", SEXES), optional: true },
    { name: "age", type: "number", min: 1, max: 120, initial: 20, count: true },
  ];
  return [
    { id: "identity", fields: identity, budgets: [] },
    {
      id: "characteristics",
      fields: CHARACTERISTICS.map((id) =>
        score("Characteristic", id, { min: SCORE.peopleMin, max: SCORE.peopleMax, initial: SCORE.usual, count: true }),
      ),
      budgets: ["characteristics"],
    },
    {
      id: "skills",
      fields: SKILLS.map((id) => score("Skill", id, { min: 0, max: SKILL_MAX, initial: 0 })),
      budgets: ["skills"],
    },
    { id: "traits", fields: [several("strengths"), several("weaknesses")], budgets: ["strengths", "weaknesses"] },
    {
      id: "kit",
      fields: [several("weapons"), several("clothing"), several("gear")],
      budgets: ["weapons", "clothing", "gear"],
    },
  ];
}

/** Each Weakness buys one more Strength. */
export function budgetUseOf(params: Params, what: keyof typeof BUDGET): BudgetUse {
  if (what === "characteristics" || what === "skills") {
    const ids: readonly string[] = what === "skills" ? SKILLS : CHARACTERISTICS;
    return { what, used: sum(ids.map((id) => numberParam(params, id) ?? 0)), most: BUDGET[what] };
  }
  const bought = what === "strengths" ? picked(params, "weaknesses").length : 0;
  return { what, used: picked(params, what).length, most: BUDGET[what] + bought };
}

export function overspending({ what, used, most }: BudgetUse): Label[] {
  return used > most ? [label("UMBRAL.Creation.Over", { what: term("Budget", what), spent: used, most })] : [];
}

/** Something that a character already has, and that one of the choices stands for. */
export interface Owned {
  id: string;
  name: string;
  choice: string;
  pick: Pick;
  /** Broken, or none is left. It is not ticked for them, and choosing it makes it as new. */
  spent: boolean;
}

export interface Refit {
  /** Choices that they do not have. */
  added: string[];
  renewed: Owned[];
  removed: Owned[];
}

export function picksOf(owned: readonly Owned[]): Record<Pick, string[]> {
  return recordOf(PICKS, (pick) => [
    ...new Set(owned.filter((one) => one.pick === pick && !one.spent).map(({ choice }) => choice)),
  ]);
}

/** What leaves a character with just what was chosen. What creation does not offer, such as loot, is not in `owned`. */
export function refit(owned: readonly Owned[], params: Params): Refit {
  const chosen = PICKS.flatMap((pick) => picked(params, pick));
  const kept = chosen.flatMap((choice) => {
    const copies = owned.filter((one) => one.choice === choice);
    return copies.find(({ spent }) => !spent) ?? copies.slice(0, 1);
  });
  return {
    added: chosen.filter((choice) => !kept.some((one) => one.choice === choice)),
    renewed: kept.filter(({ spent }) => spent),
    removed: owned.filter((one) => !one.spent && !kept.includes(one)),
  };
}

const SYLLABLES = [
  ["A", "Bru", "Da", "E", "Gor", "I", "Ka", "Mu", "Na", "O", "Ru", "Ta", "U", "Ya", "Zo"],
  ["dun", "ka", "lo", "ma", "nak", "ra", "rok", "sha", "tu", "wen", "ya", "zu"],
];

function draw<T>(from: readonly T[], count: number, die: Die): T[] {
  const left = [...from];
  return Array.from({ length: Math.min(count, left.length) }).flatMap(() => left.splice(die(left.length) - 1, 1));
}

/** Adds points one at a time, to scores that have room. */
function scatter(scores: Record<string, number>, points: number, max: number, die: Die): Record<string, number> {
  for (let left = points; left > 0; left--) {
    const [id = ""] = draw(
      Object.keys(scores).filter((key) => (scores[key] ?? max) < max),
      1,
      die,
    );
    scores[id] = (scores[id] ?? 0) + 1;
  }
  return scores;
}

/** A whole character that spends every budget and breaks none. */
export function randomCharacter(catalogue: Catalogue, die: Die): Params {
  const floor = 6;
  const take = (pick: Pick, count: number): string[] => draw(catalogue[pick], count, die).map(({ value }) => value);
  const weaknesses = take("weaknesses", die(BUDGET.weaknesses + 1) - 1);
  const trained = draw(SKILLS, 7, die);
  return {
    name: SYLLABLES.flatMap((syllables) => draw(syllables, 1, die)).join(""),
    people: draw(PEOPLES, 1, die)[0],
    sex: draw(SEXES, 1, die)[0],
    age: 16 + die(10) + die(10),
    ...scatter(
      recordOf(CHARACTERISTICS, () => floor),
      BUDGET.characteristics - floor * CHARACTERISTICS.length,
      SCORE.peopleMax,
      die,
    ),
    ...recordOf(SKILLS, () => 0),
    ...scatter(
      recordOf(trained, () => 1),
      BUDGET.skills - trained.length,
      SKILL_MAX,
      die,
    ),
    strengths: take("strengths", BUDGET.strengths + weaknesses.length),
    weaknesses,
    ...recordOf(["weapons", "clothing", "gear"] as const, (pick) => take(pick, BUDGET[pick])),
  };
}
