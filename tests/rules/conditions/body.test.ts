import { describe, expect, test } from "vitest";
import { DEEDS } from "../../../src/rules/catalogue/deeds.ts";
import { DAY, HOUR } from "../../../src/rules/vocabulary.ts";
import {
  actor,
  after,
  aided,
  atTime,
  CATASTROPHE,
  changed,
  FAIL,
  gear,
  having,
  objectionTo,
  occasion,
  PASS,
  settled,
  statuses,
  wolf,
} from "../support.ts";

const lose = (state, pool, amount, die = () => 5) =>
  changed(state, [{ kind: "lose", pool, amount }], occasion("loss", die));
const withPool = (state, pool, value) =>
  changed({ ...state, stats: { ...state.stats, [pool]: { ...state.stats[pool], value } } }, []);
const OUT = ["prone", "unconscious"];

describe("tired and exhausted", () => {
  test.each([
    [6, []],
    [5, ["tired"]],
    [1, ["tired"]],
    [0, ["exhausted", ...OUT]],
    [-3, ["exhausted", ...OUT]],
  ])("Effort %i means %j", (effort, expected) => {
    expect(statuses(settled({ pools: { effort } }))).toEqual(expected);
  });

  test("a full pool of 5 is not tired", () => {
    expect(statuses(settled({ scores: { constitution: 4 } }))).toEqual([]);
  });

  test("only Effort ends exhaustion, and they stay prone", () => {
    const state = settled({ pools: { effort: 0 } });
    expect(objectionTo("rouse", wolf(), { targets: [state] })).toBe("BeyondWaking");
    expect(objectionTo("remove", state, { input: { status: "exhausted" } })).toBe("Follows");
    expect([1, 6].map((effort) => statuses(withPool(state, "effort", effort)))).toEqual([
      ["prone", "tired"],
      ["prone"],
    ]);
  });
});

describe("unconscious", () => {
  test("from Stamina lasts exactly while it is 0 or less", () => {
    const state = lose(actor(), "stamina", 24);
    expect(statuses(atTime(state, 99 * DAY))).toEqual(OUT);
    expect(objectionTo("rouse", wolf(), { targets: [state] })).toBe("BeyondWaking");
    expect(statuses(withPool(state, "stamina", 1))).toEqual(["prone"]);
  });

  test.each([
    [10, 35],
    [4, 5],
    [1, 5],
  ])("a knockout with a d10 of %i lasts %i hours", async (face, hours) => {
    const state = await after("knockout", actor(), [face]);
    expect([-1, 0].map((offset) => statuses(atTime(state, hours * HOUR + offset)))).toEqual([OUT, []]);
  });

  test("Stun stuns at 0, and knocks out at minus its maximum", () => {
    expect([19, 20, 39].map((amount) => statuses(lose(actor(), "stun", amount)))).toEqual([
      [],
      ["stunned"],
      ["stunned"],
    ]);
    expect(lose(actor(), "stun", 40).causes.unconscious).toMatchObject([{ until: 10 * HOUR }]);
  });

  test("others try at +2 UD, and a Catastrophe adds a duration", async () => {
    const state = having("unconscious");
    expect(statuses(await aided("rouse", state, [4, 4]))).toEqual(OUT);
    expect(statuses(await aided("rouse", state, [4, 5]))).toEqual(["prone"]);
    expect((await aided("rouse", state, [...CATASTROPHE, 6])).causes.unconscious[0].until).toBe(25 * HOUR);
  });

  test("no touch or damage wakes them, and every cause must go", async () => {
    expect(objectionTo("shake", wolf(), { targets: [having("unconscious")] })).toBe("Lacks");
    expect(statuses(lose(having("unconscious"), "stamina", 1))).toEqual(OUT);
    expect(statuses(await aided("rouse", lose(having("unconscious"), "stamina", 24), PASS))).toEqual(OUT);
  });
});

describe("sick", () => {
  const severity = (state) => state.causes.sick[0].level;

  test("worsens each 3 untreated days, to 5", () => {
    expect([2.9, 3, 6, 12, 90].map((days) => severity(atTime(having("sick"), days * DAY)))).toEqual([1, 2, 3, 5, 5]);
  });

  test("a jump of the clock is the same as single days, and going back and forward adds nothing", () => {
    const jumped = atTime(having("sick"), 5 * DAY);
    expect([1, 2, 3, 4, 5].reduce((state, day) => atTime(state, day * DAY), having("sick"))).toEqual(jumped);
    expect(atTime(atTime(jumped, 0), 5 * DAY)).toEqual(jumped);
  });

  test.each([
    [0, 1, 3],
    [2, 3, 5],
    [4, 1, 9],
  ])("treated on day %i with a d3 of %i, it lasts %i more days and stops worsening", async (day, face, days) => {
    const ill = atTime(having("sick"), day * DAY);
    const treated = await aided("treatSickness", ill, [...PASS, face], { now: day * DAY });
    expect(severity(atTime(treated, (day + days) * DAY - 1))).toBe(severity(ill));
    expect(statuses(atTime(treated, (day + days) * DAY))).toEqual([]);
  });

  test("a failed treatment does nothing, and only the GM advances phases", async () => {
    expect(await aided("treatSickness", having("sick"), FAIL)).toEqual(having("sick"));
    const phased = atTime(
      await after("afflict", actor(), [], { input: { status: "sick", severity: 2, phased: true } }),
      30 * DAY,
    );
    expect([severity(phased), severity(await after("worsen", phased)), DEEDS.worsen.gmOnly]).toEqual([2, 3, true]);
  });
});

describe("drowsy", () => {
  const drowsy = (overrides) => settled({ stats: { sleep: { debt: 1 } }, ...overrides });

  test("follows sleep debt, and includes tired", () => {
    const state = drowsy();
    expect(statuses(state)).toEqual(["drowsy", "tired"]);
    state.stats.sleep.debt = 0;
    expect(statuses(changed(state, []))).toEqual([]);
  });

  test("a stimulant or a success suspends the included tired for 4 hours", async () => {
    for (const state of [
      await after("stimulant", drowsy({ items: [gear("stimulant")] })),
      await after("stayAwake", drowsy(), PASS),
    ]) {
      expect(statuses(atTime(state, 4 * HOUR - 1))).toEqual(["drowsy", "stimulated"]);
      expect(statuses(atTime(state, 4 * HOUR))).toEqual(["drowsy", "tired"]);
    }
    expect(statuses(await after("stayAwake", drowsy({ pools: { effort: 3 } }), PASS))).toContain("tired");
  });

  test("a failure drops Effort to 5, a Catastrophe is sleep, and there is one try a day", async () => {
    const failed = await after("stayAwake", drowsy(), FAIL);
    expect(failed.stats.effort.value).toBe(5);
    expect((await after("stayAwake", drowsy({ pools: { effort: 3 } }), FAIL)).stats.effort.value).toBe(3);
    expect([DAY - 1, DAY].map((now) => objectionTo("stayAwake", failed, { now }))).toEqual(["OncePerDay", undefined]);
    expect(statuses(await after("stayAwake", drowsy(), CATASTROPHE))).toContain("asleep");
  });
});

test("a full recovery fills the pools and ends everything", async () => {
  const wreck = having("poisoned", {}, settled({ pools: { stamina: -20, effort: -3 }, stats: { sleep: { debt: 2 } } }));
  expect(await after("recover", wreck)).toEqual(actor());
});
