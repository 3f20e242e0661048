import { describe, expect, test } from "vitest";
import {
  actor,
  after,
  aided,
  CATASTROPHE,
  having,
  objectionTo,
  PASS,
  prepareDeed,
  runDeed,
  statuses,
  weapon,
  wolf,
} from "../support.ts";

test.each([
  [[3, 4], "trapped"],
  [[6, 6, 1], "immobilized"],
])("bolas thrown with %j leave the target %s", async (faces, status) => {
  const { targets } = await runDeed("attack", {
    item: weapon({ damage: "1d6", entangles: true }),
    targets: [wolf()],
    faces: [...faces, 1],
  });
  expect(statuses(targets[0])).toEqual([status]);
});

test.each([
  [[2, 3], []],
  [[2, 2], ["trapped"]],
  [CATASTROPHE, ["immobilized"]],
])("Strength + Escape of +2 with %j leaves %j", async (faces, left) => {
  const state = having("trapped", {}, actor({ scores: { strength: 13 }, skills: { escape: 1 } }));
  expect(statuses(await after("breakFree", state, faces))).toEqual(left);
});

test.each([
  ["untie", "dexterity", "ropes"],
  ["wriggle", "intelligence", "escape"],
])("%s is %s + %s against the bonds", async (deed, score, skill) => {
  const state = await after("afflict", actor({ scores: { [score]: 13 }, skills: { [skill]: 1 } }), [], {
    input: { status: "immobilized", bonds: 11 },
  });
  expect(statuses(await after(deed, state, [4, 4]))).toEqual(["immobilized"]);
  expect(statuses(await after(deed, state, [4, 5]))).toEqual([]);
});

test.each(["trapped", "immobilized"])("somebody else frees the %s", async (status) => {
  expect(statuses(await aided("free", having(status)))).toEqual([]);
});

test("the prone stand up, even when terrified, but not when stunned", async () => {
  expect(statuses(await after("stand", having("prone", {}, having("terrified"))))).toEqual(["terrified"]);
  expect(objectionTo("stand", having("prone", {}, having("stunned")))).toBe("Forbidden");
  expect(objectionTo("stand", actor())).toBe("Lacks");
});

describe("grappling", () => {
  const both = (result) => [result.actor, ...result.targets].map(statuses);
  const grab = () => runDeed("attack", { targets: [wolf()], input: { grapple: true }, faces: PASS });
  const struggle = async (faces) => {
    const held = await grab();
    return runDeed("struggle", { actor: held.actor, targets: held.targets, faces });
  };

  test("holds both and hurts neither, and a tie goes on", async () => {
    const result = await struggle([3, 4, 2, 5]);
    expect(both(result)).toEqual([["grappling"], ["grappling"]]);
    expect([result.actor, ...result.targets].map(({ stats }) => stats.stamina.value)).toEqual([24, 24]);
  });

  test.each([
    [[4, 4, 3, 4], "Actor.Iria"],
    [[3, 4, 4, 4], "Actor.Wolf"],
  ])("%j ends it for both, and %s chooses", async (faces, winner) => {
    const result = await struggle(faces);
    expect(both(result)).toEqual([[], []]);
    expect(result.offers).toMatchObject(
      ["prone", "trapped"].map((hold) => ({ deed: "pin", actor: winner, input: { hold } })),
    );
  });

  test.each(["prone", "trapped"])("the winner may leave the loser %s", async (hold) => {
    expect(statuses(await aided("pin", wolf(), [], { input: { hold } }))).toEqual([hold]);
  });

  test("removing it from one frees the other", async () => {
    const held = await grab();
    expect(
      both(await runDeed("remove", { actor: held.actor, targets: held.targets, input: { status: "grappling" } })),
    ).toEqual([[], []]);
  });
});

describe("opposed checks", () => {
  const winner = async (faces, scene) =>
    (
      await runDeed("opposed", {
        targets: [wolf()],
        input: { skill: "stealth", opposingSkill: "notice" },
        faces,
        ...scene,
      })
    ).notes[0].text.args.name;

  test("a tie goes to the initiator, each rolls their own skill, and +UD comes off the total", async () => {
    expect(await winner([3, 4, 3, 4])).toBe("Iria");
    expect(await winner([3, 4, 3, 4], { targets: [wolf({ skills: { notice: 1 } })] })).toBe("Wolf");
    expect(await winner([3, 4, 3, 4], { actor: having("stressed") })).toBe("Wolf");
    expect(await winner([3, 4, 4, 5], { targets: [having("drunk", {}, wolf())] })).toBe("Iria");
  });

  test("an attack may be dodged, but not by the helpless", async () => {
    const input = { opposed: true };
    expect(
      (await runDeed("attack", { targets: [wolf({ skills: { dodge: 2 } })], input, faces: [...PASS, 5, 5] })).outcome,
    ).toBe("failure");
    expect(prepareDeed("attack", { targets: [having("asleep", {}, wolf())], input })).toMatchObject({
      opposition: undefined,
      check: { baseUd: 3 },
    });
  });
});
