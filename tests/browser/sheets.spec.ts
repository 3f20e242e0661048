import { expectReadableInEveryTheme } from "./support/contrast.ts";
import { closeWindow, editTokenBar, notifications, selectors } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  clearEachNumber,
  enter,
  expectStored,
  expectWellFormed,
  field,
  itemRow,
  poolBox,
  sheetOf,
  showTab,
  stored,
  tabPage,
  writeProse,
} from "./support/sheets.ts";
import {
  createCharacter,
  dialog,
  expectPool,
  giveItems,
  deedsPosted,
  openSheet,
  placeToken,
  updateDocument,
} from "./support/world.ts";

const STRENGTH = "system.characteristics.strength.value";

test("a GM fills in a character, a creature and a tribe @v14", async ({ table }) => {
  const gm = await table.join();
  const ayla = await createCharacter(gm, "Ayla");
  const wolf = await createCharacter(gm, "Wolf", { type: "creature" });

  await test.step("both open with empty data, and have token defaults and a format version", async () => {
    for (const [uuid, actorLink, disposition] of [
      [wolf, false, -1],
      [ayla, true, 1],
    ] as const) {
      const sheet = await openSheet(gm, uuid);
      await expect(poolBox(sheet, "stamina")).toHaveValue("24");
      await expectWellFormed(sheet, uuid);
      await closeWindow(sheet);
      await expect(sheet).toHaveCount(0);
      const bars = { bar1: { attribute: "stamina" }, bar2: { attribute: "effort" } };
      expect(await stored(gm, uuid, "prototypeToken")).toMatchObject({ actorLink, disposition, ...bars });
      await expectStored(gm, uuid, "system.formatVersion", 2);
    }
    expect(await gm.evaluate(() => game.settings.get("umbral-2d6", "formatVersion"))).toBe(2);
  });

  const sheet = await openSheet(gm, ayla);

  await test.step("a pool is moved, set or left by what is typed", async () => {
    for (const [typed, value] of [
      ["12", 12],
      ["+3", 15],
      ["-3", 12],
      ["", 12],
      ["abc", 12],
      ["+99", 15],
      ["=-3", -3],
    ] as const) {
      await enter(poolBox(sheet, "effort"), typed);
      await expect(poolBox(sheet, "effort"), `after "${typed}"`).toHaveValue(String(value));
      await expectPool(gm, ayla, value, "effort");
    }
    await expect(notifications(gm, "error")).toHaveText([/Effort: “abc” is not a whole number/]);
  });

  await test.step("Enter only saves, and Effort −3 survives a new name", async () => {
    await enter(field(sheet, "name"), "Ayla the Swift");
    await expect(sheet.locator(selectors.windowTitle)).toContainText("Ayla the Swift");
    await expectPool(gm, ayla, -3, "effort");
    await expect(field(sheet, "name")).toBeFocused();
    await expect(gm.locator(selectors.window)).toHaveCount(1);
    await expect(dialog(gm)).toHaveCount(0);
    expect(await deedsPosted(gm)).toEqual([]);
  });

  await test.step("clearing any number keeps its value, and the sheet still saves", async () => {
    await sheet.locator("[data-action=toggleEditing]").click();
    await expect(field(sheet, STRENGTH)).toBeVisible();
    await expectWellFormed(sheet, ayla);
    expect(await clearEachNumber(sheet, ayla)).toEqual(expect.arrayContaining([STRENGTH, "system.skills.lore.value"]));
    await enter(field(sheet, STRENGTH), "14");
    await expectStored(gm, ayla, STRENGTH, 14);
    await sheet.locator("[data-action=toggleEditing]").click();
    await showTab(sheet, "story");
    expect(await clearEachNumber(sheet, ayla)).toContain("system.stamina.max");
  });

  await test.step("five biographies under an effect of −2 leave the stored scores alone", async () => {
    const before = await stored(gm, ayla, "system");
    await gm.evaluate(async (uuid) => {
      const actor = fromUuidSync(uuid);
      const keys = Object.keys(actor.system.characteristics).map((id) => `system.characteristics.${id}.value`);
      const changes = keys.map((key) => ({ key, mode: 2, value: "-2" }));
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Fever", changes }]);
    }, ayla);
    const strength = sheet.locator("[data-characteristic=strength] .umbral-value");
    await expect(strength).toHaveText("14 12");
    for (let winter = 1; winter <= 5; winter++) {
      await writeProse(sheet, `Winter ${winter}`);
      await expect(sheet.locator("prose-mirror")).toContainText(`Winter ${winter}`);
    }
    await expectStored(gm, ayla, "system", { ...before, biography: expect.stringContaining("Winter 5") });
    await expect(strength).toHaveText("14 12");
  });

  await test.step("every tab is readable in the four pairs of themes", async () => {
    const items = await giveItems(gm, ayla, ["sling", "sweep"]);
    await updateDocument(gm, `${ayla}.Item.${items.sling}`, { system: { broken: true, equipped: false, quantity: 2 } });
    await updateDocument(gm, ayla, { "system.skills.lore.value": 2 });
    for (const tab of ["action", "state", "life", "belongings", "story"]) {
      await showTab(sheet, tab);
      await expectReadableInEveryTheme(sheet);
    }
  });

  await test.step("the life tab marks who goes without", async () => {
    await showTab(sheet, "life");
    await field(sheet, "system.without.water").check();
    await expectStored(gm, ayla, "system.without", { food: false, water: true, sleep: false });
  });

  await test.step("−30 on a token's bar takes Stamina below 0", async () => {
    await closeWindow(sheet);
    await editTokenBar(gm, (await placeToken(gm, ayla)).id, "-30");
    await expectPool(gm, ayla, -6);
  });

  await test.step("a tribe opens empty, shows who joins, counts stores until they are cleared, and is readable", async () => {
    const clan = await createCharacter(gm, "Clan", { type: "tribe" });
    const tribeSheet = await openSheet(gm, clan);
    await expectWellFormed(tribeSheet, clan);
    await expectStored(gm, clan, "prototypeToken.actorLink", true);
    await updateDocument(gm, clan, { "system.members": [ayla, wolf] });
    await expect(tribeSheet.locator("[data-member] .umbral-row-name")).toHaveText(["Ayla the Swift", "Wolf"]);
    await expectWellFormed(tribeSheet, clan);
    for (const [typed, value] of [
      ["7.5", 7.5],
      ["", null],
    ] as const) {
      await enter(field(tribeSheet, "system.stores.food"), typed);
      await expectStored(gm, clan, "system.stores.food", value);
    }
    for (const tab of ["members", "belongings", "story"]) {
      await showTab(tribeSheet, tab);
      await expectReadableInEveryTheme(tribeSheet);
    }
  });
});

test("a player's sheet follows the GM's changes and the player's rights", async ({ table }) => {
  const gm = await table.join();
  const player = await table.join("Player 1");
  const ayla = await createCharacter(gm, "Ayla", {
    owner: "Player 1",
    system: { biography: "<p>Born in a cave.</p>" },
  });
  const { sling } = await giveItems(gm, ayla, ["sling"]);
  const sheet = await openSheet(player, ayla);
  const playerId = await player.evaluate(() => game.user.id);

  async function setOwnership(level: string) {
    const value = await gm.evaluate((level) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level], level);
    await updateDocument(gm, ayla, { [`ownership.${playerId}`]: value });
  }

  await test.step("focus, typed text, tab and scroll survive the GM's changes", async () => {
    await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ height: 480 }), ayla);
    await showTab(sheet, "story");
    const story = tabPage(sheet, "story");
    const [age, prestige] = [field(sheet, "system.age"), field(sheet, "system.prestige")];
    await age.fill("3");
    await story.evaluate((page) => (page.scrollTop = 25));
    await expect(story).toHaveJSProperty("scrollTop", 25);

    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("dead")), ayla);
    await updateDocument(gm, ayla, { "system.stamina.value": 9, "system.protection": 2 });
    await expect(poolBox(sheet, "stamina")).toHaveValue("9");
    await expect(age).toBeFocused();
    // Past the birthday and the sleep debt, to Prestige.
    for (const key of ["4", "Tab", "Tab", "Tab", "7"]) await player.keyboard.press(key);
    await expectStored(gm, ayla, "system.age", 34);

    await updateDocument(gm, ayla, { "system.stamina.value": 8 });
    await expect(poolBox(sheet, "stamina")).toHaveValue("8");
    await expect(prestige).toBeFocused();
    await expect(prestige).toHaveValue("7");
    for (const key of ["1", "Tab"]) await player.keyboard.press(key);
    await expectStored(gm, ayla, "system.prestige", 71);
    await expect(field(sheet, "system.protection")).toHaveValue("2");
    await expect(field(sheet, "system.stamina.max")).toBeFocused();
    await expect(story).toBeVisible();
    await expect(story).toHaveJSProperty("scrollTop", 25);
  });

  await test.step("a pool being typed in counts from what the GM has just made it", async () => {
    await poolBox(sheet, "stamina").fill("-3");
    await updateDocument(gm, ayla, { "system.stamina.value": 20, "system.age": 35 });
    await expect(field(sheet, "system.age")).toHaveValue("35");
    await player.keyboard.press("Enter");
    await expectPool(gm, ayla, 17);
  });

  await test.step("an observer can look everywhere and change nothing", async () => {
    await setOwnership("OBSERVER");
    await expect(field(sheet, "name")).toBeDisabled();
    await expect(tabPage(sheet, "story")).toContainText("Born in a cave.");
    for (const tab of ["action", "state", "life", "story", "belongings"]) await showTab(sheet, tab);
    const usable = `${selectors.windowContent} :is(input, select, button, prose-mirror):enabled`;
    const actions = await sheet.locator(usable).evaluateAll((all) => all.map(({ dataset }) => dataset.action));
    expect(new Set(actions)).toEqual(new Set(["tab", "openItem"]));
    await itemRow(sheet, sling).locator("[data-action=openItem]").click();
    const itemSheet = await sheetOf(player, `${ayla}.Item.${sling}`);
    await expect(field(itemSheet, "system.damage")).toBeVisible();
    await expect(itemSheet.locator(usable)).toHaveCount(0);
    await closeWindow(itemSheet);
  });

  await test.step("a limited user gets only the name and the portrait", async () => {
    await setOwnership("LIMITED");
    await expect(sheet.locator(`${selectors.windowContent} input`)).toHaveCount(1);
    await expect(sheet.locator(".umbral-tabs")).toBeHidden();
    await expect(sheet.locator(".umbral-header, .umbral-page")).toHaveText(["", "", "", "", "", ""]);
    await expect(field(sheet, "name")).toHaveValue("Ayla");
    await expect(field(sheet, "name")).toBeDisabled();
    await expect(sheet.locator(".umbral-portrait img")).toBeVisible();
    const itemSheet = await openSheet(player, `${ayla}.Item.${sling}`);
    await expect(itemSheet.locator(selectors.windowContent)).toHaveText("");
    await expect(itemSheet.locator(`${selectors.windowContent} input`)).toHaveCount(1);
  });
});

test("a creature has a stat block on one screen, with the rest behind Edit", async ({ table }) => {
  const gm = await table.join("Gamemaster", {
    lang: table.generation === 13 ? "es" : "en",
    theme: table.generation === 13 ? "dark" : "light",
  });
  const lion = await gm.evaluate(async () => {
    const beasts = await game.packs.get(`umbral-2d6.creatures-${game.i18n.lang}`).getDocuments();
    const source = beasts.find(({ img }) => img.includes("feline"));
    const actor = await Actor.implementation.create(game.actors.fromCompendium(source));
    await actor.addCondition("blinded");
    return actor.uuid;
  });
  const sheet = await openSheet(gm, lion);
  const block = sheet.locator(".umbral-block");
  const skills = () =>
    sheet.locator("[data-skill]").evaluateAll((all) => all.map(({ dataset }) => dataset.skill).sort());
  const trained = Object.entries(await stored(gm, lion, "system.skills")).filter(([, { value }]) => value);

  expect(await skills()).toEqual(trained.map(([id]) => id).sort());
  await expect(sheet.locator("[data-status=blinded]")).toBeVisible();
  await expect(block.locator("[data-action=useItem]").first()).toBeVisible();
  expect(await block.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);

  await sheet.locator("[data-action=toggleFold]").click();
  await enter(field(sheet, "system.skills.courtship.value"), "2");
  await expectStored(gm, lion, "system.skills.courtship.value", 2);
  await showTab(sheet, "story");
  await writeProse(sheet.locator(".umbral-tactics"), "Waits by the water.");
  await sheet.locator("[data-action=toggleFold]").click();
  await expect(block).toContainText("Waits by the water.");
  await block.locator("[data-skill=courtship]").click({ modifiers: ["Shift"] });
  await expect.poll(() => deedsPosted(gm)).toEqual(["afflict", "check"]);
});
