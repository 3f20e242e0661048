import { expectReadableInEveryTheme } from "./support/contrast.ts";
import { closeWindow, dragTo, notifications, openPack, packEntry, selectors } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  clearEachNumber,
  createItem,
  enter,
  expectNothingInjected,
  expectStored,
  expectWellFormed,
  field,
  HOSTILE_TEXTS,
  itemRow,
  sheetOf,
  showTab,
  stored,
  tabPage,
  writeProse,
} from "./support/sheets.ts";
import {
  card,
  confirmDialog,
  createCharacter,
  dialog,
  idOf,
  openSheet,
  postedBy,
  rigD6,
  skillButton,
  weaponButton,
} from "./support/world.ts";

test("item sheets open empty and read what people type @v13", async ({ table }) => {
  const gm = await table.join();

  for (const type of ["weapon", "clothing", "trait", "gear", "power"]) {
    await test.step(`a new ${type} opens, is readable, and saves after its numbers are cleared`, async () => {
      const item = await createItem(gm, { name: "New", type });
      const sheet = await openSheet(gm, item);
      await expectWellFormed(sheet, item);
      await expectStored(gm, item, "system.formatVersion", 2);
      await expectReadableInEveryTheme(sheet);
      const carried = !["trait", "power"].includes(type);
      expect((await clearEachNumber(sheet, item)).includes("system.quantity")).toBe(carried);
      await writeProse(sheet, "Found by the river.");
      await expectStored(gm, item, "system.description", expect.stringContaining("Found by the river."));
      await closeWindow(sheet);
    });
  }

  const weapon = await createItem(gm, { name: "Club", type: "weapon" });
  const sheet = await openSheet(gm, weapon);
  const damage = field(sheet, "system.damage");

  async function expectDamage(typed: string, formula: string) {
    await enter(damage, typed);
    await expect(damage, `after "${typed}"`).toHaveValue(formula);
    await expect(sheet.locator(".umbral-identity")).toContainText(formula);
    await expectStored(gm, weapon, "system.damage", formula);
  }

  await test.step("Damage is tidied", async () => {
    for (const [typed, formula] of [
      ["1D6+2", "1d6+2"],
      ["2d6−1", "2d6-1"],
      [" 1d6 + 2 ", "1d6+2"],
      ["2d6–1", "2d6-1"],
      ["1D6/2", "1d6/2"],
      ["d6+2", "1d6+2"],
    ])
      await expectDamage(typed, formula);
  });

  await test.step("bad Damage is refused with its cause, and the old value stays", async () => {
    for (const [typed, cause] of [
      ["abc", /Damage: “abc” is not a dice formula/],
      ["2d", /Damage: “2d” is not a dice formula/],
      ["99999d6", /Damage: “99999d6” has too many dice. The limit is 1,?000/],
      ["", /Damage cannot be blank/],
    ] as const) {
      await expectDamage(typed, "1d6+2");
      await expect(notifications(gm, "error").filter({ hasText: cause })).toHaveCount(1);
    }
  });

  await test.step("a range takes a comma and a unit, and clearing it removes it", async () => {
    await enter(field(sheet, "system.range"), "3,5 m");
    await expectStored(gm, weapon, "system.range", 3.5);
    await enter(field(sheet, "system.range"), "");
    await expectStored(gm, weapon, "system.range", null);
  });

  await test.step("limits bind what is typed, and leave alone what was stored", async () => {
    await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.aid.bonus": 12 }), weapon);
    await expect(sheet.getByLabel("Helps by")).toHaveValue("12");
    await enter(sheet.getByLabel("Helps by"), "10");
    await expect(notifications(gm, "error").filter({ hasText: /Helps by.*9/ })).toHaveCount(1);
    await expect(sheet.getByLabel("Helps by")).toHaveValue("12");
    await expectStored(gm, weapon, "system.aid.bonus", 12);
  });

  await test.step("drop-downs can be emptied, labels tick their boxes, and one way to attack must remain", async () => {
    for (const [label, path, chosen, emptied] of [
      ["Durability", "system.durability", "lesser", null],
      ["Helps with", "system.aid.skill", "fishing", ""],
    ] as const) {
      await sheet.getByLabel(label).selectOption(chosen);
      await expectStored(gm, weapon, path, chosen);
      await sheet.getByLabel(label).selectOption("");
      await expectStored(gm, weapon, path, emptied);
    }
    await sheet.getByText("Entangles").click();
    await expectStored(gm, weapon, "system.entangles", true);
    // The range that was typed has made it a weapon to throw.
    await expectStored(gm, weapon, "system.modes", ["melee", "ranged"]);
    await sheet.getByRole("checkbox", { name: "Ranged" }).click();
    await expectStored(gm, weapon, "system.modes", ["melee"]);
    await sheet.getByRole("checkbox", { name: "Melee" }).click();
    await expect(notifications(gm, "error").filter({ hasText: "Ways to attack cannot be blank" })).toHaveCount(1);
    await expect(sheet.getByRole("checkbox", { name: "Melee" })).toBeChecked();
    await closeWindow(sheet);
  });

  await test.step("ticking a roll keeps the skill of a module that is switched off", async () => {
    const trait = await createItem(gm, { name: "Paddler", type: "trait", system: { fits: ["skill.canoeing"] } });
    await (await openSheet(gm, trait)).getByLabel("Fishing").check();
    await expectStored(gm, trait, "system.fits", ["skill.fishing", "skill.canoeing"]);
  });
});

test("a GM equips a character", async ({ table }) => {
  const gm = await table.join();
  const ayla = await createCharacter(gm, "Ayla");
  const sheet = await openSheet(gm, ayla);
  const rowNames = tabPage(sheet, "belongings").locator(".umbral-row-name");
  const newestItem = () => gm.evaluate((uuid) => fromUuidSync(uuid).items.contents.at(-1).uuid, ayla);

  async function createFromSheet(type: string, name: string) {
    await showTab(sheet, "belongings");
    await sheet.locator(`[data-action=createItem][data-type=${type}]`).click();
    await expect(gm.locator(".umbral-item")).toBeVisible();
    const uuid = await newestItem();
    const itemSheet = await sheetOf(gm, uuid);
    await enter(field(itemSheet, "name"), name);
    await expect(itemRow(sheet, idOf(uuid))).toContainText(name);
    return { uuid, id: idOf(uuid), itemSheet };
  }

  const sling = await test.step("a weapon is dropped from a compendium", async () => {
    const pack = await openPack(gm, "umbral-2d6.weapons-en");
    await showTab(sheet, "belongings");
    await dragTo(packEntry(pack, "Sling"), tabPage(sheet, "belongings"), { x: 40, y: 15 });
    await expect(rowNames).toHaveText(["Sling"]);
    await closeWindow(pack);
    return idOf(await newestItem());
  });

  const club = await test.step("a weapon made on the sheet rolls its own damage", async () => {
    const made = await createFromSheet("weapon", "Antler club");
    await enter(field(made.itemSheet, "system.damage"), "2d6+1");
    await expectStored(gm, made.uuid, "system.damage", "2d6+1");
    await closeWindow(made.itemSheet);
    await showTab(sheet, "action");
    await rigD6(gm, 4, 5, 2, 3);
    const message = await postedBy(gm, () => weaponButton(sheet, made.id).click({ modifiers: ["Shift"] }));
    await expect(card(gm, message).locator(".umbral-title")).toHaveText("Antler club");
    await expect(card(gm, message).locator(".umbral-total")).toHaveText(["9", "6"]);
    return made;
  });

  await test.step("dragging within the sheet sorts and does not copy", async () => {
    await showTab(sheet, "belongings");
    const rows = tabPage(sheet, "belongings").locator("[data-item-id]");
    const before = await rowNames.allTextContents();
    await dragTo(rows.last().locator("img"), rows.first());
    await expect(rowNames).toHaveText(before.toReversed());
    expect(await stored(gm, ayla, "items")).toHaveLength(2);
  });

  await test.step("only an equipped weapon is among the attacks", async () => {
    const equip = itemRow(sheet, sling).locator("[data-action=equipItem]");
    for (const equipped of [false, true]) {
      await equip.click();
      await expect(equip).toHaveAttribute("aria-pressed", String(equipped));
      await expectStored(gm, `${ayla}.Item.${sling}`, "system.equipped", equipped);
      await expect(weaponButton(sheet, sling)).toHaveCount(Number(equipped));
    }
  });

  await test.step("a Strength made on the sheet adds a die to the chosen rolls alone", async () => {
    const { uuid, itemSheet } = await createFromSheet("trait", "Keen nose");
    for (const tag of ["skill.tracking", "skill.notice"]) await itemSheet.locator(`[value="${tag}"]`).check();
    await expectStored(gm, uuid, "system.fits", ["skill.notice", "skill.tracking"]);
    await closeWindow(itemSheet);
    await showTab(sheet, "action");
    for (const [skill, dice] of [
      ["tracking", 3],
      ["notice", 3],
      ["stealth", 2],
    ] as const) {
      const message = await postedBy(gm, () => skillButton(sheet, skill).click({ modifiers: ["Shift"] }));
      await expect(card(gm, message).locator(".umbral-die")).toHaveCount(dice);
      await expect(card(gm, message).getByText("Keen nose")).toHaveCount(dice - 2);
    }
  });

  const hostile = HOSTILE_TEXTS.join(" ");

  await test.step("names and notes stay text on sheets, tooltips, dialogs and cards", async () => {
    await enter(field(sheet, "name"), hostile);
    await expect(sheet.locator(selectors.windowTitle)).toContainText(hostile);
    await showTab(sheet, "belongings");
    const open = itemRow(sheet, club.id).locator("[data-action=openItem]");
    await open.click();
    for (const name of ["name", "system.taboo"]) {
      await enter(field(club.itemSheet, name), hostile);
      await expectStored(gm, club.uuid, name, hostile);
    }
    await writeProse(club.itemSheet, HOSTILE_TEXTS[0]);
    await expect(club.itemSheet.locator("prose-mirror")).toContainText(HOSTILE_TEXTS[0]);
    await expect(field(club.itemSheet, "system.taboo")).toHaveValue(hostile);
    await expectNothingInjected(gm);
    await closeWindow(club.itemSheet);
    await expect(itemRow(sheet, club.id).locator(".umbral-row-name")).toHaveText(hostile);
    await open.hover();
    await expect(gm.locator(selectors.tooltip)).toHaveText(`Open ${hostile}`);

    await showTab(sheet, "action");
    await weaponButton(sheet, club.id).click();
    await expect(dialog(gm).locator(selectors.windowTitle)).toHaveText(`${hostile}: ${hostile}`);
    await expect(dialog(gm)).toContainText(`Taboo: ${hostile}`);
    const message = await postedBy(gm, () => confirmDialog(gm));
    await expect(card(gm, message).locator(".umbral-title")).toHaveText(hostile);
    await expect(card(gm, message)).toContainText(`Taboo: ${hostile}`);
    await expectNothingInjected(gm);
  });

  await test.step("deleting asks first", async () => {
    await showTab(sheet, "belongings");
    const question = dialog(gm);
    for (const [answer, rows] of [
      ["[data-action=cancel]", 1],
      ["[type=submit]", 0],
    ] as const) {
      await itemRow(sheet, club.id).locator("[data-action=deleteItem]").click();
      await expect(question).toContainText(`Delete ${hostile}?`);
      await question.locator(answer).click();
      await expect(question).toHaveCount(0);
      await expect(itemRow(sheet, club.id)).toHaveCount(rows);
    }
    expect(await stored(gm, ayla, "items")).toHaveLength(2);
  });
});
