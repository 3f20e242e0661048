import { expectStatuses, statusRow } from "./support/combat.ts";
import { notifications, toggleStatusOnHud } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, expectStored, showTab } from "./support/sheets.ts";
import {
  card,
  cardButton,
  createCharacter,
  deedButton,
  dialog,
  dialogField,
  expectPool,
  openSheet,
  placeToken,
  rollDialog,
  skillButton,
} from "./support/world.ts";

test.use({ modules: [["tests/modules/long-winter", "tests/modules/careless"], { scope: "test" }] });

test("a player uses a module's skill, condition, deeds and hazard, and the world outlives it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await expect(notifications(gm, "warning")).toContainText(
    /CONFIG.UMBRAL.skills.juggling was refused: “characteristic”/,
  );
  const player = await table.join("Player 1", { lang: "es" });
  await expect(notifications(player, "warning")).toHaveCount(0);
  const biography =
    "<p>[[/check swimming 9]] [[/condition frostbitten]] [[/rockfall 3]] [[/deed swimAcross]] [[/check resist cold dc 9]] [[/curar 2]] [[/other 1]]</p>";
  const system = { biography };
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1", system });
  const token = await placeToken(gm, aila);
  const sheet = await openSheet(player, aila);
  const cards = {};

  await test.step("the skill is edited and rolled on the sheet, and one with no string has a readable name", async () => {
    await expect(skillButton(sheet, "treeClimbing")).toContainText("Tree climbing");
    await sheet.locator("[data-action=toggleEditing]").click();
    await enter(sheet.getByLabel("Nadar"), "2");
    await expectStored(gm, aila, "system.skills.swimming.value", 2);
    await sheet.locator("[data-action=toggleEditing]").click();
    await skillButton(sheet, "swimming").click();
    cards.skill = await rollDialog(player, 3, 4);
    await expect(card(player, cards.skill)).toContainText("Nadar");
    await expect(card(gm, cards.skill).locator(".umbral-total")).toHaveText("9");
  });

  await test.step("the condition comes from the HUD, ticks, and has its way out", async () => {
    await toggleStatusOnHud(player, token.id, "frostbitten");
    await expectStatuses(gm, aila, "frostbitten");
    await showTab(sheet, "state");
    await expect(statusRow(sheet, "frostbitten")).toContainText(/Congelado.*No sientes los dedos/s);
    await deedButton(sheet, "endTurn").click();
    await expectPool(gm, aila, 23);
    await deedButton(statusRow(sheet, "frostbitten"), "thaw").click();
    await rollDialog(player, 5, 6);
    await expectStatuses(gm, aila);
  });

  await test.step("the hazard is in the dialog, and its card applies and undoes", async () => {
    await showTab(sheet, "life");
    await deedButton(sheet, "hazard").click();
    await dialogField(player, "hazard").selectOption({ label: "Desprendimiento" });
    await expect(dialogField(player, "rocks")).toHaveValue("2");
    cards.hazard = await rollDialog(player, 2, 3);
    await cardButton(player, cards.hazard, "apply").click();
    await expectPool(gm, aila, 18);
    await cardButton(gm, cards.hazard, "undo").click();
    await expectPool(gm, aila, 23);
  });

  await test.step("the deed has a button", async () => {
    await showTab(sheet, "state");
    await deedButton(sheet, "swimAcross").click();
    cards.deed = await rollDialog(player, 1, 2);
    await cardButton(player, cards.deed, "apply").click();
    await expect(statusRow(sheet, "frostbitten")).toContainText("Agua helada");
  });

  await test.step("each has a link", async () => {
    await showTab(sheet, "story");
    const links = sheet.locator(".umbral-link");
    await expect(links).toHaveText([
      "Nadar (UD 9)",
      "Congelado",
      "Desprendimiento (3)",
      "Cruzar a nado",
      "Resistencia al frío (UD 9)",
      "Curación (2)",
    ]);
    await links.nth(2).click();
    await expect(dialog(player)).toContainText("3d6");
    await rollDialog(player, 1, 1, 1);
  });

  await test.step("with the module off, the sheet opens, the cards draw, and the skill is kept", async () => {
    table.allowErrors("modules/long-winter/frost.svg");
    await table.setModules([]);
    await expect(skillButton(await openSheet(gm, aila), "stealth")).toBeVisible();
    await expect(card(gm, cards.skill)).toContainText("Swimming");
    await expect(card(gm, cards.hazard)).toContainText("Rockfall");
    await expect(card(gm, cards.deed)).toContainText("Swim across");
    await table.setModules(["tests/modules/long-winter"]);
    await expectStored(gm, aila, "system.skills.swimming.value", 2);
    await expectStatuses(gm, aila, "frostbitten");
  });
});
