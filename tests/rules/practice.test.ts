import { expect, test } from "vitest";
import { errorsOf } from "./activities/support.ts";
import { actor, runDeed } from "./support.ts";

const input = { firstSkill: "tracking", secondSkill: "cold" };

function owed(tracking: number, practices = 1) {
  const state = actor({ skills: { tracking } });
  state.stats.tallies.practices = practices;
  return state;
}

test.each([0, 1, 2, 3, 4])("a skill at %i rises on 7 more than that, and not on one less", async (level) => {
  const after = async (total) => {
    const faces = [Math.floor(total / 2), Math.ceil(total / 2), 1, 1];
    const { stats } = (await runDeed("practise", { actor: owed(level), input, faces })).actor;
    return [stats.skills.tracking.value, stats.tallies.practices];
  };
  expect([await after(7 + level), await after(6 + level)]).toEqual([
    [level + 1, 0],
    [level, 0],
  ]);
});

test("each of several seasons is rolled against the skill as it has become", async () => {
  const { stats } = (
    await runDeed("practise", { actor: owed(0, 3), input, faces: [3, 4, 3, 4, 4, 4, 1, 1, 1, 1, 1, 1] })
  ).actor;
  expect([stats.skills.tracking.value, stats.tallies.practices]).toEqual([2, 0]);
});

test("a skill at 5, the same skill twice, and more seasons than are owed are refused", () => {
  const errors = (state, more = {}) => errorsOf("practise", { actor: state, input: { ...input, ...more } });
  expect([errors(owed(5)), errors(owed(0), { secondSkill: "tracking" }), errors(owed(0, 2), { seasons: 3 })]).toEqual([
    ["NotOpen"],
    ["Twice"],
    ["TooHigh"],
  ]);
});
