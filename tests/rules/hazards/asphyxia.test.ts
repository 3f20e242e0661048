import { expect, test } from "vitest";
import { breathChance } from "../../../src/rules/hazards/asphyxia.ts";
import { actor, after, aided, having, runDeed, settled, statuses } from "../support.ts";

const submerge = (faces, input = {}, victim = actor()) =>
  runDeed("hazard", { actor: victim, targets: [victim], input: { hazard: "asphyxia", ...input }, faces });
const pools = ({ stats }) => [stats.stamina.value, stats.stun.value, stats.effort.value];

test("Constitution 10 needs 75, 65, 55, 45, 35, 25, 15, 5 and then 0", async () => {
  let diver = (await submerge([75])).actor;
  expect(pools((await submerge([76, 1])).actor)).toEqual([23, 18, 14]);
  for (const chance of [65, 55, 45, 35, 25, 15, 5]) {
    expect(pools(await after("endTurn", diver, [chance + 1, 1])), `${chance + 1}`).toEqual([23, 18, 14]);
    diver = await after("endTurn", diver, [chance]);
    expect(pools(diver), `${chance}`).toEqual([24, 20, 15]);
  }
  expect(pools(await after("endTurn", diver, [1, 1]))).toEqual([23, 18, 14]);
});

test("from the ninth round the difficulty grows by 5 instead", () => {
  const hardy = actor({ scores: { constitution: 18 } });
  expect([7, 8, 9, 10, 11].map((round) => breathChance(hardy, round))).toEqual([31, 13, 8, 3, 0]);
});

test("each point of penalty to every roll is −10, and narrower penalties are nothing", () => {
  const chances = (["stressed", "drunk", "blinded"] as const).map((status) => breathChance(having(status), 1));
  expect(chances).toEqual([65, 55, 75]);
  expect(breathChance(settled({ stats: { sleep: { debt: 2 } } }), 1)).toBe(8 * 8 - 5 - 20);
});

test.each([
  [{ substance: "water" }, "1d4"],
  [{ substance: "smoke" }, "1d3"],
  [{ substance: "gas" }, "1d6"],
  [{ substance: "other", formula: "1d10" }, "1d10"],
])("a failed round in %j costs %s Stamina, twice that in Stun and 1 Effort", async (input, formula) => {
  const { rolls, actor: choked } = await submerge([100, 3], input);
  expect(rolls.map((roll) => roll.formula)).toEqual(["1d100", formula]);
  expect(pools(choked)).toEqual([21, 14, 14]);
});

test("a gulp of air restarts the count, and safety ends it", async () => {
  const diver = await after("endTurn", (await submerge([1])).actor, [1]);
  expect(pools(await after("endTurn", await after("gulp", diver), [75]))).toEqual([24, 20, 15]);
  expect(statuses(diver)).toEqual(["suffocating"]);
  expect(statuses(await after("surface", diver))).toEqual([]);
  expect(statuses(await aided("rescue", diver))).toEqual([]);
});

test("Stun at 0 stuns, and at minus its maximum knocks out", async () => {
  const from = async (stun, faces) => statuses((await submerge(faces, {}, actor({ pools: { stun } }))).actor);
  expect(await from(3, [100, 1])).toEqual(["suffocating"]);
  expect(await from(2, [100, 1])).toEqual(["stunned", "suffocating"]);
  expect(await from(-17, [100, 1])).not.toContain("unconscious");
  expect(await from(-18, [100, 1, 5])).toContain("unconscious");
});
