import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actor, after, between, changed, FAIL, forAll, having, occasion, PASS, power, statuses } from "../support.ts";
import { DAY, HOUR, pass, span, spend } from "./support.ts";

const BY_RULES = { source: "lost" };
const CONFUSED = ["confused", "disoriented"];
const around = (state, doing, seconds) => [-1, 0].map((offset) => statuses(spend(state, doing, seconds + offset)));

describe("what the rules begin", () => {
  test("a drug lasts 1d6+2 hours, and confusion 10 minutes", async () => {
    const drugged = await after("drug", actor(), [...FAIL, 3]);
    expect(around(drugged, "rest", 5 * HOUR)).toEqual([[...CONFUSED, "drugged"], []]);
    expect(around(having("confused", BY_RULES), "rest", 600)).toEqual([CONFUSED, []]);
  });

  test.each(["disoriented", "stressed"])("%s ends with a night's sleep, asked for or not", (status) => {
    const state = having(status, BY_RULES);
    expect(around(state, "sleep", 8 * HOUR)).toEqual([[status], []]);
    expect(around(state, "travel", DAY)).toEqual([[status], []]);
    expect(statuses(spend(state, "rest", DAY - 1, { without: ["sleep"] }))).toEqual([status]);
  });

  test("stress between two nights that follow at once takes the whole of the second", () => {
    const stress = { kind: "gain", status: "stressed", cause: BY_RULES } as const;
    const woken = changed(spend(actor(), "sleep", 8 * HOUR), [stress], occasion("card", undefined, 8 * HOUR));
    expect(around(woken, "sleep", 8 * HOUR)).toEqual([["stressed"], []]);
  });

  test("a success in Orientation finds the way, from a check or a power, and no other roll does", async () => {
    const lost = having("disoriented", BY_RULES);
    const item = power({ cost: 0, check: { skill: "orientation", characteristic: "", ud: 7 } });
    const results = [
      await after("check", lost, PASS, { input: { skill: "orientation" } }),
      await after("power", lost, PASS, { item }),
      await after("check", lost, FAIL, { input: { skill: "orientation" } }),
      await after("check", lost, PASS, { input: { skill: "tracking" } }),
      await after("check", having("disoriented"), PASS, { input: { skill: "orientation" } }),
    ];
    expect(results.map(statuses)).toEqual([[], [], ["disoriented"], ["disoriented"], ["disoriented"]]);
  });

  test.each(["confused", "disoriented", "drugged", "stressed"])("%s that was added by hand stays", async (status) => {
    const state = await after("afflict", actor(), [], { input: { status } });
    expect(statuses(spend(state, "rest", 3 * DAY))).toContain(status);
  });
});

describe("getting up", () => {
  test("takes a minute outside a fight, unless the condition has an end of its own", () => {
    expect(around(having("prone"), "rest", 60)).toEqual([["prone"], []]);
    expect(around(having("prone", { until: HOUR }), "rest", HOUR)).toEqual([["prone"], []]);
    expect(statuses(spend(having("prone", {}, actor({ fighting: true })), "rest", HOUR))).toEqual(["prone"]);
  });

  test.each(["unconscious", "asleep", "immobilized", "trapped", "terrified", "dead"])("is beyond the %s", (status) => {
    expect(statuses(spend(having(status, {}, having("prone")), "rest", HOUR))).toContain("prone");
  });
});

test("a journey leaves fire and shelter behind at once, while rest and an ordinary day do not", () => {
  const snug = having("sheltered", { source: "shelter" }, having("warmed", { source: "fire" }));
  const stayer = { ...snug, uuid: "Actor.Stayer" };
  expect(pass([snug, stayer], 0, span([snug], 1)).map(statuses)).toEqual([[], ["sheltered", "warmed"]]);
  for (const doing of ["rest", "sleep"]) expect(statuses(spend(snug, doing, HOUR))).toEqual(["sheltered", "warmed"]);
});

test("one long step ends the same statuses as two short ones, in whatever order they are stored", () => {
  const ids = ["prone", "stunned", "confused", "drugged", "disoriented", "stressed", "surprised", "sheltered"];
  const seconds = fc.oneof(between(1, 700), fc.constantFrom(60, 600, 8 * HOUR), between(1, 9 * HOUR));
  forAll(
    fc.shuffledSubarray(ids),
    fc.constantFrom("rest", "sleep", "travel"),
    seconds,
    seconds,
    (list, doing, a, b) => {
      const bearing = (order) => order.reduce((state, status) => having(status, BY_RULES, state), actor());
      expect(spend(spend(bearing(list.toReversed()), doing, a), doing, b)).toEqual(spend(bearing(list), doing, a + b));
    },
  );
});
