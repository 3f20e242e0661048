import { expectStatuses } from "./support/combat.ts";
import { closeWindow, directoryEntry, dragTo, openPack, openSidebarTab, packEntry } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, expectStored, field, showTab, tabPage } from "./support/sheets.ts";
import { DAY, entryFor, expectTime, HOUR, memberRow, rollHighest, worldTime } from "./support/time.ts";
import {
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  dialogField,
  dialogSummary,
  dialogTick,
  expectPool,
  idOf,
  messageCount,
  openSheet,
  postedBy,
} from "./support/world.ts";

test("a tribe of four goes five days without water, and back to health @v14", async ({ table }) => {
  const gm = await table.join();
  const hunter = (name, constitution, data = {}) =>
    createCharacter(gm, name, { "system.characteristics.constitution.value": constitution, ...data });
  const hardy = { "system.effort.value": 20 };
  const aila = await hunter("Aila", 14, { ...hardy, owner: "Player 1" });
  const strong = [aila, await hunter("Orok", 14, hardy), await hunter("Bren", 14, hardy)];
  const dara = await hunter("Dara", 8, { "system.effort.value": 10 });
  const members = [...strong, dara];
  const tribe = await createCharacter(gm, "River clan", { type: "tribe", ownership: { default: 2 } });
  const sheet = await openSheet(gm, tribe);
  const start = await worldTime(gm);
  const expectStores = (food, water) => expectStored(gm, tribe, "system.stores", { food, water, hides: 0, bone: 0 });
  const planRest = async (days) => {
    await sheet.locator("[data-action=passTime]").click();
    await dialogField(gm, "doing").selectOption("rest");
    await dialogField(gm, "length").fill(String(days));
    await dialogField(gm, "stopEarly").uncheck();
  };
  const confirm = (page = gm) => postedBy(page, () => confirmDialog(page));
  await rollHighest(gm);

  await test.step("members and shared gear are dragged in", async () => {
    await openSidebarTab(gm, "actors");
    for (const member of members) {
      await dragTo(directoryEntry(gm, "actors", idOf(member)), sheet.locator(".umbral-date"));
      await expect(memberRow(sheet, member)).toContainText("24 of 24 left");
    }
    await openSidebarTab(gm, "chat");
    await showTab(sheet, "belongings");
    const weapons = await gm.evaluate(
      () => game.packs.find(({ collection }) => /weapons-en$/.test(collection)).collection,
    );
    const pack = await openPack(gm, weapons);
    await dragTo(packEntry(pack, "Sling"), sheet.locator(".umbral-date"));
    await expect(tabPage(sheet, "belongings")).toContainText("Sling");
    await closeWindow(pack);
    await showTab(sheet, "members");
  });

  await test.step("a member leaves only after a question", async () => {
    const guest = await hunter("Guest", 10);
    await gm.evaluate(
      ([uuid, all]) => fromUuidSync(uuid).update({ "system.members": all }).then(Boolean),
      [tribe, [...members, guest]],
    );
    await memberRow(sheet, guest).locator("[data-action=removeMember]").click();
    await expect(dialogSummary(gm)).toContainText("Guest will no longer belong to River clan");
    await expectStored(gm, tribe, "system.members", [...members, guest]);
    await confirmDialog(gm);
    await expectStored(gm, tribe, "system.members", members);
  });

  await test.step("a day draws on the stores", async () => {
    await enter(field(sheet, "system.stores.food"), "60");
    await expectStores(60, null);
    await enter(field(sheet, "system.stores.water"), "4");
    await expect(sheet).toContainText("Days left: 1");
    await postedBy(gm, () => sheet.getByRole("button", { name: "+1 day" }).click());
    await expectStores(56, 0);
    await expect(sheet.locator(".umbral-date")).toContainText("Winter, day 33");
    for (const member of members) await expectStatuses(gm, member);
  });

  await test.step("five dry days are one card, which undoes the clock and the stores too", async () => {
    await planRest(40_000);
    await expect(dialogSummary(gm).getByRole("alert").first()).toContainText(/too high|100 years/);
    await dialogField(gm, "length").fill("5");
    await expect(dialogSummary(gm)).toContainText("Water runs out around day 1");
    const id = await confirm();
    await expectTime(gm, start + 6 * DAY);
    await expectStores(36, 0);
    for (const member of members) await expect(memberRow(sheet, member)).toContainText("No water for 5 days");
    await expect(entryFor(gm, id, "Aila")).toContainText("Effort: 20 → 5");
    const weakest = entryFor(gm, id, "Dara");
    await expect(weakest).toContainText("Stamina: 24 → 18");
    const rolls = weakest.getByText("Effort lost to hunger or thirst: 1d3 = 3");
    await expect(rolls.first()).toBeHidden();
    await card(gm, id).getByText("One by one").click();
    await weakest.locator("summary").click();
    await expect(rolls.filter({ visible: true })).toHaveCount(5);

    await cardButton(gm, id, "undo").click();
    await expectTime(gm, start + DAY);
    await expectStores(56, 0);
    await expectPool(gm, dara, 24);
    for (const member of members) await expectStatuses(gm, member);
  });

  await test.step("they go without again, then drink and recover", async () => {
    await enter(field(sheet, "system.stores.water"), "40");
    await expectStores(56, 40);
    await planRest(5);
    await gm.getByText("Who takes part (4), and who goes without").click();
    for (const name of ["Aila", "Orok", "Bren", "Dara"]) await dialogTick(gm, "water", name).click();
    await confirm();
    await expectStores(36, 40);
    await expectPool(gm, dara, -5, "effort");
    await expect(sheet.locator("[data-status=thirsty]")).toHaveCount(4);

    await planRest(3);
    await confirm();
    await expectStores(24, 28);
    for (const member of members) {
      await expectPool(gm, member, member === dara ? 10 : 20, "effort");
      await expectPool(gm, member, 24);
    }
    // Whoever collapsed may still be lying down.
    await expect(sheet.locator("[data-status]:not([data-status=prone])")).toHaveCount(0);
  });

  await test.step("four hunters who sleep eight hours move the clock eight hours", async () => {
    await sheet.locator("[data-action=passTime]").click();
    await expect(dialogSummary(gm)).toContainText("Takes 8 hr");
    await confirm();
    await expectTime(gm, start + 9 * DAY + 8 * HOUR);
  });

  const player = await table.join("Player 1");
  const playerSheet = await openSheet(player, tribe);

  await test.step("a player sees only the names of those whom they cannot observe", async () => {
    await expect(memberRow(playerSheet, aila)).toContainText("20 of 20 left");
    await expect(memberRow(playerSheet, dara)).toHaveText("Dara");
    await expect(playerSheet.locator("[data-action=moveClock], [data-action=hazard]")).toHaveCount(0);
    await expect(player.locator("#chat")).toContainText("Effort: 20 → 5");
    await expect(player.locator("#chat")).not.toContainText(/Stamina: 24 → 18|Stamina lost to/);
  });

  await test.step("a player's rest is a card that the GM spends once", async () => {
    const [time, messages] = [await worldTime(gm), await messageCount(gm)];
    await playerSheet.locator("[data-action=passTime]").click();
    const id = await confirm(player);
    await expect(card(player, id)).toContainText("Takes 8 hr");
    await expect(cardButton(player, id, "spendTime")).toHaveCount(0);
    expect(await worldTime(gm)).toBe(time);
    await cardButton(gm, id, "spendTime").dblclick();
    await expect(card(player, id)).toContainText("Time spent: 8 hr");
    await expectTime(player, time + 8 * HOUR);
    await expect(cardButton(gm, id, "spendTime")).toHaveCount(0);
    expect(await messageCount(gm)).toBe(messages + 2);
  });
});
