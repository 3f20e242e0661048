import { expect, test } from "vitest";
import { actor, clothing, prepareDeed, runDeed, statuses } from "../support.ts";

const fall = (meters, faces, victim = actor()) =>
  runDeed("hazard", { actor: victim, targets: [victim], input: { hazard: "fall", meters }, faces });

test.each([
  [0.1, 1, 4],
  [3, 1, 4],
  [3.01, 2, 4],
  [3.5, 2, 4],
  [15, 5, 4],
  [17.99, 6, 4],
  [18, 6, 6],
  [18.01, 7, 6],
  [20, 7, 6],
  [35, 12, 6],
  [35.99, 12, 6],
  [36, 12, 8],
  [36.01, 13, 8],
  [3000, 1000, 8],
  ["3,5", 2, 4],
  ["3.5", 2, 4],
  ["3,5 m", 2, 4],
])("a fall of %j is %id%i", async (meters, count, sides) => {
  const { rolls, actor: fallen } = await fall(meters, Array(count).fill(1));
  expect(rolls).toEqual([{ formula: `${count}d${sides}`, total: count }]);
  expect(fallen.stats.stamina.value).toBe(24 - count);
});

test("0 m is nothing", async () => {
  expect((await fall(0, [])).actor).toEqual(actor());
});

test("the faller is prone, and Protection does not help", async () => {
  const padded = actor({ stats: { protection: 2 }, items: [clothing({ protection: 3 })] });
  const { actor: fallen } = await fall(6, [4, 3], padded);
  expect([fallen.stats.stamina.value, statuses(fallen)]).toEqual([17, ["prone"]]);
});

test("each victim has their own dice", async () => {
  const targets = [actor({ name: "Ana" }), actor({ name: "Bo" })];
  const result = await runDeed("hazard", { targets, input: { hazard: "fall", meters: 2 }, faces: [1, 4] });
  expect(result.targets.map(({ stats }) => stats.stamina.value)).toEqual([23, 20]);
});

test("the token's elevation is the suggested height", () => {
  const { situation } = prepareDeed("hazard", { targets: [actor({ elevation: 12 })], input: { hazard: "fall" } });
  expect(situation.params.meters).toBe(12);
});

test.each([
  ["-2", "TooLow"],
  ["abc", "NotNumber"],
  ["3001", "TooHigh"],
  ["3000,5 m", "TooHigh"],
  ["", "Blank"],
])("a height of %j is refused as %s", (meters, cause) => {
  const { errors } = prepareDeed("hazard", { targets: [actor()], input: { hazard: "fall", meters } });
  expect(errors.meters.key).toBe(`UMBRAL.Input.${cause}`);
});
