import { dragTo, hotbarSlot, notifications, PROMPTLY } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { createItem, enter, itemRow, placeWindow, showTab } from "./support/sheets.ts";
import {
  card,
  confirmDialog,
  createCharacter,
  deedButton,
  dialog,
  dialogField,
  idOf,
  giveItems,
  openSheet,
  rollDialog,
  skillButton,
  updateDocument,
} from "./support/world.ts";

test("things drag to the hotbar, and pass between characters and the tribe", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const clan = await createCharacter(gm, "Clan", { type: "tribe", owner: "Player 1" });
  const { "stone-axe": first } = await giveItems(gm, aila, ["stone-axe"]);
  const { "stone-axe": second } = await giveItems(gm, aila, ["stone-axe"]);
  const flints = await createItem(gm, { name: "Flint", type: "gear", system: { quantity: 5 } }, aila);

  async function openAt(page, actor, left) {
    const sheet = await openSheet(page, actor);
    await placeWindow(sheet, { left, top: 60, width: 620, height: 720 });
    return sheet;
  }
  const carried = (actor) =>
    gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .items.map(({ name, system }) => `${system.quantity} ${name}`)
          .sort(),
      actor,
    );
  const expectCarried = (actor, ...items) => expect.poll(() => carried(actor), PROMPTLY).toEqual(items);
  const row = (sheet, name) => sheet.locator("[data-tab=belongings] [data-item-id]").filter({ hasText: name });
  const give = (item, sheet) => dragTo(item.locator("img"), sheet.locator(".umbral-portrait"));
  const sheet = await openAt(player, aila, 20);

  await test.step("two axes, a skill and an activity each roll their own from the hotbar", async () => {
    const pin = async (source, slot) => {
      await dragTo(source, hotbarSlot(player, slot));
      await expect(hotbarSlot(player, slot).locator("img")).toBeVisible();
    };
    await pin(skillButton(sheet, "stealth"), 3);
    await showTab(sheet, "life");
    await pin(deedButton(sheet, "music"), 4);
    await showTab(sheet, "belongings");
    await pin(itemRow(sheet, first), 1);
    await pin(itemRow(sheet, second), 2);
    await updateDocument(player, `${aila}.Item.${second}`, { name: "Biter" });
    for (const [index, title] of ["Stone axe", "Biter", "Stealth", "Play music"].entries()) {
      await hotbarSlot(player, index + 1).click();
      await expect(card(player, await rollDialog(player, 4, 4)).locator(".umbral-title")).toContainText(title);
    }
  });

  const tribeSheet = await openAt(player, clan, 660);
  await showTab(tribeSheet, "belongings");

  await test.step("an axe goes to the tribe whole, and its macro says that it is gone", async () => {
    await give(itemRow(sheet, second), tribeSheet);
    await expectCarried(aila, "1 Stone axe", "5 Flint");
    await expectCarried(clan, "1 Biter");
    await hotbarSlot(player, 2).click();
    await expect(notifications(player)).toContainText(["What this macro used no longer exists."]);
  });

  await test.step("part of a stack goes, never more than there is, and joins its like", async () => {
    await give(itemRow(sheet, idOf(flints)), tribeSheet);
    await enter(dialogField(player, "quantity"), "6");
    await expect(dialog(player).getByRole("alert")).toContainText("5");
    await enter(dialogField(player, "quantity"), "2");
    await expectCarried(aila, "1 Stone axe", "3 Flint");
    await expectCarried(clan, "1 Biter", "2 Flint");
    await give(itemRow(sheet, idOf(flints)), tribeSheet);
    await confirmDialog(player);
    await expectCarried(aila, "1 Stone axe");
    await expectCarried(clan, "1 Biter", "5 Flint");
  });

  const [gmOrok, gmTribe] = [await openAt(gm, orok, 20), await openAt(gm, clan, 660)];
  await showTab(gmTribe, "belongings");

  await test.step("two users take the same stack at once, and only one gets it", async () => {
    await give(row(tribeSheet, "Flint"), sheet);
    await give(row(gmTribe, "Flint"), gmOrok);
    table.setDelay({ seed: 5, maxMilliseconds: 30 });
    await Promise.all([confirmDialog(player), confirmDialog(gm)]);
    const refusals = (page) => notifications(page).filter({ hasText: "That item is no longer there." }).count();
    await expect.poll(async () => (await refusals(gm)) + (await refusals(player)), PROMPTLY).toBe(1);
    await expectCarried(clan, "1 Biter");
    expect([...(await carried(aila)), ...(await carried(orok))].sort()).toEqual(["1 Stone axe", "5 Flint"]);
  });

  await test.step("an axe passes from one character to another", async () => {
    await give(row(gmTribe, "Biter"), gmOrok);
    await expectCarried(clan);
    await showTab(gmOrok, "belongings");
    await give(row(gmOrok, "Biter"), await openAt(gm, aila, 660));
    await expect(row(gmOrok, "Biter")).toHaveCount(0);
    await expect(row(sheet, "Biter")).toHaveCount(1);
  });

  await test.step("back with its first owner, the axe rolls from its macro again", async () => {
    await hotbarSlot(player, 2).click();
    await expect(card(player, await rollDialog(player, 4, 4)).locator(".umbral-title")).toContainText("Biter");
  });

  await test.step("a player gives to another's row in the tribe, and to a sheet that they can only read", async () => {
    await updateDocument(gm, clan, { "system.members": [aila, orok] });
    await updateDocument(gm, orok, { "ownership.default": 2 });
    const gifts = async () => (await carried(orok)).filter((item) => !item.endsWith("Flint"));
    await showTab(tribeSheet, "members");
    await dragTo(row(sheet, "Biter").locator("img"), tribeSheet.locator(`[data-member="${orok}"] > img`));
    await expect.poll(gifts, PROMPTLY).toEqual(["1 Biter"]);
    await give(row(sheet, "Stone axe"), await openAt(player, orok, 660));
    await expect.poll(gifts, PROMPTLY).toEqual(["1 Biter", "1 Stone axe"]);
    await expectCarried(clan);
  });
});
