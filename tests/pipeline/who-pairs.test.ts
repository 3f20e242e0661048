import { describe, expect, test } from "vitest";
import { causesOf, createCreature, GENERATIONS, openCamp, placeToken, stamina, statusesOf } from "./support/index.ts";

const NOW = { dialog: false };
const holding = (...actors) => actors.map((actor) => actor.statuses.has("grappling"));

async function openDen(generation?: 13 | 14) {
  const camp = await openCamp({}, generation && { generation });
  const { table, gm, aila, settled } = camp;
  const base = await createCreature(gm, "Wolf");
  const ailaToken = await placeToken(gm, aila);
  const [token, second] = [await placeToken(gm, base, { metres: 1 }), await placeToken(gm, base, { metres: 5 })];
  const grab = async (attacker) => {
    table.dice.script(5, 5);
    await settled((await attacker.rollUnarmed({ ...NOW, target: aila, grapple: true })).applyChanges());
    table.dice.seed(1);
  };
  return { ...camp, base, ailaToken, token, wolf: token.actor, other: second.actor, grab };
}

describe("a grapple's two ends", () => {
  test.each([
    ["a killing blow", (wolf) => wolf.applyDamage(99)],
    ["a full recovery", (wolf) => wolf.perform("recover", NOW)],
    ["its removal", (wolf) => wolf.perform("remove", { ...NOW, status: "grappling" })],
  ])("end with %s, and come back with its Undo", async (_name, end) => {
    const { aila, wolf, grab, settled } = await openDen();
    await grab(wolf);
    const card = await settled(end(wolf));
    expect(holding(aila, wolf)).toEqual([false, false]);
    await settled(card.undoChanges());
    expect(holding(aila, wolf)).toEqual([true, true]);
    await settled(card.applyChanges());
    expect(holding(aila, wolf)).toEqual([false, false]);
  });

  test("come back when an earlier blow is undone, so that the later one no longer kills", async () => {
    const { aila, wolf, grab, settled } = await openDen();
    await grab(wolf);
    const [first] = [await wolf.applyDamage(20), await wolf.applyDamage(20)];
    expect(holding(aila, wolf)).toEqual([false, false]);
    await settled(first.undoChanges());
    expect(holding(aila, wolf)).toEqual([true, true]);
  });

  test.each([
    ["a death typed on the sheet", ({ wolf }) => wolf.update({ "system.stamina.value": -50 })],
    ["the HUD", ({ wolf }) => wolf.toggleStatusEffect("grappling")],
    ["deleting the token", ({ token }) => token.delete()],
    ["deleting the actor", ({ base }) => base.delete()],
    ["deleting the scene", ({ token }) => token.parent.delete()],
    ["deleting a linked token", ({ ailaToken }) => ailaToken.delete()],
  ])("end with %s", async (_name, end) => {
    const den = await openDen();
    await den.grab(den.wolf);
    expect(holding(den.aila)).toEqual([true]);
    await den.settled(end(den));
    expect(holding(den.aila)).toEqual([false]);
  });

  test("beating one of two holders ends only that hold", async () => {
    const { table, aila, wolf, other, grab, settled } = await openDen();
    await grab(wolf);
    await grab(other);
    table.dice.script(5, 5, 2, 3);
    const card = await aila.perform("struggle", { ...NOW, target: wolf });
    await settled(card.answer(wolf, NOW));
    expect(holding(aila, wolf, other)).toEqual([true, false, true]);
    expect(causesOf(aila, "grappling").map(({ partner }) => partner)).toEqual([other.uuid]);
  });

  test("two tokens switched on from the HUD are paired", async () => {
    const { aila, wolf, settled } = await openDen();
    for (const fighter of [aila, wolf]) await settled(fighter.toggleStatusEffect("grappling"));
    expect([aila, wolf].map((one) => causesOf(one, "grappling")[0].partner)).toEqual([wolf.uuid, aila.uuid]);
    const blow = await settled(wolf.applyDamage(99));
    expect(holding(aila, wolf)).toEqual([false, false]);
    await settled(blow.undoChanges());
    expect(holding(aila, wolf)).toEqual([true, true]);
  });
});

describe.each(GENERATIONS)("a token with Stamina of its own, on %i", (generation) => {
  test.each([
    ["killed", (base) => base.applyDamage(99)],
    ["knocked out", (base) => base.perform("knockout", NOW)],
    ["exhausted", (base) => base.spendEffort(99)],
  ])("stands when the sidebar's wolf is %s", async (_name, fell) => {
    const { base, wolf, other, settled } = await openDen(generation);
    await wolf.applyDamage(4);
    const state = () => [stamina(wolf), wolf.system.effort.value, statusesOf(wolf)];
    const before = state();
    const card = await settled(fell(base));
    expect([state(), statusesOf(other)]).toEqual([before, statusesOf(base)]);
    expect(statusesOf(base)).toContain("prone");
    const own = await settled(wolf.applyDamage(99));
    expect(statusesOf(wolf)).toEqual(["dead", "prone", "unconscious"]);
    for (const one of [own, card]) await settled(one.undoChanges());
    expect([state(), statusesOf(base), statusesOf(other)]).toEqual([before, [], []]);
  });

  test("is knocked prone from the HUD at the first click, and still shares other conditions", async () => {
    const { base, wolf, settled } = await openDen(generation);
    await wolf.applyDamage(4);
    await base.addCondition("blinded");
    await settled(base.applyDamage(99));
    await settled(wolf.toggleStatusEffect("prone"));
    expect(statusesOf(wolf)).toEqual(["blinded", "prone"]);
  });
});
