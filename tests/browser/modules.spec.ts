import { applyDamage, expectStatuses } from "./support/combat.ts";
import { onFoundry, PROMPTLY, watchFloatingTexts } from "./support/core.ts";
import { mockDiceSoNice } from "./support/dice-so-nice.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  attack,
  card,
  cardButton,
  createCharacter,
  createCreature,
  expectPool,
  giveItems,
  messageCount,
  openSheet,
  placeToken,
  postedBy,
  readPool,
  rigD6,
  skillButton,
  updateDocument,
} from "./support/world.ts";

test("tokens show numbers, modules hear of rolls and changes, and 3D dice spoil nothing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const token = await placeToken(gm, aila);
  const {
    tokens: [wolf],
  } = await createCreature(gm, "Wolf", { tokens: 2 });
  const { "stone-axe": axe } = await giveItems(gm, aila, ["stone-axe"]);
  const sheet = await openSheet(player, aila);
  const roll = (skill) => skillButton(sheet, skill).click({ modifiers: ["Shift"] });

  await test.step("a change of Stamina floats over its own token, for those who may know it", async (step) => {
    step.skip(onFoundry, "Foundry draws the numbers on its canvas.");
    const [gmSaw, playerSaw] = [await watchFloatingTexts(gm), await watchFloatingTexts(player)];
    await applyDamage(gm, wolf.actor, 7);
    await updateDocument(gm, aila, { "system.prestige": 3 });
    const id = await applyDamage(gm, aila, 4);
    await cardButton(gm, id, "undo").click();
    const own = [
      [token.id, "−4"],
      [token.id, "+4"],
    ];
    await expect.poll(gmSaw, PROMPTLY).toEqual([[wolf.id, "−7"], ...own]);
    await expect.poll(playerSaw, PROMPTLY).toEqual(own);
  });

  await test.step("a listener can change a roll or stop it, and hears of its card", async () => {
    await player.evaluate(() => {
      globalThis.heard = [];
      Hooks.once("umbral-2d6.preRoll", (actor, deed) => !heard.push(["stopped", actor.name, deed]));
      Hooks.on("umbral-2d6.roll", (actor, deed, { id }) => void heard.push([actor.name, deed, id]));
    });
    const messages = await messageCount(player);
    await roll("stealth");
    await player.waitForFunction(() => heard.length);
    await player.evaluate(
      () => void Hooks.once("umbral-2d6.preRoll", (_actor, _deed, input) => void (input.bonus = 3)),
    );
    await rigD6(player, 2, 3);
    const id = await postedBy(player, () => roll("stealth"));
    await expect(card(player, id).locator(".umbral-total")).toHaveText("8");
    expect(await player.evaluate(() => heard)).toEqual([
      ["stopped", "Aila", "check"],
      ["Aila", "check", id],
    ]);
    expect(await messageCount(player)).toBe(messages + 1);
  });

  await test.step("a listener can stop or change what is applied, and hears of Apply and Undo", async () => {
    const full = await readPool(gm, aila);
    await gm.evaluate(() => {
      globalThis.heard = [];
      Hooks.once("umbral-2d6.preApply", () => false);
      for (const hook of ["apply", "undo"])
        Hooks.on(`umbral-2d6.${hook}`, (actor, _patch, { id }) => void heard.push([hook, actor.name, id]));
    });
    const id = await applyDamage(gm, aila, 6);
    expect(await readPool(gm, aila)).toBe(full);
    await gm.evaluate(() => void Hooks.once("umbral-2d6.preApply", (_actor, [change]) => void (change.amount = 1)));
    await cardButton(player, id, "apply").click();
    await expectPool(gm, aila, full - 1);
    await cardButton(player, id, "undo").click();
    await expectPool(gm, aila, full);
    await expect
      .poll(() => gm.evaluate(() => heard), PROMPTLY)
      .toEqual([
        ["apply", "Aila", id],
        ["undo", "Aila", id],
      ]);
  });

  const [dice, gmDice] = [await mockDiceSoNice(player), await mockDiceSoNice(gm)];

  await test.step("nothing is applied until the dice have landed", async () => {
    await rigD6(player, 1, 1);
    const id = await postedBy(player, () => roll("orientation"));
    await dice.awaited();
    await expect(card(gm, id)).toContainText("Not applied");
    await expectStatuses(gm, aila);
    for (const mock of [dice, gmDice]) await mock.land();
    await expectStatuses(gm, aila, "disoriented");
    for (const mock of [dice, gmDice]) expect(await mock.thrown()).toEqual([[1, 1]]);
  });

  await test.step("an answer that is added to a card is thrown once, and shown only when it has landed", async () => {
    await rigD6(player, 5, 4);
    const id = await player.evaluate(
      async ({ aila, wolf }) =>
        (await fromUuidSync(aila).rollOpposed({ dialog: false, skill: "brawl", target: fromUuidSync(wolf) })).id,
      { aila, wolf: wolf.actor },
    );
    await expect(cardButton(gm, id, "answer")).toBeVisible();
    for (const mock of [dice, gmDice]) await mock.land();
    await rigD6(gm, 2, 3);
    await cardButton(gm, id, "answer").click({ modifiers: ["Shift"] });
    for (const page of [player, gm]) await page.waitForFunction((id) => game.messages.get(id).rolls.length === 2, id);
    // Each client reveals it when its own dice land.
    for (const [page, mock] of [
      [gm, gmDice],
      [player, dice],
    ]) {
      await mock.awaited();
      await expect(card(page, id).locator(".umbral-total")).toHaveText(["9"]);
      await expect(card(page, id).locator(".umbral-outcome")).toHaveCount(0);
      await mock.land();
      await expect(card(page, id).locator(".umbral-total")).toHaveText(["9", "5"]);
      await expect(card(page, id).locator(".umbral-outcome").first()).toBeVisible();
    }
    for (const mock of [dice, gmDice])
      expect(await mock.thrown()).toEqual([
        [5, 4],
        [2, 3],
      ]);
  });

  await test.step("a blind attack throws dice for the GM alone", async () => {
    const id = await attack(player, aila, axe, wolf.actor, [6, 5], { visibility: "blind" });
    await expect(card(gm, id).locator(".umbral-total")).toHaveCount(2);
    expect(await gmDice.thrown()).toEqual([[6, 5], expect.any(Array)]);
    expect(await dice.thrown()).toEqual([]);
  });
});
