import { expect, test } from "vitest";
import { deedById } from "../../../src/rules/catalogue/deeds.ts";
import { HIDDEN_UD } from "../../../src/rules/checks/check.ts";
import { ACTIVITIES } from "../../../src/rules/vocabulary.ts";
import { actor, clothing, having, objectionTo, prepareDeed, runDeed, statuses } from "../support.ts";
import { checkOf, ending, errorsOf, people } from "./support.ts";

test.each([
  ["catastrophe", [3], 12],
  ["failure", [2], 13],
  ["success", [], 15],
  ["brilliant", [], 15],
  ["critical", [], 15],
])("a %s against cold, with a d3 of %j, leaves %i of 15 Effort", async (outcome, die, effort) => {
  const result = await runDeed("check", ending(outcome, { skill: "cold" }, die));
  expect(result.rolls.map(({ formula }) => formula)).toEqual(die.map(() => "1d3"));
  expect([result.actor.stats.effort.value, result.actor.stats.stamina.value]).toEqual([effort, 24]);
});

test.each([
  ["catastrophe", true],
  ["failure", true],
  ["success", false],
  ["brilliant", false],
  ["critical", false],
])("a %s of Courage terrifies: %s", async (outcome, terrified) => {
  const result = await runDeed("check", ending(outcome, { skill: "courage" }));
  expect(statuses(result.actor).includes("terrified")).toBe(terrified);
});

test("a failure of another skill costs nothing", async () => {
  expect((await runDeed("check", ending("failure", { skill: "fishing" }))).actor).toEqual(actor());
});

test.each(ACTIVITIES.filter((id) => id !== "childbirth"))("the unconscious cannot do %s", (id) => {
  expect(objectionTo(id, having("unconscious"), { targets: people(1) })).toBe("Forbidden");
});

test("a request fixes its UD, and keeps a hidden one for GMs", async () => {
  const asked = (input) => deedById("request").asks(prepareDeed("request", { targets: people(2), input }).situation);
  expect(asked({ skill: "cold" })).toEqual({ skill: "cold", ud: 7, fixed: true });
  const input = { skill: "cold", ud: 11, hidden: true };
  expect(asked(input)).toMatchObject({ ud: 11, udOf: HIDDEN_UD });
  expect((await runDeed("request", { targets: people(2), input })).notes).toMatchObject([{ secretOf: HIDDEN_UD }]);
  expect(checkOf(actor(), "cold", { hiddenUd: 11, ud: 3 })).toMatchObject({ baseUd: 11, udOf: HIDDEN_UD });
  expect(errorsOf("request", { targets: people(1) })).toEqual(["NoSubject"]);
});

test.each([
  [false, [19, 19]],
  [true, [19, 21]],
])("damage that is called for is rolled once for all (Protection helps: %s)", async (armoured, left) => {
  const targets = [actor({ name: "Bare" }), actor({ name: "Clad", items: [clothing({ protection: 2 })] })];
  const result = await runDeed("hurt", { targets, input: { formula: "1d6+1", armoured }, faces: [4] });
  expect(result.targets.map(({ stats }) => stats.stamina.value)).toEqual(left);
});

test.each(["healing", "ceremony"])("a failed %s applies by itself, so that its limit holds", (id) => {
  const applies = (outcome) => deedById(id).applies({}, outcome);
  expect(["catastrophe", "failure", "success", "critical"].map(applies)).toEqual(["auto", "auto", "click", "click"]);
});
