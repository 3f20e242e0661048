import { addCondition, cardsOfStep, createCombat, expectStatuses, watchWriters } from "./support/combat.ts";
import { nextTurn, notifications, previousTurn, startCombat } from "./support/core.ts";
import { rigDice, unusedDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  attack,
  card,
  cardButton,
  createCharacter,
  createCreature,
  deedButton,
  dialog,
  dialogField,
  expectPool,
  giveItems,
  openSheet,
  placeToken,
  postedBy,
  readPool,
  rollDialog,
  setSetting,
  weaponButton,
} from "./support/world.ts";

test("a fight of three rounds, with two GMs and two players", async ({ table }) => {
  const [gm, otherGm, one, two] = await Promise.all(
    ["Gamemaster", "Assistant", "Player 1", "Player 2"].map((user) => table.join(user)),
  );
  const nimble = { characteristics: { agility: { value: 14 } } };
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1", system: nimble });
  const brun = await createCharacter(gm, "Brun", { owner: "Player 2" });
  const cael = await createCharacter(gm, "Cael", { owner: "Player 2" });
  const hunters = [aila, brun, cael];
  const { "bone-spear": spear } = await giveItems(gm, aila, ["bone-spear"]);
  const { "stone-knife": knife } = await giveItems(gm, cael, ["stone-knife"]);
  const tokens = [await placeToken(gm, aila), await placeToken(gm, brun), await placeToken(gm, cael)];
  const { base, tokens: wolves } = await createCreature(gm, "Wolf", { tokens: 2 });
  await addCondition(gm, aila, "poisoned");
  await addCondition(gm, brun, "burning");
  await addCondition(gm, cael, "stunned");
  const writers = await watchWriters(otherGm);

  /** Moves the tracker, which must post exactly these cards. Gives their ids. */
  async function step(move, ...deeds) {
    const cards = await cardsOfStep(gm, move);
    expect(cards.map(({ deed }) => deed)).toEqual(deeds);
    return cards.map(({ id }) => id);
  }
  const next = (...deeds) => step(() => gm.evaluate(async () => void (await game.combat.nextTurn())), ...deeds);
  const rigTick = (damage) => rigDice(gm, [[3, damage]]);

  async function backAndForward() {
    await step(() => previousTurn(gm));
    await next();
  }

  async function expectEffort(effort) {
    for (const hunter of hunters) await expectPool(one, hunter, effort, "effort");
    for (const { actor } of wolves) await expectPool(gm, actor, 15, "effort");
  }

  await test.step("initiative is 2d6 and Agility", async () => {
    await createCombat(gm, [
      [wolves[0], [2, 3]],
      [wolves[1], [1, 2]],
      [tokens[0], [5, 5]],
      [tokens[1], [5, 5]],
      [tokens[2], [4, 4]],
    ]);
    const order = await gm.evaluate(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
    expect(order).toEqual(["Aila 11", "Brun 10", "Cael 8", "Wolf 5", "Wolf (2) 3"]);
  });

  await test.step("a turn begins with one card, which offers each player what they can do", async () => {
    const [id] = await step(() => startCombat(gm), "startTurn");
    await expect(card(one, id)).toContainText("Turn: Aila");
    await expect(card(one, id)).toContainText("Poisoned (common poison). Takes 1d3");
    await expect(card(one, id).locator(".umbral-offer")).toHaveText([
      "Fight the poison",
      "Treat poison",
      "Give an antidote",
    ]);
    await expect(card(two, id).locator(".umbral-offer")).toHaveText(["Treat poison", "Give an antidote"]);
  });

  await test.step("a player ends the turn: one tick and one card, written by one GM", async () => {
    await writers();
    await rigTick(2);
    const [tick, turn] = await step(() => nextTurn(one), "endTurn", "startTurn");
    for (const page of [gm, otherGm, one, two]) {
      await expectPool(page, aila, 22);
      await expect(card(page, tick).locator(".umbral-total")).toHaveText("2");
    }
    await expect(card(otherGm, turn)).toContainText("Turn: Brun");
    expect(await writers()).toEqual(["Gamemaster"]);
  });

  await test.step("back and then forward ticks nothing twice", async () => {
    await backAndForward();
    expect([await readPool(gm, aila), await readPool(gm, brun)]).toEqual([22, 24]);
  });

  const caelsSheet = await openSheet(two, cael);
  async function loseTurn() {
    await weaponButton(caelsSheet, knife).click();
    await expect(dialog(two).getByRole("alert")).toHaveText("Cael cannot attack: Stunned.");
    await dialog(two).getByRole("button", { name: "Cancel" }).click();
    await next("endTurn");
    await expectStatuses(two, cael);
  }

  await test.step("flames tick when the other GM steps, and a stun from before the turn costs that turn", async () => {
    await rigTick(3);
    await step(() => nextTurn(otherGm), "endTurn", "startTurn");
    await expectPool(two, brun, 21);
    await loseTurn();
  });

  await test.step("the round costs each hunter 1 Effort, once", async () => {
    await addCondition(gm, cael, "stunned");
    await next();
    await next("endRound", "startTurn");
    await backAndForward();
    await expectEffort(14);
  });

  await test.step("a blow wounds one wolf only", async () => {
    const id = await attack(one, aila, spear, wolves[0].actor, [4, 4, 3, 3]);
    await cardButton(otherGm, id, "apply").click();
    await expectPool(gm, wolves[0].actor, 17);
    expect([await readPool(gm, wolves[1].actor), await readPool(gm, base)]).toEqual([24, 24]);
  });

  await test.step("a tick is undone and stays undone, and the turn's card puts out the flames", async () => {
    await rigTick(3);
    const [tick, turn] = await next("endTurn", "startTurn");
    await expectPool(one, aila, 19);
    await cardButton(one, tick, "undo").click();
    await expectPool(gm, aila, 22);
    await backAndForward();
    await expectPool(gm, aila, 22);
    await postedBy(two, () => deedButton(card(two, turn), "douse").click());
    await expectStatuses(gm, brun);
    await expect(deedButton(card(two, turn), "douse")).toHaveCount(0);
  });

  await test.step("a stun from after the turn costs the next one", async () => {
    const [turn] = await next("startTurn");
    await expect(card(two, turn)).toContainText("Stunned (1 turn). Loses the next turn");
    await expectPool(two, brun, 21);
    await loseTurn();
  });

  await test.step("with the setting on, a tick waits for Apply", async () => {
    await next();
    const [, turn] = await next("endRound", "startTurn");
    await expectEffort(13);
    await deedButton(card(one, turn), "resistPoison").click();
    await expect(card(one, await rollDialog(one, 2, 3)).locator(".umbral-outcome")).toHaveText("Failure");
    await setSetting(gm, "ticksWait", true);
    await rigTick(1);
    const [tick] = await next("endTurn");
    await expect(card(one, tick)).toContainText("Not applied");
    expect(await readPool(gm, aila)).toBe(22);
    await cardButton(one, tick, "apply").click();
    await expectPool(gm, aila, 21);
    await setSetting(gm, "ticksWait", false);
  });

  await test.step("a die picks whom a confused fighter attacks", async () => {
    await next();
    await addCondition(gm, cael, "confused");
    await weaponButton(caelsSheet, knife).click();
    await dialogField(two, "targets").selectOption(wolves[0].actor);
    await expect(dialog(two)).toContainText("a die will pick the target");
    await rigDice(two, [[4, 2]]);
    const id = await rollDialog(two, 4, 4, 2);
    await expect(card(two, id).locator(".umbral-targets")).toHaveText("→ Brun");
    await expect(card(two, id)).toContainText("a die picks the target (1: Aila; 2: Brun; 3: Wolf; 4: Wolf (2)");
    await expect(card(gm, id).locator(".umbral-entry-head b")).toHaveText("Brun");
  });

  await test.step("the third round ends, its Effort can be undone, and nobody has seen an error", async () => {
    await next();
    await next();
    const [round] = await next("endRound", "startTurn");
    await expectEffort(12);
    await cardButton(otherGm, round, "undo").click();
    await expectEffort(13);
    for (const page of [gm, otherGm, one, two]) {
      await expect(notifications(page, "error")).toHaveCount(0);
      expect(await unusedDice(page)).toBe(0);
    }
  });
});
