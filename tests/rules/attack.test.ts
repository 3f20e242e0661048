import { describe, expect, test } from "vitest";
import { resultOf } from "../../src/rules/results/result.ts";
import { actor, changed, having, prepareDeed, runDeed, statuses, weapon, wolf } from "./support.ts";

const attack = (item, faces, scene = {}) =>
  runDeed("attack", { item: weapon(item), targets: [wolf()], faces, ...scene });
const lost = ({ targets }) => 24 - targets[0].stats.stamina.value;
const objection = (item, scene = {}) => prepareDeed("attack", { item: weapon(item), ...scene }).objection?.key;

describe("the roll", () => {
  const hunter = actor({ skills: { melee: 1, throwing: 2, brawl: 3 } });

  test("is melee first, throwing at range, and brawl unarmed", () => {
    const bonus = (item, input) => prepareDeed("attack", { actor: hunter, item, input }).check.bonus;
    expect([bonus(weapon()), bonus(weapon(), { mode: "ranged" }), bonus(undefined)]).toEqual([1, 2, 3]);
  });

  test("is against the target's Defence, which is its secret, unless a UD is typed", () => {
    const targets = [wolf({ scores: { agility: 14 }, skills: { dodge: 1 } })];
    expect(prepareDeed("attack", { targets }).check).toMatchObject({ baseUd: 9, udOf: "Actor.Wolf" });
    expect(prepareDeed("attack", { targets, input: { ud: "5" } }).check).toMatchObject({ baseUd: 5, udOf: undefined });
  });
});

describe("damage", () => {
  test("a miss rolls none", async () => {
    expect(await attack({}, [3, 3])).toMatchObject({ outcome: "failure", rolls: [], impacts: [] });
  });

  test("a Success rolls the weapon's dice, and Strength adds nothing", async () => {
    expect(lost(await attack({}, [3, 4, 2, 5], { actor: actor({ scores: { strength: 18 } }) }))).toBe(8);
  });

  test("a Brilliant gives the maximum", async () => {
    expect(lost(await attack({}, [5, 6], { input: { bonus: 2 } }))).toBe(13);
  });

  test("a Critical turns 2d6+1 into 4d6+1, even below the UD", async () => {
    const result = await attack({}, [6, 6, 1, 2, 3, 4], {
      input: { ud: 15 },
      targets: [wolf({ scores: { constitution: 12 } })],
    });
    expect([result.rolls[0].formula, lost(result)]).toEqual(["4d6+1", 11]);
  });

  test.each([
    [1, 0, 1],
    [1, 1, 0],
    [1, 5, 0],
    [6, 2, 3],
  ])("a sling's %i with ordinary stones, against Protection %i, does %i", async (face, protection, damage) => {
    const scene = { input: { ordinaryAmmo: true }, targets: [wolf({ stats: { protection } })] };
    expect(lost(await attack({ damage: "1d6", ordinaryAmmoPenalty: 1 }, [3, 4, face], scene))).toBe(damage);
  });

  test("unarmed is 1d3, and fire does one more level", async () => {
    expect((await runDeed("attack", { faces: [3, 4, 2] })).rolls).toEqual([{ formula: "1d3", total: 2 }]);
    expect((await attack({ damage: "1d6", fiery: true }, [3, 4, 5, 2])).rolls).toEqual([
      { formula: "1d6+1d3", total: 7 },
    ]);
  });

  test("the note about Protection is the target's secret", async () => {
    const { notes } = await attack({}, [3, 4, 2, 2], { targets: [wolf({ stats: { protection: 2 } })] });
    expect(notes).toMatchObject([{ secretOf: "Actor.Wolf" }]);
  });

  test("a taboo is on the card, hit or miss", async () => {
    for (const faces of [
      [2, 3],
      [3, 4, 1, 1],
    ]) {
      expect((await attack({ taboo: "Never on kin" }, faces)).notes).toMatchObject([
        { text: { args: { taboo: "Never on kin" } } },
      ]);
    }
  });
});

describe("special rules", () => {
  const left = async (item, target = wolf()) =>
    statuses((await attack(item, [3, 4, 1, 1], { targets: [target] })).targets[0]);

  test("bolas hold Size 20, and only hurt Size 21", async () => {
    expect(await left({ entangles: true }, wolf({ scores: { size: 20 } }))).toEqual(["trapped"]);
    expect(await left({ entangles: true }, wolf({ scores: { size: 21 } }))).toEqual([]);
  });

  test("the dialog refuses to grapple more than twice one's Size, and a macro goes on", () => {
    const against = (size, dialog) =>
      prepareDeed("attack", { targets: [wolf({ scores: { size } })], input: { grapple: true }, dialog }).objection?.key;
    const dialog = { last: () => undefined };
    expect([against(20, dialog), against(21, dialog), against(21, undefined)]).toEqual([
      undefined,
      "UMBRAL.Refusal.TooBigToGrapple",
      undefined,
    ]);
  });

  test("a beast that cannot move has no run-up, but can still strike", () => {
    const trapped = { actor: having("trapped", {}, wolf()) };
    expect(objection({ runUp: 4 }, trapped)).toMatch(/^UMBRAL\.Refusal\./);
    expect([objection({}, trapped), objection({ runUp: 4 })]).toEqual([undefined, undefined]);
  });

  test("a pounce knocks down, and a trample does more to whoever is down", async () => {
    expect(await left({ results: [resultOf({ what: "gain", status: "prone" })] })).toEqual(["prone"]);
    const trample = async (target) => lost(await attack({ againstProne: 4 }, [3, 4, 1, 1], { targets: [target] }));
    expect([await trample(wolf()), await trample(having("prone", {}, wolf()))]).toEqual([3, 7]);
  });

  test("poison needs a wound", async () => {
    const results = [resultOf({ what: "gain", status: "poisoned" })];
    expect(await left({ results })).toEqual(["poisoned"]);
    expect(await left({ results }, wolf({ stats: { protection: 3 } }))).toEqual([]);
  });
});

describe("breakage", () => {
  test.each([
    ["lesser", [1, 2, 3, 4]],
    ["normal", [1, 2]],
    ["superior", [1]],
  ])("after a Catastrophe, a %s weapon breaks on %j", async (durability, breaking) => {
    for (let face = 1; face <= 6; face++) {
      const result = await attack({ durability }, [1, 1, face]);
      expect(result.actor.items[0].broken, `on a ${face}`).toBe(breaking.includes(face));
    }
  });

  test.each([
    ["magical", true],
    [null, true],
    ["lesser", false],
  ])("nothing breaks with durability %s and the setting %s", async (durability, breakage) => {
    expect(await attack({ durability }, [1, 1], { options: { breakage } })).toMatchObject({
      outcome: "catastrophe",
      impacts: [],
    });
  });

  test("a crafting success mends a weapon, and a failure does not", async () => {
    const scene = { actor: actor({ skills: { crafting: 2 } }), item: weapon({ broken: true }) };
    expect((await runDeed("repair", { ...scene, faces: [2, 3] })).actor.items[0].broken).toBe(false);
    expect((await runDeed("repair", { ...scene, faces: [2, 2] })).actor.items[0].broken).toBe(true);
  });
});

describe("objections", () => {
  test("a broken or used-up weapon cannot attack, nor can the dead", () => {
    expect(objection({ broken: true })).toBe("UMBRAL.Refusal.Broken");
    expect(objection({ quantity: 0 })).toBe("UMBRAL.Refusal.NoneLeft");
    expect(objection({}, { actor: changed(actor(), [{ kind: "damage", amount: 34 }]) })).toBe(
      "UMBRAL.Refusal.Forbidden",
    );
  });

  test("the huge rock is for Neanderthals only", () => {
    const people = "neanderthal";
    expect(objection({ people })).toBe("UMBRAL.Refusal.WrongPeople");
    expect(objection({ people }, { actor: actor({ stats: { people } }) })).toBeUndefined();
  });

  test("range is the longest throw, measured or typed", () => {
    const at = (metres, input) =>
      objection({ range: 10 }, { targets: [wolf()], distances: { "Actor.Wolf": metres }, input });
    expect(at(10, { mode: "ranged" })).toBeUndefined();
    expect(at(10.5, { mode: "ranged" })).toBe("UMBRAL.Refusal.OutOfRange");
    expect(at(30, { mode: "ranged", distance: "9,5 m" })).toBeUndefined();
  });

  test("a melee-only weapon cannot be thrown", () => {
    const { errors } = prepareDeed("attack", { item: weapon({ modes: ["melee"] }), input: { mode: "ranged" } });
    expect(errors.mode.key).toBe("UMBRAL.Input.NotChoice");
  });
});
