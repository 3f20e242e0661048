import { describe, expect, test } from "vitest";
import { defenceOf, movementOf, protectionOf } from "../../src/rules/checks/defence.ts";
import { currentScore, modifierOf, poolMax, rankOf } from "../../src/rules/scores.ts";
import { actor, between, changed, clothing, forAll, trait } from "./support.ts";

const maxima = (state) => ["stamina", "effort", "stun", "magic"].map((pool) => poolMax(state, pool));
const dead = () => changed(actor({ scores: { agility: 18 } }), [{ kind: "damage", amount: 99 }]);

describe("scores and pools", () => {
  test.each([
    [0, 1, -2],
    [4, 1, -2],
    [5, 2, -1],
    [9, 3, 0],
    [12, 3, 0],
    [13, 4, 1],
    [18, 5, 2],
    [40, 10, 7],
  ])("a score of %i has rank %i and modifier %i", (score, rank, modifier) => {
    expect([rankOf(score), modifierOf(score)]).toEqual([rank, modifier]);
  });

  test("maxima follow Constitution, Size and Power", () => {
    expect(maxima(actor())).toEqual([24, 15, 20, 10]);
    expect(maxima(actor({ scores: { constitution: 17, size: 13, power: 7 } }))).toEqual([24, 25, 30, 7]);
  });

  test("effects and sleep debt lower the current score, and shrink no pool", () => {
    forAll(between(0, 5), between(0, 5), (debt, loss) => {
      const weary = actor({ stats: { sleep: { debt } }, shifts: { constitution: -loss, power: -loss } });
      expect(currentScore(weary, "constitution")).toBe(10 - debt - loss);
      expect(maxima(weary)).toEqual([24, 15, 20, 10]);
    });
  });
});

describe("Defence", () => {
  const affected = (modifier) => ({ modifiers: [{ id: "mud", label: "Mud", fits: ["all"], ...modifier }] });
  const clumsy = trait({ kind: "weakness", fits: ["skill.dodge"] });

  test.each([
    ["an average person", {}, 7],
    ["Agility 14 and dodge 2", { scores: { agility: 14 }, skills: { dodge: 2 } }, 10],
    ["a Weakness at dodging", { items: [clumsy] }, 4],
    ["a Weakness and Agility 3", { items: [clumsy], scores: { agility: 3 } }, 3],
    ["+2 UD on every roll", affected({ ud: 2 }), 5],
    ["a bonus to every roll", affected({ bonus: 2 }), 7],
    ["a penalty to another skill", affected({ bonus: -2, fits: ["skill.melee"] }), 7],
  ])("with %s", (_, overrides, value) => {
    expect(defenceOf(actor(overrides)).value).toBe(value);
  });

  test("is 3 for someone who cannot defend", () => {
    expect(defenceOf(dead()).value).toBe(3);
  });
});

test("Protection adds hide and worn clothes, and nothing that is stowed or used up", () => {
  const items = [{ protection: 2 }, { protection: 4, equipped: false }, { protection: 8, quantity: 0 }].map(clothing);
  expect(protectionOf(actor({ items, stats: { protection: 1 } }))).toBe(3);
});

test("people walk 10 m and run 20 m, unless they cannot move", () => {
  expect(movementOf(actor())).toMatchObject({ walk: 10, run: 20 });
  expect(movementOf(dead())).toMatchObject({ walk: 0, run: 0 });
});
