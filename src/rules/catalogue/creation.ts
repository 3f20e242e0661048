/** Making a character: the choices, their budgets, and a random set of them. All of it is a house ruling. */
import { suggestName } from "../activities/child.ts";
import type { Die } from "../dice.ts";
import { type Choice, choicesOf, type Field, numberParam, type Params } from "../fields.ts";
import { grownTo, GROWTH, shareGrown } from "../growth.ts";
import { label, type Label, term } from "../label.ts";
import { SCORE, SKILL_MAX } from "../scores.ts";
import { GROWING, type Stats } from "../state.ts";
import { AGEING } from "../time/ageing.ts";
import { CHARACTERISTICS, PEOPLES, PICKS, recordOf, SEXES, SKILLS, sum, isOneOf } from "../vocabulary.ts";
import { WORKING_AGE } from "../year/tables.ts";

export const BUDGET = {
  characteristics: 132,
  skills: 12,
  strengths: 1,
  weaknesses: 2,
  weapons: 2,
  clothing: 2,
  gear: 1,
} as const;

/** The age whose budgets hold when age is not to count. */
export const PRIME = 20;

/** For each so many years of ageing, an elder has a point less of characteristics and one more of skills. */
export const ELDER = { years: 3, most: 10 } as const;

export function budgetAt(age: number): Record<keyof typeof BUDGET, number> {
  const aged = Math.max(0, Math.min(ELDER.most, Math.floor((age - AGEING.from) / ELDER.years)));
  const usual = BUDGET.characteristics / CHARACTERISTICS.length;
  return {
    ...BUDGET,
    characteristics: BUDGET.characteristics - GROWING.length * (usual - grownTo(usual, age)) - aged,
    skills: Math.round(BUDGET.skills * Math.min(1, age / GROWTH.grownAt)) + aged,
    weapons: age < WORKING_AGE ? 0 : BUDGET.weapons,
  };
}

/** A score that creation gives an adult, as someone of this age has it. */
function scoreAt(id: string, adult: number, age: number): number {
  return isOneOf(GROWING, id) ? grownTo(adult, age) : adult;
}

/** What a child who is made with these scores will grow into. */
export function growthOf(params: Params, age: number, stamina: number): Stats["growth"] {
  const adult = (id: string): number =>
    Math.max(SCORE.peopleMin, Math.min(SCORE.peopleMax, Math.round((numberParam(params, id) ?? 0) / shareGrown(age))));
  return { ...recordOf(GROWING, adult), stamina, age };
}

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

export function creationSteps(catalogue: Catalogue, age = PRIME): CreationStep[] {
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
    { name: "age", type: "number", min: 0, max: 120, initial: PRIME, count: true },
  ];
  return [
    { id: "identity", fields: identity, budgets: [] },
    {
      id: "characteristics",
      fields: CHARACTERISTICS.map((id) =>
        score("Characteristic", id, {
          min: scoreAt(id, SCORE.peopleMin, age),
          max: scoreAt(id, SCORE.peopleMax, age),
          initial: scoreAt(id, SCORE.usual, age),
          count: true,
        }),
      ),
      budgets: ["characteristics"],
    },
    {
      id: "skills",
      fields: SKILLS.map((id) => score("Skill", id, { min: 0, max: SKILL_MAX.creation, initial: 0 })),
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
export function budgetUseOf(params: Params, what: keyof typeof BUDGET, age = PRIME): BudgetUse {
  if (what === "characteristics" || what === "skills") {
    const ids: readonly string[] = what === "skills" ? SKILLS : CHARACTERISTICS;
    return { what, used: sum(ids.map((id) => numberParam(params, id) ?? 0)), most: budgetAt(age)[what] };
  }
  const bought = what === "strengths" ? picked(params, "weaknesses").length : 0;
  return { what, used: picked(params, what).length, most: budgetAt(age)[what] + bought };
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

function draw<T>(from: readonly T[], count: number, die: Die): T[] {
  const left = [...from];
  return Array.from({ length: Math.min(count, left.length) }).flatMap(() => left.splice(die(left.length) - 1, 1));
}

/** Adds points one at a time, to scores that have room. */
function scatter(
  scores: Record<string, number>,
  points: number,
  maxOf: (id: string) => number,
  die: Die,
): Record<string, number> {
  for (let left = points; left > 0; left--) {
    const [id = ""] = draw(
      Object.keys(scores).filter((key) => (scores[key] ?? 0) < maxOf(key)),
      1,
      die,
    );
    scores[id] = (scores[id] ?? 0) + 1;
  }
  return scores;
}

/** A whole character that spends every budget and breaks none. Without an `age`, it is a young adult. */
export function randomCharacter(catalogue: Catalogue, die: Die, age?: number): Params {
  const budget = budgetAt(age ?? PRIME);
  const floors = recordOf(CHARACTERISTICS, (id) => scoreAt(id, 6, age ?? PRIME));
  const take = (pick: Pick, count: number): string[] => draw(catalogue[pick], count, die).map(({ value }) => value);
  const weaknesses = take("weaknesses", die(BUDGET.weaknesses + 1) - 1);
  const trained = draw(SKILLS, Math.ceil((7 * budget.skills) / BUDGET.skills), die);
  return {
    name: suggestName(die),
    people: draw(PEOPLES, 1, die)[0],
    sex: draw(SEXES, 1, die)[0],
    age: age ?? 16 + die(10) + die(10),
    ...scatter(
      floors,
      budget.characteristics - sum(Object.values(floors)),
      (id) => scoreAt(id, SCORE.peopleMax, age ?? PRIME),
      die,
    ),
    ...recordOf(SKILLS, () => 0),
    ...scatter(
      recordOf(trained, () => 1),
      budget.skills - trained.length,
      () => SKILL_MAX.creation,
      die,
    ),
    strengths: take("strengths", BUDGET.strengths + weaknesses.length),
    weaknesses,
    ...recordOf(["weapons", "clothing", "gear"] as const, (pick) => take(pick, budget[pick])),
  };
}
