import { expect, test } from "vitest";
import { actor, after, statuses, wolf } from "../support.ts";
import { DAY, spend, YEAR } from "./support.ts";

const aged = (age, scores = {}) => actor({ stats: { age }, scores });
const years = (state, count, faces) => spend(state, "travel", count * YEAR, { faces });
const moved = ({ stats }) =>
  Object.fromEntries(
    Object.entries(stats.characteristics).flatMap(([id, { value }]) => (value === 10 ? [] : [[id, value - 10]])),
  );

test.each([
  [1, 55, {}],
  [56, 60, { strength: -1 }],
  [61, 65, { agility: -1 }],
  [66, 70, { dexterity: -1 }],
  [71, 75, { constitution: -1 }],
  [76, 80, { presence: -1 }],
  [81, 85, { appearance: -1 }],
  [86, 90, { power: -1 }],
  [91, 95, { size: -1 }],
])("at 45, %i to %i is %j", (low, high, loss) => {
  for (const face of [low, high]) {
    const elder = years(aged(44), 1, [face]);
    expect([moved(elder), statuses(elder)]).toEqual([loss, []]);
  }
});

test.each([96, 100])("%i is a natural death, which stops the years and waits for the GM", async (face) => {
  const elder = years(aged(44), 3, [face]);
  expect([elder.stats.age, statuses(elder)]).toEqual([45, ["dying"]]);
  expect(statuses(await after("passAway", elder, [], { byGm: true }))).toEqual(["dead"]);
});

test("a characteristic brought to 0 is a natural death", () => {
  expect(statuses(years(aged(44, { strength: 2 }), 1, [56]))).toEqual([]);
  expect(statuses(years(aged(44, { strength: 1 }), 1, [56]))).toEqual(["dying"]);
});

test("each year past 45 adds 2", () => {
  expect(moved(years(aged(49), 1, [45]))).toEqual({});
  expect(moved(years(aged(49), 1, [46]))).toEqual({ strength: -1 });
});

test("nothing is rolled before 45, and a creature does not age", () => {
  expect(years(aged(42), 2, []).stats.age).toBe(44);
  expect(years(wolf({ stats: { age: 60 } }), 1, []).stats.age).toBe(60);
});

test("the year is counted on the birthday", () => {
  const eve = spend(actor({ stats: { birthday: 11 } }), "travel", 10 * DAY - 1);
  expect([eve.stats.age, spend(eve, "travel", 1).stats.age]).toEqual([20, 21]);
});

/** The face that costs a point of Strength at this age, and one that costs nothing. */
const loss = (age) => 56 - 2 * (age - 45);
const NONE = 1;

test.each([
  [1, {}],
  [69, {}],
  [70, { power: 1 }],
  [84, { power: 1 }],
  [85, { culture: 1 }],
  [100, { culture: 1 }],
])("a wisdom roll of %i is %j", (face, gain) => {
  expect(moved(years(aged(44), 4, [loss(45), NONE, loss(47), NONE, face]))).toEqual({ strength: -2, ...gain });
});

test.each([
  [[45, 46], [48]],
  [[46, 47], [48]],
  [[45, 46, 47], [48]],
  [[47], []],
  [[47, 48], []],
  [[48, 49], [51]],
  [[47, 48, 50], [51]],
  [[50, 51], []],
  [
    [45, 46, 49, 50],
    [48, 51],
  ],
])("losses at %j earn wisdom rolls at %j", (losses, earned) => {
  const faces = [45, 46, 47, 48, 49, 50, 51].flatMap((age) => [
    losses.includes(age) ? loss(age) : NONE,
    ...(earned.includes(age) ? [85] : []),
  ]);
  expect(years(aged(44), 7, faces).stats.characteristics.culture.value).toBe(10 + earned.length);
});
