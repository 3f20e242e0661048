import { expect, test } from "vitest";
import { modifiersFor, planCheck } from "../../src/rules/checks/check.ts";
import { grade } from "../../src/rules/outcome.ts";
import { actor, clothing, prepareDeed, thrown, trait, weapon } from "./support.ts";

const plan = (state, input) => prepareDeed("check", { actor: state, input }).check;
const salamander = trait({ id: "salamander", fits: ["skill.firemaking"] });

test("an average character rolls a plain 2d6 against UD 7", () => {
  expect(plan(actor(), { skill: "notice" })).toMatchObject({ dice: 2, bonus: 0, baseUd: 7, udShift: 0 });
});

test.each([
  ["strength", "melee brawl escape"],
  ["agility", "dodge athletics stealth"],
  ["dexterity", "throwing ropes firemaking crafting fishing"],
  ["constitution", "intoxication cold"],
  ["perception", "notice tracking orientation insight"],
  ["will", "courage concentration"],
  ["intelligence", "shelter healing"],
  ["culture", "lore music"],
  ["presence", "courtship deception"],
  ["power", "ceremony"],
])("the %s modifier is added to: %s", (characteristic, skills) => {
  for (const skill of skills.split(" ")) {
    expect(plan(actor({ scores: { [characteristic]: 17 }, skills: { [skill]: 1 } }), { skill }).bonus, skill).toBe(3);
  }
});

test("a roll may swap its characteristic, or name two", () => {
  const state = actor({ scores: { perception: 17, will: 13 }, skills: { notice: 3 } });
  expect(plan(state, { skill: "notice", characteristic: "will" }).bonus).toBe(4);
  expect(planCheck(modifiersFor(state, { characteristics: ["perception", "will"] })).bonus).toBe(3);
});

test("each fitting Strength adds a die whatever its name, a Weakness is −3, and a talent adds nothing", () => {
  const fire = (...items) => plan(actor({ items }), { skill: "firemaking" });
  expect(fire(salamander).dice).toBe(3);
  expect(fire(salamander, { ...salamander, id: "other", name: "Llama" }).dice).toBe(4);
  expect(fire({ ...salamander, fits: ["skill.shelter"] }).dice).toBe(2);
  expect(fire({ ...salamander, kind: "weakness" })).toMatchObject({ dice: 2, bonus: -3 });
  expect(fire({ ...salamander, kind: "talent" })).toMatchObject({ dice: 2, bonus: 0 });
});

test("a fishing spear helps fishing while it is whole, and clothes help against cold while worn", () => {
  const spear = weapon({ aid: { skill: "fishing", bonus: 1 } });
  const bonus = (item, skill) => plan(actor({ items: [item] }), { skill }).bonus;
  expect([bonus(spear, "fishing"), bonus(spear, "melee"), bonus({ ...spear, broken: true }, "fishing")]).toEqual([
    1, 0, 0,
  ]);
  expect([true, false].map((equipped) => bonus(clothing({ cold: 2, equipped }), "cold"))).toEqual([2, 0]);
});

test("a modifier that is switched off stays on offer, and a typed bonus counts", () => {
  const check = plan(actor({ items: [salamander] }), { skill: "firemaking", off: ["item.salamander"], bonus: "−2" });
  expect(check).toMatchObject({ dice: 2, bonus: -2 });
  expect(check.available.map(({ id }) => id)).toContain("item.salamander");
});

test("+UD can push the UD past 15, and passes over the rolls that it excepts", () => {
  // No Active Effect can except a roll, so this state has no document, and the roll is graded directly.
  const state = actor({ modifiers: [{ id: "fog", label: "Fog", fits: ["all"], except: ["skill.cold"], ud: 2 }] });
  const { baseUd, udShift, bonus } = plan(state, { skill: "notice", ud: 15, bonus: 5 });
  const result = { ud: baseUd + udShift, outcome: grade(thrown([5, 6], bonus), baseUd + udShift, "pair") };
  expect(result).toMatchObject({ ud: 17, outcome: "failure" });
  expect(plan(state, { skill: "cold" }).udShift).toBe(0);
});

test("in an opposed check, +UD comes off the total", () => {
  expect(planCheck([{ id: "fog", label: "Fog", ud: 2 }], { opposed: true })).toMatchObject({ bonus: -2, udShift: 0 });
});

test("bad input is reported by field", () => {
  const { errors } = prepareDeed("check", { input: { skill: "juggling", ud: "abc", bonus: "1,5" } });
  expect(Object.keys(errors).sort()).toEqual(["bonus", "skill", "ud"]);
});
