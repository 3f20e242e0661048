import { describe, expect, test } from "vitest";
import { usedUpEntries } from "../../../src/rules/cards/card.ts";
import { deedById } from "../../../src/rules/catalogue/deeds.ts";
import {
  actor,
  aided,
  atTime,
  changed,
  having,
  objectionTo,
  PASS,
  prepareDeed,
  runDeed,
  statuses,
} from "../support.ts";
import { checkOf, DAY, ending, errorsOf, HOUR, MINUTE, people, said } from "./support.ts";

describe("ceremony", () => {
  const blessed = () => aided("ceremony", actor(), PASS, { input: { skill: "fishing" } });

  function afterRolling(state, skill, input = {}) {
    const spent = usedUpEntries(state, checkOf(state, skill, input).modifiers);
    return changed(
      state,
      spent.flatMap(({ changes }) => changes),
    );
  }

  test.each([
    ["catastrophe", 2, 24],
    ["failure", 2, 24],
    ["success", 3, 12],
    ["brilliant", 3, 12],
    ["critical", 3, 12],
  ])("after a %s the participants roll %i dice, and the wait is %i hours", async (outcome, dice, hours) => {
    const result = await runDeed("ceremony", {
      targets: people(2),
      now: DAY,
      ...ending(outcome, { skill: "fishing" }),
    });
    expect(result).toMatchObject({ outcome, ud: 9 });
    expect(result.targets.map((one) => checkOf(one, "fishing").dice)).toEqual([dice, dice]);
    expect(objectionTo("ceremony", result.actor, { now: DAY + hours * HOUR - 1 })).toBe("TooSoon");
    expect(objectionTo("ceremony", result.actor, { now: DAY + hours * HOUR })).toBeUndefined();
  });

  test("it rolls Ceremony whichever skill it helps, and needs participants and a real skill", () => {
    const shaman = actor({ skills: { ceremony: 1, fishing: 3 } });
    expect(prepareDeed("ceremony", { actor: shaman, input: { skill: "fishing" } }).check.bonus).toBe(1);
    expect(errorsOf("ceremony", { input: { skill: "flying" } })).toEqual(["NoTarget", "NotChoice"]);
  });

  test("the refusal tells the time left", async () => {
    const { actor: leader } = await runDeed("ceremony", { targets: people(1), faces: PASS });
    const { objection } = prepareDeed("ceremony", { actor: leader, now: 2 * HOUR + 15 * MINUTE });
    expect(objection.args).toMatchObject({ hours: 9, minutes: 45 });
  });

  test("the die waits for the next roll of that skill, which spends it", async () => {
    const waiting = atTime(afterRolling(await blessed(), "ropes"), 30 * DAY);
    expect([checkOf(waiting, "ropes").dice, checkOf(waiting, "fishing").dice]).toEqual([2, 3]);
    expect(statuses(afterRolling(waiting, "fishing"))).toEqual([]);
  });

  test("switched off, the die is neither rolled nor spent", async () => {
    const state = await blessed();
    const off = ["status.blessed"];
    expect(checkOf(state, "fishing", { off }).dice).toBe(2);
    expect(statuses(afterRolling(state, "fishing", { off }))).toEqual(["blessed"]);
  });

  test("two ceremonies give one roll one die, and a roll spends only its own skill's", async () => {
    expect(checkOf(having("blessed", { skill: "fishing" }, await blessed()), "fishing").dice).toBe(3);
    const state = afterRolling(having("blessed", { skill: "ropes" }, await blessed()), "fishing");
    expect([checkOf(state, "ropes").dice, checkOf(state, "fishing").dice]).toEqual([3, 2]);
  });

  test("the die also helps an attack or an activity that rolls the skill", () => {
    expect(prepareDeed("attack", { actor: having("blessed", { skill: "brawl" }) }).check.dice).toBe(3);
    expect(prepareDeed("fire", { actor: having("blessed", { skill: "firemaking" }) }).check.dice).toBe(3);
  });
});

describe("music", () => {
  const courage = (state) => checkOf(state, "courage").bonus;

  test.each([
    ["catastrophe", -2, 2],
    ["failure", 0, 0],
    ["success", 2, -2],
    ["brilliant", 2, -2],
    ["critical", 4, -4],
  ])("a %s is %i to Courage when it heartens and %i when it unnerves", async (outcome, hearten, unnerve) => {
    for (const [mood, bonus] of Object.entries({ hearten, unnerve })) {
      const result = await runDeed("music", { targets: people(2), ...ending(outcome, { mood }) });
      expect(result).toMatchObject({ outcome, ud: 7 });
      expect(result.targets.map(courage)).toEqual([bonus, bonus]);
    }
  });

  test("it lasts an hour, and touches no other roll of Will", async () => {
    const listener = await aided("music", actor(), PASS, { now: DAY });
    expect(checkOf(listener, "concentration").bonus).toBe(0);
    expect([HOUR - 1, HOUR].map((later) => courage(atTime(listener, DAY + later)))).toEqual([2, 0]);
  });

  test("it rolls Music, and needs listeners and a real mood", () => {
    expect(prepareDeed("music", { actor: actor({ skills: { music: 3 } }) }).check.bonus).toBe(3);
    expect(errorsOf("music", { input: { mood: "bore" } })).toEqual(["NoTarget", "NotChoice"]);
  });
});

describe("insight", () => {
  const liar = actor({ name: "Liar", skills: { deception: 1 }, stats: { sex: "female" } });

  test.each([
    ["a tie", "male", [4, 4, 3, 4], "success", "SeesThrough"],
    ["one short", "male", [3, 4, 3, 4], "failure", "SeesNothing"],
    ["one short", "", [3, 4, 3, 4], "failure", "SeesNothing"],
    ["one short", "female", [3, 4, 3, 4], "success", "SeesThrough"],
    ["six over", "male", [5, 6, 1, 3], "brilliant", "SeesThrough"],
    ["two sixes each", "male", [6, 6, 6, 6], "critical", "SeesThrough"],
    ["the liar's Critical", "female", [5, 6, 6, 6], "failure", "SeesNothing"],
    ["two ones", "female", [1, 1, 1, 2], "catastrophe", "SeesNothing"],
  ])("against Deception, %s for sex %j", async (_name, sex, faces, outcome, note) => {
    const result = await runDeed("insight", { actor: actor({ stats: { sex } }), targets: [liar], faces });
    expect([result.outcome, ...said(result)]).toEqual([outcome, note]);
  });

  test("it rolls Insight, blind by default, and against a UD when nobody is named", () => {
    const { check, opposition } = prepareDeed("insight", { actor: actor({ skills: { insight: 2 } }) });
    expect([check.bonus, check.baseUd, opposition]).toEqual([2, 7, undefined]);
    expect(deedById("insight").visibility).toBe("blind");
  });
});
