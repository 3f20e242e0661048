import fc from "fast-check";
import { expect, test } from "vitest";
import {
  budgetAt,
  budgetUseOf,
  creationSteps,
  overspending,
  randomCharacter,
} from "../../src/rules/catalogue/creation.ts";
import { readFields } from "../../src/rules/fields.ts";
import { dieFrom } from "../../src/rules/seeded.ts";
import { CHARACTERISTICS, PICKS, recordOf, SKILLS, sum } from "../../src/rules/vocabulary.ts";
import { between, forAll } from "./support.ts";

const catalogueOf = (size: number) =>
  recordOf(PICKS, (pick) => Array.from({ length: size }, (_, index) => ({ value: pick + index, label: pick })));
const fieldsOf = (catalogue) => creationSteps(catalogue).flatMap(({ fields }) => fields);
const isOver = (params, what) => overspending(budgetUseOf(params, what)).length > 0;

test("a random character breaks no budget, whatever the dice and however bare the packs", () => {
  forAll(fc.array(fc.nat(), { minLength: 1, maxLength: 150, size: "max" }), between(0, 8), (draws, size) => {
    let thrown = 0;
    const catalogue = catalogueOf(size);
    const made = randomCharacter(catalogue, (faces) => (draws[thrown++ % draws.length] % faces) + 1);
    const [scores, skills] = [CHARACTERISTICS, SKILLS].map((ids) => ids.map((id) => made[id]));

    expect([sum(scores), sum(skills)]).toEqual([132, 12]);
    expect(scores.filter((score) => !(score >= 3 && score <= 18))).toEqual([]);
    expect(skills.filter((skill) => !(skill >= 0 && skill <= 3))).toEqual([]);
    expect(made.weaknesses.length).toBeLessThanOrEqual(2);
    for (const [pick, most] of Object.entries({
      strengths: 1 + made.weaknesses.length,
      weapons: 2,
      clothing: 2,
      gear: 1,
    })) {
      expect(made[pick]).toHaveLength(Math.min(most, size));
      expect(new Set(made[pick]).size).toBe(made[pick].length);
    }
    expect(made.age).toBeGreaterThanOrEqual(18);
    expect(readFields(fieldsOf(catalogue), made).errors).toEqual({});
    expect(creationSteps(catalogue).flatMap(({ budgets }) => budgets.filter((what) => isOver(made, what)))).toEqual([]);
  });
});

test("one point or one pick too many is overspending", () => {
  const scores = recordOf(CHARACTERISTICS, () => 11);
  const skills = { melee: 3, dodge: 3, cold: 3, lore: 3 };
  expect([scores, { ...scores, will: 12 }].map((one) => isOver(one, "characteristics"))).toEqual([false, true]);
  expect([skills, { ...skills, music: 1 }].map((one) => isOver(one, "skills"))).toEqual([false, true]);
  for (const [pick, most] of Object.entries({ strengths: 1, weaknesses: 2, weapons: 2, clothing: 2, gear: 1 }))
    expect([most, most + 1].map((count) => isOver({ [pick]: [..."abc"].slice(0, count) }, pick))).toEqual([
      false,
      true,
    ]);
});

test("each Weakness buys one more Strength", () => {
  expect([[], ["a"], ["a", "b"]].map((weaknesses) => budgetUseOf({ weaknesses }, "strengths").most)).toEqual([1, 2, 3]);
});

test("a name is all that is needed, and scores keep to a person's range", () => {
  const wrong = (input) => Object.keys(readFields(fieldsOf(catalogueOf(2)), input).errors);
  expect(wrong({ name: "Aila", strength: 18, size: 3 })).toEqual([]);
  expect(wrong({ strength: 19, size: 2, melee: 4, gear: ["sled"] })).toEqual([
    "name",
    "strength",
    "size",
    "melee",
    "gear",
  ]);
});

test("a child and an elder have budgets to suit, which a random one spends to the point", () => {
  const points = (age) => [budgetAt(age).characteristics, budgetAt(age).skills];
  expect([0, 6, 15, 47, 48, 60, 120].map(points)).toEqual([
    [108, 0],
    [117, 5],
    [132, 12],
    [132, 12],
    [131, 13],
    [127, 17],
    [122, 22],
  ]);
  const catalogue = catalogueOf(3);
  for (let age = 0; age <= 120; age++) {
    const made = randomCharacter(catalogue, dieFrom(`${age}`), age);
    expect([CHARACTERISTICS, SKILLS].map((ids) => sum(ids.map((id) => made[id])))).toEqual(points(age));
    expect(
      readFields(
        creationSteps(catalogue, age).flatMap(({ fields }) => fields),
        made,
      ).errors,
    ).toEqual({});
  }
});
