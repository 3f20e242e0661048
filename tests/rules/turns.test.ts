import { describe, expect, test } from "vitest";
import { hasTicks } from "../../src/rules/combat/turns.ts";
import { DAY } from "../../src/rules/vocabulary.ts";
import { actor, after, aided, atTime, FAIL, having, PASS, runDeed, statuses, wolf } from "./support.ts";

describe("the end of a turn", () => {
  test.each([
    [{ status: "poisoned" }, "1d3"],
    [{ status: "poisoned", poison: "strong" }, "1d6"],
    [{ status: "burning" }, "1d3"],
    [{ status: "burning", flames: "1d6" }, "1d6"],
  ])("%j costs %s, once even if it arrived twice", async (input, formula) => {
    const state = having(input.status, {}, await after("afflict", actor(), [], { input }));
    const result = await runDeed("endTurn", { actor: state, faces: [2] });
    expect([result.rolls, result.actor.stats.stamina.value]).toEqual([[{ formula, total: 2 }], 22]);
  });

  test("poison kills if it goes on, and then stops", async () => {
    const state = await after("endTurn", having("poisoned", {}, actor({ pools: { stamina: -8 } })), [2]);
    expect([statuses(state).includes("dead"), hasTicks(state)]).toEqual([true, false]);
  });

  test("passing time runs up no ticks", () => {
    const state = having("burning", {}, having("poisoned"));
    expect(atTime(state, DAY)).toEqual(state);
  });

  test("stunned costs exactly the next turn, whether it lands during the victim's turn or not", async () => {
    const endTurn = (state, turn) => after("endTurn", state, [], { input: { turn } });
    expect(statuses(await endTurn(having("stunned"), "1"))).toEqual([]);
    const during = await endTurn(having("stunned", {}, actor({ turn: "1" })), "1");
    expect([during, await endTurn(during, "2")].map(statuses)).toEqual([["stunned"], []]);
  });
});

test("flames end by rolling or dousing, and poison by a successful check", async () => {
  const [burning, poisoned] = [having("burning"), having("poisoned")];
  const cured = [
    after("douse", burning),
    aided("smother", burning),
    after("resistPoison", poisoned, PASS),
    aided("treatPoison", poisoned, PASS),
  ];
  expect((await Promise.all(cured)).map(statuses)).toEqual([[], [], [], []]);
  expect([await after("resistPoison", poisoned, FAIL), await aided("treatPoison", poisoned, FAIL)]).toEqual([
    poisoned,
    poisoned,
  ]);
});

test("a round costs 1 Effort, except for beasts and the unconscious", async () => {
  const fighters = [actor(), wolf(), having("unconscious", {}, actor({ name: "Oro" }))];
  const { targets } = await runDeed("endRound", { targets: fighters });
  expect(targets.map(({ stats }) => stats.effort.value)).toEqual([14, 15, 15]);
});

test("the start of a turn offers each way out once", async () => {
  const { offers } = await runDeed("startTurn", { actor: having("immobilized", {}, having("trapped")) });
  expect(offers.map(({ deed }) => deed).sort()).toEqual(["breakFree", "free", "untie", "wriggle"]);
});
