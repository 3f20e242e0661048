import { expect, test } from "vitest";
import { actor, after, CATASTROPHE, FAIL, having, objectionTo, power, runDeed, statuses, wolf } from "./support.ts";

const pools = ({ stats }) => [stats.magic.value, stats.effort.value];
const checked = (overrides, skill = "ceremony") => power({ check: { skill, characteristic: "", ud: 9 }, ...overrides });

test("what Magic cannot pay, spent or suffered, comes off Effort", async () => {
  const result = await runDeed("power", { item: power({ cost: 12, drain: 11 }), targets: [wolf()] });
  expect([result.actor, result.targets[0]].map(pools)).toEqual([
    [0, 13],
    [0, 14],
  ]);
});

test("a failed power costs its user and spares its target", async () => {
  const result = await runDeed("power", { item: checked({ drain: 2 }), targets: [wolf()], faces: [4, 4] });
  expect([result.actor, result.targets[0]].map(pools)).toEqual([
    [7, 15],
    [10, 15],
  ]);
});

test.each([
  ["tired", true, 1],
  ["tired", false, 0],
  ["sick", false, 1],
  ["stressed", true, 0],
])("%s, with racial %s, notes %i side effects", async (status, racial, count) => {
  expect((await runDeed("power", { actor: having(status), item: power({ racial }) })).notes).toHaveLength(count);
});

test.each(["deranged", "hysterical"])("only mind control's Catastrophe passes %s to its user", async (status) => {
  const use = (mindControl, faces) =>
    after("power", actor(), faces, { item: checked({ mindControl }), targets: [having(status, {}, wolf())] });
  expect((await use(true, [...CATASTROPHE, 8])).causes[status]).toMatchObject([{ turns: 5 }]);
  expect([await use(true, FAIL), await use(false, CATASTROPHE)].map(statuses)).toEqual([[], []]);
});

test("the drunk cannot use a power that rolls Concentration", () => {
  expect(objectionTo("power", having("drunk"), { item: checked({}, "concentration") })).toBe("Forbidden");
});
