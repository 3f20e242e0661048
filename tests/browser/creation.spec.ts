import { notifications } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { field, sheetOf, stored } from "./support/sheets.ts";
import { cardButton, createCharacter, dialog, dialogField, dialogSummary, dialogTick } from "./support/world.ts";

const total = (scores) => Object.values<{ value: number }>(scores).reduce((sum, { value }) => sum + value, 0);

test("a new world is welcomed once, and a GM and a player each make a character", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1", { lang: "es" });
  const welcomes = () =>
    gm.evaluate(() => game.messages.filter(({ system }) => system.deed === "welcome").map(({ id }) => id));
  const [welcome] = await welcomes();
  const next = (page) => dialog(page).locator("[type=submit]").click();
  const tool = (page, id) => dialog(page).locator(`[data-tool=${id}]`).click();
  const expectStep = (page, step) => expect(dialog(page).locator(`[data-step=${step}]`)).toBeVisible();
  const advance = async (page, step) => {
    await next(page);
    await expectStep(page, step);
  };
  const expectStopped = async (step, problem) => {
    await next(gm);
    await expect(dialog(gm).getByRole("alert")).toContainText(problem);
    await expectStep(gm, step);
  };
  await table.reload(gm);

  await test.step("a GM goes step by step, and is stopped by each budget", async () => {
    await cardButton(gm, welcome, "makeCharacter").click();
    await expectStopped("identity", "Name");
    await dialogField(gm, "name").fill('Ñandú "el Rápido"');
    await dialogField(gm, "people").selectOption("neanderthal");
    await advance(gm, "characteristics");
    await dialogField(gm, "strength").fill("18");
    await dialogField(gm, "constitution").fill("15");
    await expectStopped("characteristics", "133 is more than the 132 allowed");
    await dialogField(gm, "constitution").fill("14");
    await advance(gm, "skills");
    for (const skill of ["melee", "dodge", "cold", "notice"]) await dialogField(gm, skill).fill("3");
    await dialogField(gm, "music").fill("1");
    await expectStopped("skills", "13 is more than the 12 allowed");
    await dialogField(gm, "music").fill("0");
    await advance(gm, "traits");
    for (const name of [/salamander/i, /beaver/i]) await dialogTick(gm, "strengths", name).click();
    await expectStopped("traits", "2 is more than the 1 allowed");
    await dialog(gm).locator("[data-several=weaknesses] label").first().click();
    await expect(dialogSummary(gm)).toContainText("Strong points and talents: 2 of 2");
    await tool(gm, "back");
    await expect(dialogField(gm, "melee")).toHaveValue("3");
    await advance(gm, "traits");
    await advance(gm, "kit");
    await dialogTick(gm, "weapons", /^\s*Stone axe(?! \()/).click();
    await next(gm);

    await expect(field(gm.locator(".umbral-sheet"), "name")).toHaveValue('Ñandú "el Rápido"');
    const [{ system, items }] = await gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
    expect(system).toMatchObject({
      people: "neanderthal",
      characteristics: { strength: { value: 18 }, constitution: { value: 14 } },
      skills: { melee: { value: 3 }, music: { value: 0 } },
    });
    expect(items.map(({ system }) => system.slug)).toEqual(
      expect.arrayContaining(["salamander", "beaver", "stone-axe"]),
    );
    expect(items).toHaveLength(4);
  });

  await test.step("a player needs a character of their own, and Random fills in all but their choices", async () => {
    await cardButton(player, welcome, "makeCharacter").click();
    await expect(notifications(player)).toContainText(["personaje"]);
    const blank = await createCharacter(gm, "Blank", { owner: "Player 1" });
    await cardButton(player, welcome, "makeCharacter").click();
    await advance(player, "identity");
    await dialogField(player, "name").fill("Aila");
    await dialogField(player, "age").fill("40");
    await tool(player, "random");
    await advance(player, "characteristics");
    await tool(player, "random");
    await expect(dialogSummary(player)).toContainText("132 de 132");
    for (const step of ["skills", "traits", "kit"]) await advance(player, step);
    await next(player);

    await expect(field(await sheetOf(player, blank), "name")).toHaveValue("Aila");
    const { age, characteristics, skills } = await stored(player, blank, "system");
    expect([age, total(characteristics), total(skills)]).toEqual([40, 132, 12]);
    const kit = (await stored(player, blank, "items")).map(({ type }) => type).filter((type) => type !== "trait");
    expect(kit.sort()).toEqual(["clothing", "clothing", "gear", "weapon", "weapon"]);
    expect(await gm.evaluate(() => game.actors.size)).toBe(2);
  });

  await test.step("each new character starts with full pools", async () => {
    const pools = await player.evaluate(() =>
      game.actors.contents.flatMap(({ system }) => [system.stamina, system.effort, system.stun, system.magic]),
    );
    expect(pools.map(({ value }) => value)).toEqual(pools.map(({ max }) => max));
  });

  await test.step("the welcome did not come again when the GM returned, and offers a player none of the GM's steps", async () => {
    expect(await welcomes()).toEqual([welcome]);
    await expect(cardButton(gm, welcome, "bringInTribe")).toBeVisible();
    await expect(cardButton(player, welcome, "bringInTribe")).toHaveCount(0);
  });
});
