import { expect, test } from "vitest";
import { daysServed } from "../../../src/rules/year/stores.ts";

test.each([
  [undefined, 25],
  ["winter", 25],
  // 96 − 3, 89 − 3, 82 − 2, and so on.
  ["summer", 19],
])("with the season %s, 100 food serves four people for %i days", (season, days) => {
  expect(daysServed(100, 4, season)).toBe(days);
});
