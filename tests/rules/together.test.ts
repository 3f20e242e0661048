import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defenceOf } from "../../src/rules/checks/defence.ts";
import { groupSucceeds } from "../../src/rules/checks/group.ts";
import { offersFor } from "../../src/rules/combat/turns.ts";
import {
  actor,
  atTime,
  forAll,
  having,
  objectionTo,
  prepareDeed,
  runDeed,
  statuses,
  trait,
  weapon,
  wolf,
} from "./support.ts";

const keyOf = (reason) => reason?.key.split(".").at(-1);

test("a group's verdict comes as soon as the rolls still to come cannot change it", () => {
  const passes = (results) => 2 * results.filter(Boolean).length >= results.length;
  forAll(fc.array(fc.constantFrom(true, false, undefined), { minLength: 1, maxLength: 12 }), (results) => {
    const [best, worst] = [true, false].map((rest) => passes(results.map((result) => result ?? rest)));
    expect(groupSucceeds(results)).toBe(best === worst ? best : undefined);
  });
  expect(groupSucceeds([])).toBeUndefined();
});

test("bonds offer the better of their two rolls first", () => {
  const ways = (overrides) =>
    offersFor(having("immobilized", {}, actor(overrides)), "immobilized").flatMap(({ actor, deed }) =>
      actor ? deed : [],
    );
  expect(ways({})).toEqual(["untie", "wriggle"]);
  expect(ways({ skills: { escape: 1 } })).toEqual(["wriggle", "untie"]);
  expect(ways({ skills: { escape: 1 }, items: [trait({ fits: ["skill.ropes"] })] })[0]).toBe("untie");
});

describe("helping", () => {
  const tracker = (name, overrides = {}) => actor({ name, skills: { tracking: 1, melee: 1 }, ...overrides });
  const near = (state, metres = 2, isFoe = false) => ({ state, isFoe, distances: { "Actor.Iria": metres } });
  const camp = [
    ...["Ana", "Bo", "Cai"].map((name) => near(tracker(name))),
    near(actor({ name: "Green" })),
    near(having("asleep", {}, tracker("Sleeper"))),
    near(having("dead", {}, tracker("Late"))),
    near(tracker("Far"), 11),
    near(tracker("Foe"), 2, true),
    near(tracker("Deer", { type: "creature" })),
  ];
  const tracking = (names, others = camp) =>
    prepareDeed("check", {
      bystanders: () => others,
      input: { skill: "tracking", helpers: names.map((name) => `Actor.${name}`) },
    });
  const offered = ({ fields }) => fields.find(({ name }) => name === "helpers")?.choices.map(({ label }) => label);

  test("is offered from able friends at hand, and not at all when there are none", () => {
    expect([offered(tracking([])), offered(tracking([], camp.slice(3)))]).toEqual([["Ana", "Bo", "Cai"], undefined]);
  });

  test("each helper gives +1, once", () => {
    expect([[], ["Ana"], ["Ana", "Ana"], ["Ana", "Bo"]].map((names) => tracking(names).check.bonus)).toEqual([
      0, 1, 1, 2,
    ]);
  });

  test.each([
    [["Ana", "Bo", "Cai"], "TooMany"],
    [["Green"], "Unskilled"],
    [["Sleeper"], "Unable"],
    [["Late"], "Dead"],
    [["Far"], "Far"],
    [["Foe"], "NoFriend"],
    [["Iria"], "NoFriend"],
  ])("%j is refused as %s", (names, reason) => {
    expect(keyOf(tracking(names).errors.helpers)).toBe(reason);
  });

  test("an attack never looks for helpers", () => {
    const bystanders = () => camp;
    const attack = prepareDeed("attack", {
      item: weapon(),
      targets: [wolf()],
      bystanders,
      input: { helpers: ["Actor.Ana"] },
    });
    expect([offered(attack), keyOf(attack.errors.helpers)]).toEqual([undefined, "NotSkill"]);
  });
});

describe("an ambush", () => {
  const hunters = [
    actor({ name: "Ana", skills: { stealth: 3 } }),
    actor({ name: "Bo", skills: { stealth: 1, notice: 1 } }),
  ];
  const herd = [wolf({ name: "Dull" }), wolf({ name: "Keen", skills: { notice: 2 } })];
  const scene = (prey = herd, input = {}) => ({
    actor: hunters[0],
    targets: [...hunters, ...prey],
    input: { ambushers: hunters.map(({ uuid }) => uuid), ...input },
  });
  const surprised = ({ targets }) => targets.filter(({ causes }) => causes.surprised).map(({ name }) => name);

  test("is the worst Stealth against the best Notice, and a tie goes to those in wait", async () => {
    const tied = await runDeed("ambush", { ...scene(), faces: [4, 4, 3, 4] });
    expect(tied.rolls.map(({ formula }) => formula)).toEqual(["2d6+1", "2d6+2"]);
    expect(surprised(tied)).toEqual(["Dull", "Keen"]);
    expect(surprised(await runDeed("ambush", { ...scene(), faces: [4, 4, 4, 4] }))).toEqual([]);
  });

  test("goes the other way round", async () => {
    const turned = await runDeed("ambush", { ...scene(herd, { reversed: true }), faces: [5, 4, 3, 4] });
    expect([turned.rolls.map(({ formula }) => formula), surprised(turned)]).toEqual([
      ["2d6", "2d6+1"],
      ["Ana", "Bo"],
    ]);
  });

  test("needs no roll against sleepers, and passes over the dead", async () => {
    const prey = [having("dead", {}, herd[0]), having("asleep", {}, herd[1])];
    expect(surprised(await runDeed("ambush", scene(prey)))).toEqual(["Keen"]);
  });

  test("needs both sides", () => {
    const problems = [scene([]), scene(herd, { ambushers: [] })].map((one) => prepareDeed("ambush", one).errors.deed);
    expect(problems.map(keyOf)).toEqual(["NoPrey", "NoAmbusher"]);
  });

  test("leaves its prey with Defence 3 and no action, for 10 minutes if no fight comes", () => {
    const caught = having("surprised", {}, wolf({ skills: { dodge: 3 } }));
    expect(defenceOf(caught).value).toBe(3);
    expect(objectionTo("attack", caught, { item: weapon(), targets: [actor()] })).toBe("Forbidden");
    expect([599, 600].map((now) => statuses(atTime(caught, now)))).toEqual([["surprised"], []]);
  });
});
