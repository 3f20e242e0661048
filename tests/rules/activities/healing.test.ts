import { expect, test } from "vitest";
import {
  actor,
  after,
  aided,
  changed,
  FAIL,
  gear,
  objectionTo,
  PASS,
  prepareDeed,
  runDeed,
  settled,
} from "../support.ts";
import { ending } from "./support.ts";

const hurt = (stamina = 14, overrides = {}) => settled({ name: "Patient", pools: { stamina }, ...overrides });
const objectionFor = (patient) => objectionTo("healing", actor(), { targets: [patient] });
const wounded = (patient) => changed(patient, [{ kind: "damage", amount: 1 }]);

test.each([
  [23, 7],
  [13, 7],
  [12, 9],
  [-3, 9],
])("at %i of 24 Stamina the UD is %i", (stamina, ud) => {
  const healer = actor({ skills: { healing: 2 } });
  expect(prepareDeed("healing", { actor: healer, targets: [hurt(stamina)] }).check).toMatchObject({
    baseUd: ud,
    bonus: 2,
  });
});

test("a location at 0 makes a small loss serious", () => {
  const burnt = changed(hurt(24), [{ kind: "damage", amount: 4, locations: ["leftHand"] }]);
  expect(prepareDeed("healing", { targets: [burnt] }).check.baseUd).toBe(9);
});

test.each([
  ["catastrophe", [], 0],
  ["failure", [], 0],
  ["success", [2], 2],
  ["brilliant", [2], 2],
  ["critical", [2], 4],
])("bare-handed, a %s with a d3 of %j heals %i, and is the one treatment", async (outcome, die, healed) => {
  const healer = actor({ items: [gear("poultice")] });
  const result = await runDeed("healing", { actor: healer, targets: [hurt()], ...ending(outcome, {}, die) });
  expect(result.outcome).toBe(outcome);
  expect(result.rolls.map(({ formula }) => formula)).toEqual(die.map(() => "1d3"));
  expect(result.targets[0].stats.stamina.value).toBe(14 + healed);
  expect(result.actor.items[0].quantity).toBe(2);
  expect(objectionFor(result.targets[0])).toBe("Treated");
});

test.each([
  ["catastrophe", [], 0],
  ["failure", [], 0],
  ["success", [5], 5],
  ["brilliant", [5], 5],
  ["critical", [5], 5],
])("with a poultice, a %s with a d6 of %j heals %i, and spends a dose", async (outcome, die, healed) => {
  const healer = actor({ items: [gear("poultice")] });
  const result = await runDeed("healing", {
    actor: healer,
    targets: [hurt()],
    ...ending(outcome, { poultice: true }, die),
  });
  expect(result.rolls.map(({ formula }) => formula)).toEqual(die.map(() => "1d6"));
  expect(result.targets[0].stats.stamina.value).toBe(14 + healed);
  expect(result.actor.items[0].quantity).toBe(1);
});

test("using the poultice itself, on oneself, heals no further than the maximum", async () => {
  const healed = await after("healing", hurt(22), [...PASS, 6], { item: gear("poultice", 1) });
  expect([healed.stats.stamina.value, healed.items[0].quantity]).toEqual([24, 0]);
});

test("it is refused for the unhurt, the dead, and a poultice that has run out", () => {
  expect([24, -10, 14].map((stamina) => objectionFor(hurt(stamina)))).toEqual(["Unhurt", "Dead", undefined]);
  const healer = actor({ items: [gear("poultice", 0)] });
  expect(objectionTo("healing", healer, { targets: [hurt()], input: { poultice: true } })).toBe("NoneLeft");
});

test("the limit is the patient's, and harm outside combat lifts it", async () => {
  const { actor: healer, targets } = await runDeed("healing", { targets: [hurt()], faces: FAIL });
  expect(objectionTo("healing", actor({ name: "Another" }), { targets })).toBe("Treated");
  expect(objectionTo("healing", healer, { targets: [hurt(14, { name: "Next" })] })).toBeUndefined();
  expect(objectionFor(wounded(targets[0]))).toBeUndefined();
});

test("harm during a combat allows no second treatment before it ends", async () => {
  const treated = await aided("healing", hurt(14, { fighting: true }), FAIL);
  expect(objectionFor(wounded(treated))).toBe("Treated");
});
