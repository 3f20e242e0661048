import { expect, test } from "vitest";
import { HOUR } from "../../src/rules/vocabulary.ts";
import {
  actor,
  after,
  CATASTROPHE,
  FAIL,
  gear,
  having,
  objectionTo,
  PASS,
  runDeed,
  statuses,
  wolf,
} from "./support.ts";

const tallied = (tallies) => actor({ stats: { tallies: { ...actor().stats.tallies, ...tallies } } });

test("the third drink is UD 7, and each further one is 1 harder", async () => {
  let state = actor();
  const uds = [];
  for (const faces of [[], [], PASS, PASS, PASS]) {
    const result = await runDeed("drink", { actor: state, faces });
    uds.push(result.ud);
    state = result.actor;
  }
  expect([uds, statuses(state)]).toEqual([[undefined, undefined, 7, 8, 9], []]);
});

test("a failure is drunk until slept off, and a Catastrophe is also a coma", async () => {
  const drunk = await after("drink", tallied({ drinks: 2 }), FAIL);
  expect(statuses(drunk)).toEqual(["drunk"]);
  expect(await after("sleepItOff", drunk)).toEqual(actor());
  expect(statuses(await after("drink", tallied({ drinks: 2 }), [...CATASTROPHE, 5]))).toEqual([
    "drunk",
    "prone",
    "unconscious",
  ]);
});

test("a drug is UD 7 and 1 harder with each dose, and an overdose knocks out and does 1d6", async () => {
  const first = await after("drug", actor(), [3, 4]);
  expect([first, await after("drug", first, [3, 4, 1])].map(statuses)).toEqual([
    [],
    ["confused", "disoriented", "drugged"],
  ]);
  const overdosed = await after("drug", actor(), [...CATASTROPHE, 4, 5, 6]);
  expect(overdosed).toMatchObject({
    stats: { stamina: { value: 18 } },
    causes: { drugged: [{ until: 6 * HOUR }], unconscious: [{ until: 10 * HOUR }] },
  });
});

test("an antidote cures its taker or a patient, and spends the owner's dose", async () => {
  const items = [gear("antidote")];
  const self = await after("antidote", having("poisoned", {}, actor({ items })));
  const given = await runDeed("antidote", { actor: actor({ items }), targets: [having("poisoned", {}, wolf())] });
  expect([self, given.targets[0]].map(statuses)).toEqual([[], []]);
  expect([self, given.actor].map((owner) => owner.items[0].quantity)).toEqual([1, 1]);
});

test("a dose is refused with none left, and an antidote with no poison", () => {
  expect(objectionTo("antidote", having("poisoned"))).toBe("NoneLeft");
  expect(objectionTo("drink", actor(), { item: gear("drink", 0) })).toBe("NoneLeft");
  expect(objectionTo("antidote", actor(), { item: gear("antidote") })).toBe("Lacks");
});

test("the bound may take an antidote, which is a way out, but not a drink", () => {
  const bound = having("immobilized", {}, having("poisoned"));
  expect(["antidote", "drink"].map((use) => objectionTo(use, bound, { item: gear(use) }))).toEqual([
    undefined,
    "Forbidden",
  ]);
});
