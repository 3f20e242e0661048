import fc from "fast-check";
import { expect, test } from "vitest";
import { LANDS, SEASONS, sum, WEATHERS } from "../../../src/rules/vocabulary.ts";
import { weatherOdds, weatherOfRoll, weatherOn, weatherRoll } from "../../../src/rules/year/weather.ts";
import { between, forAll } from "../support.ts";

test.each([
  [7, "spring", "valley", "mild"],
  [8, "spring", "valley", "cold"],
  [10, "autumn", "valley", "cold"],
  [10, "autumn", "steppe", "bitter"],
  [12, "summer", "forest", "mild"],
  [8, "winter", "valley", "bitter"],
  [9, "winter", "valley", "snowstorm"],
  [10, "winter", "coast", "snowstorm"],
  [11, "winter", "valley", "blizzard"],
  [9, "winter", "mountains", "blizzard"],
] as const)("a %i in %s, in the %s, is %s", (roll, season, land, weather) => {
  expect(weatherOfRoll(roll, season, land)).toBe(weather);
});

test("the days' rolls fall as 2d6 do, and owe nothing to the day before", () => {
  const days = 36_000;
  const rolls = Array.from({ length: days }, (_, day) => weatherRoll(26, day - days / 2));
  for (let total = 2; total <= 12; total++)
    expect(rolls.filter((roll) => roll === total).length / days).toBeCloseTo((6 - Math.abs(total - 7)) / 36, 2);
  const covariance = sum(rolls.slice(1).map((roll, day) => (roll - 7) * (rolls[day] - 7))) / days;
  expect(Math.abs(covariance)).toBeLessThan(0.1);
});

test("two worlds have different weather", () => {
  const month = (seed: number) => Array.from({ length: 30 }, (_, day) => weatherRoll(seed, day));
  expect(month(1)).not.toEqual(month(2));
});

test("on any one day, the mountains are never kinder than the valley, nor the valley than the forest", () => {
  forAll(fc.integer(), between(-1e6, 1e6), fc.constantFrom(...SEASONS), (seed, day, season) => {
    const harshness = (["forest", "valley", "mountains"] as const).map((land) =>
      WEATHERS.indexOf(weatherOn({ seed, day, season, land })),
    );
    expect(harshness).toEqual(harshness.toSorted());
  });
});

test("the odds of the weathers are exact, and add up to 1", () => {
  expect(weatherOdds("winter", "valley").blizzard).toBe(3 / 36);
  for (const land of LANDS)
    for (const season of SEASONS) expect(sum(Object.values(weatherOdds(season, land)))).toBeCloseTo(1);
});
