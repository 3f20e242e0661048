import { describe, expect, test } from "vitest";
import { actor, atTime, having, objectionTo, PASS, prepareDeed, runDeed, statuses, wolf } from "../support.ts";
import { DAY, ending, errorsOf, said, strength } from "./support.ts";

const BISON = strength("bison", "activity.conception", "activity.childbirth");
const VIXEN = strength("vixen", "activity.childbirth");
const woman = (items = [], stats = {}) => actor({ name: "Aila", items, stats: { sex: "female", ...stats } });
const man = (items = [], stats = {}) => actor({ name: "Orok", items, stats: { sex: "male", ...stats } });

describe.each(["courtship", "conception", "childbirth"])("the limits of %s", (id) => {
  const errors = (his, hers, options = {}) =>
    errorsOf(id, { actor: man([], { age: his }), targets: [woman([], { age: hers })], options });

  test("everyone is a character of 18 or more", () => {
    expect([errors(18, 18), errors(17, 18), errors(18, 17)]).toEqual([[], ["NotAdult"], ["NotAdult"]]);
    expect(errorsOf(id, { actor: woman(), targets: [wolf()] })).toEqual(["NotAdult"]);
  });

  test("a world can switch it off", () => {
    expect(errors(30, 30, { family: false })).toEqual(["FamilyOff"]);
  });
});

describe("courtship", () => {
  test.each([
    ["catastrophe", "Rebuffed", []],
    ["failure", "Rebuffed", []],
    ["success", "Welcomed", ["Actor.Aila"]],
    ["brilliant", "Welcomed", ["Actor.Aila"]],
    ["critical", "Welcomed", ["Actor.Aila"]],
  ])("a %s is %s", async (outcome, note, mayAsk) => {
    const result = await runDeed("courtship", { actor: man(), targets: [woman()], ...ending(outcome) });
    expect([result.outcome, ...said(result)]).toEqual([outcome, note]);
    expect(result.offers.map((offer) => offer.actor)).toEqual(mayAsk);
  });

  test("it rolls Courtship at the UD that is given", () => {
    const { check } = prepareDeed("courtship", { actor: actor({ skills: { courtship: 2 } }), input: { ud: 12 } });
    expect(check).toMatchObject({ bonus: 2, baseUd: 12 });
  });

  test("only marriage needs 50 prestige", async () => {
    const input = { marriage: true };
    expect(objectionTo("courtship", man([], { prestige: 49 }))).toBeUndefined();
    expect(objectionTo("courtship", man([], { prestige: 49 }), { input })).toBe("LowPrestige");
    const result = await runDeed("courtship", { actor: man([], { prestige: 50 }), input, faces: PASS });
    expect(said(result)).toEqual(["Betrothed"]);
  });

  test("favours are noted as they were typed", async () => {
    const input = { favours: "A <b>bear</b> skin" };
    expect(said(await runDeed("courtship", { input, faces: PASS }))).toEqual(["Welcomed", input.favours]);
    expect(said(await runDeed("askFavour", { input }))).toEqual([input.favours]);
  });
});

describe("conception", () => {
  const throwsOf = (count) =>
    count ? throwsOf(count - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face])) : [[]];

  /** Each way for three dice to be alike or not. */
  const PATTERNS = throwsOf(3).filter((faces) => faces.every((face) => face <= 3));

  test.each([
    ["no Strength", [], [], throwsOf(2), 6],
    ["the Vixen", [], [VIXEN], throwsOf(2), 6],
    ["his Bison", [BISON], [], throwsOf(3), 96],
    ["her Bison", [], [BISON], PATTERNS, 21],
    ["a Bison each", [BISON], [BISON], PATTERNS, 21],
  ])("with %s, any two dice alike conceive", async (_name, his, hers, throws, pairs) => {
    let pregnancies = 0;
    for (const faces of throws) {
      const result = await runDeed("conception", { actor: man(his), targets: [woman(hers)], faces });
      const alike = faces.some((face, index) => faces.indexOf(face) < index);
      expect([result.check, statuses(result.actor)]).toEqual([undefined, []]);
      expect(statuses(result.targets[0])).toEqual(alike ? ["pregnant"] : []);
      pregnancies += statuses(result.targets[0]).length;
    }
    expect(pregnancies).toBe(pairs);
  });

  test("the child is due in 270 days, and she is pregnant until the birth", async () => {
    const { actor: mother } = await runDeed("conception", {
      actor: woman(),
      targets: [man()],
      faces: [1, 1],
      now: DAY,
    });
    const isDue = (now) => !!atTime(mother, now).causes.pregnant[0].overdue;
    expect([271 * DAY - 1, 271 * DAY, 400 * DAY].map(isDue)).toEqual([false, true, true]);
  });

  test("it needs a partner and one woman, who is not pregnant already", () => {
    expect(errorsOf("conception", { actor: woman() })).toEqual(["NoTarget"]);
    for (const one of [man(), woman()])
      expect(errorsOf("conception", { actor: one, targets: [{ ...one, uuid: "Actor.Other" }] })).toEqual(["NoMother"]);
    expect(objectionTo("conception", man(), { targets: [having("pregnant", {}, woman())] })).toBe("Pregnant");
  });
});

describe("childbirth", () => {
  test.each([
    ["no Strength", [], 6],
    ["the Bison", [BISON], 4],
    ["the Vixen", [VIXEN], 4],
    ["both", [BISON, VIXEN], 4],
  ])("with %s the mother takes her dice, with no check and no Protection", async (_name, items, dice) => {
    const mother = having("pregnant", { overdue: true }, woman(items, { protection: 3 }));
    const result = await runDeed("childbirth", { actor: mother, faces: Array(dice).fill(2) });
    expect(result.rolls).toEqual([{ formula: `${dice}d6`, total: 2 * dice }]);
    expect([result.actor.stats.stamina.value, statuses(result.actor)]).toEqual([24 - 2 * dice, []]);
  });

  test("a helper's Strength does not count, and the birth can kill", async () => {
    const targets = [having("pregnant", { overdue: true }, woman())];
    const result = await runDeed("childbirth", { actor: man([BISON]), targets, faces: Array(6).fill(6) });
    expect([result.actor, ...result.targets].map(({ stats }) => stats.stamina.value)).toEqual([24, -12]);
    expect(statuses(result.targets[0])).toContain("dead");
  });

  test("a man does not give birth", () => {
    expect(objectionTo("childbirth", man())).toBe("NotMother");
  });
});
