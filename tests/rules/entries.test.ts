import { expect, test } from "vitest";
import { foreseen, readEntry } from "../../src/rules/entries.ts";

const food = { name: "food", type: "number", min: 0, max: 999, decimals: true, count: true } as const;
const prestige = { name: "prestige", type: "number", min: -999, max: 999, count: true } as const;
const bonus = { name: "bonus", type: "number", min: -9, max: 9 } as const;

test.each([
  [food, 12, "+60", 72],
  [food, 12, " − 2,5", 9.5],
  [food, 0.1, "+0.2", 0.3],
  [food, null, "+60", 60],
  [food, 12, "60", 60],
  [food, 12, "-13", undefined],
  [food, 12, "+", undefined],
  [food, 12, "=", undefined],
  [prestige, 20, "+5", 25],
  [prestige, 20, "-25", -5],
  [prestige, 20, "=-3", -3],
  [prestige, 20, "+0.5", undefined],
  [bonus, 1, "+2", 2],
  [bonus, 1, "-2", -2],
])("%#: %o holding %s, given %j, becomes %s", (field, current, typed, result) => {
  expect(foreseen(() => readEntry(field, typed, current))).toBe(result);
});
