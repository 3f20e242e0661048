import { advanceClock, applyDamage, expectStatuses } from "./support/combat.ts";
import { closeWindow, notifications } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { createItem, expectStored, showTab, stored, tabPage } from "./support/sheets.ts";
import { DAY, entryFor, expectTime, HOUR, worldTime } from "./support/time.ts";
import {
  card,
  cardButton,
  createCharacter,
  deedButton,
  dialog,
  dialogField,
  dialogSummary,
  dialogTick,
  expectPool,
  messageCount,
  openSheet,
  placeToken,
  postedBy,
  readPool,
  rigD6,
  rollDialog,
  setSetting,
  updateDocument,
} from "./support/world.ts";

test("a tribe lives through its activities, from a character's sheet and its own @v13", async ({ table }) => {
  let gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1", system: { sex: "female", prestige: 25 } });
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2", system: { sex: "male" } });
  const bru = await createCharacter(gm, "Bru", { owner: "Player 2" });
  const clan = await createCharacter(gm, "Clan", { type: "tribe", system: { members: [aila, orok, bru] } });
  for (const [actor, metres] of [
    [aila, 0],
    [orok, 2],
    [bru, 3],
  ] as const)
    await placeToken(gm, actor, metres);
  const sheet = await openSheet(player, aila);
  await showTab(sheet, "life");
  const life = tabPage(sheet, "life");
  const begin = (deed) => deedButton(life, deed).click();
  const ticked = (page) => dialog(page).locator("[data-several=targets] label:has(:checked)");
  const cancel = () => dialog(player).locator("[data-action=cancel]").click();
  const apply = async (page, id) => {
    await cardButton(page, id, "apply").click();
    await expect(card(page, id).locator("[data-standing=open]")).toHaveCount(0);
  };
  const check = async (skill, ...dice) => {
    await rigD6(player, ...dice);
    const id = await player.evaluate(
      async ({ aila, skill }) => (await fromUuidSync(aila).perform("check", { skill, dialog: false })).id,
      { aila, skill },
    );
    return card(player, id).locator(".umbral-check");
  };

  await test.step("a fire warms those under 3 m away, and the GM spends its time once", async () => {
    const start = await worldTime(gm);
    await begin("fire");
    await expect(ticked(player)).toHaveText(["Aila", "Orok"]);
    const id = await rollDialog(player, 4, 4);
    await apply(player, id);
    await expectStatuses(gm, orok, "warmed");
    await expectStatuses(gm, bru);
    await expect(card(player, id)).toContainText("once the GM moves the clock");
    await cardButton(gm, id, "spendTime").dblclick();
    await expect(card(player, id)).toContainText("Time spent: 10 min");
    await gm.evaluate((id) => game.messages.get(id).spendTime(), id);
    await expectTime(gm, start + 600);
  });

  await test.step("a shelter from the tribe's sheet adds to the fire, by name, until each is left", async () => {
    const tribeSheet = await openSheet(gm, clan);
    await deedButton(tribeSheet, "shelter").click();
    await dialogField(gm, "actor").selectOption({ label: "Orok" });
    await dialog(gm).locator("[type=submit]").click();
    await expect(ticked(gm)).toHaveText(["Aila", "Bru", "Orok"]);
    await expect(dialogSummary(gm)).toContainText("Takes 45 min");
    await apply(gm, await rollDialog(gm, 6, 6));
    await closeWindow(tribeSheet);
    await expectStatuses(player, aila, "warmed", "sheltered", "fireKeeper");
    const cold = await check("cold", 1, 2);
    await expect(cold).toContainText(/By the fire \+2/);
    await expect(cold).toContainText(/Sheltered \+4/);
    await expect(cold.locator(".umbral-total")).toHaveText("9");

    await deedButton(sheet.locator(".umbral-strip"), "putOut").click();
    await expect(ticked(player)).toHaveText(["Aila", "Orok"]);
    const putOut = await rollDialog(player);
    await expectStatuses(gm, aila, "sheltered");
    // Taking warmth from another player's character is no help, so it is left to the GM.
    await expect(card(player, putOut)).toContainText("Waiting for the GM");
    await apply(gm, putOut);
    await expectStatuses(gm, orok, "sheltered");
    await deedButton(sheet.locator(".umbral-strip"), "leaveShelter").click();
    await expectStatuses(gm, aila);
  });

  const poultice = await createItem(
    gm,
    { name: "Poultice", type: "gear", system: { use: "poultice", quantity: 3 } },
    aila,
  );
  const tend = async (name) => {
    await begin("healing");
    await dialogTick(player, "targets", name).check();
    await dialogField(player, "poultice").check();
  };

  await test.step("a poultice heals another player's character once, and a cancelled dialog spends none", async () => {
    await applyDamage(gm, orok, 8);
    const [hurt, messages] = [await readPool(gm, orok), await messageCount(gm)];
    await tend("Orok");
    await cancel();
    await tend("Orok");
    expect([await stored(player, poultice, "system.quantity"), await messageCount(player)]).toEqual([3, messages]);
    await expect(dialogSummary(player)).toContainText("restores 1d6 Stamina");
    await apply(player, await rollDialog(player, 4, 4, 5));
    await expectPool(gm, orok, hurt + 5);
    await expectStored(gm, poultice, "system.quantity", 2);
    await tend("Orok");
    await expect(dialog(player).getByRole("alert")).toContainText("Orok has been treated already.");
    await cancel();
  });

  await test.step("with no GM the healer is told so and keeps the poultice, and the card works later", async () => {
    await applyDamage(gm, orok, 2);
    const hurt = await readPool(gm, orok);
    await table.leave(gm);
    await tend("Orok");
    const id = await rollDialog(player, 4, 4, 3);
    await cardButton(player, id, "apply").click();
    await expect(notifications(player)).toContainText(["That needs a GM, and none is online."]);
    expect([await stored(player, poultice, "system.quantity"), await readPool(player, orok)]).toEqual([2, hurt]);
    gm = await table.join("Gamemaster");
    await apply(player, id);
    await expectPool(gm, orok, hurt + 3);
    await expectStored(gm, poultice, "system.quantity", 1);
  });

  await test.step("a ceremony's die is spent once, and the next must wait", async () => {
    await begin("ceremony");
    await dialogField(player, "skill").selectOption("fishing");
    await apply(player, await rollDialog(player, 5, 4));
    await expect(deedButton(life, "ceremony")).toContainText("The next in 12 h");
    const blessed = await check("fishing", 2, 3, 4);
    await expect(blessed).toContainText("Ceremony +1d6");
    await expect(blessed.locator(".umbral-total")).toHaveText("9");
    await expectStatuses(player, aila);
    await expectStatuses(player, orok, "sheltered", "blessed");
    await expect((await check("fishing", 2, 3)).locator(".umbral-total")).toHaveText("5");
    await advanceClock(gm, HOUR);
    await expect(deedButton(life, "ceremony")).toContainText("The next in 11 h");
    await begin("ceremony");
    await expect(dialog(player).getByRole("alert")).toHaveText("Aila must wait 11 h 0 min for another ceremony.");
    await cancel();
  });

  await test.step("music heartens its listeners for an hour", async () => {
    await begin("music");
    await dialogTick(player, "targets", "Orok").click();
    await expect(ticked(player)).toHaveText(["Aila", "Bru"]);
    await apply(player, await rollDialog(player, 4, 4));
    await expect(await check("courage", 3, 3)).toContainText("Heartened +2");
    await expectStatuses(player, orok, "sheltered", "blessed");
    await advanceClock(gm, HOUR);
    await expectStatuses(player, aila);
  });

  await test.step("detecting lies is blind, and only the GM learns the result", async () => {
    await begin("insight");
    await dialogField(player, "targets").selectOption({ label: "Orok" });
    const id = await rollDialog(player, 4, 4);
    await rigD6(gm, 2, 3);
    await cardButton(gm, id, "answer").click({ modifiers: ["Shift"] });
    await expect(card(gm, id)).toContainText("Aila sees any lie or hidden feeling.");
    await expect(card(gm, id).locator(".umbral-total")).toHaveText(["9", "5"]);
    await expect(card(player, id)).toHaveText("A secret roll.");
  });

  await test.step("marriage needs prestige", async () => {
    await expect(life.locator(".umbral-prestige")).toHaveText("Prestige 25. Marriage needs 50.");
    await expect(life.locator(".umbral-prestige")).toHaveAttribute("style", "--share: 50%");
    await begin("courtship");
    await dialogField(player, "marriage").check();
    await expect(dialog(player).getByRole("alert")).toContainText("needs 50 prestige, and Aila has 25");
    await updateDocument(player, aila, { "system.prestige": 50 });
    await dialogField(player, "targets").selectOption({ label: "Orok" });
    await expect(card(player, await rollDialog(player, 4, 4))).toContainText("The offer of marriage is welcome.");
  });

  await test.step("two dice alike bring a pregnancy, and a reminder when it is due", async () => {
    await begin("conception");
    await dialogField(player, "targets").selectOption({ label: "Orok" });
    await apply(player, await rollDialog(player, 3, 3));
    await expectStatuses(gm, aila, "pregnant");
    const before = await gm.evaluate(
      async (clan) => (await game.system.api.passTime({ actors: [fromUuidSync(clan)], days: 269 })).id,
      clan,
    );
    await expect(card(player, before)).toContainText("Aila");
    await expect(card(player, before)).not.toContainText("the child is due");
    const id = await postedBy(gm, () => advanceClock(gm, DAY));
    await expect(entryFor(player, id, "Aila")).toContainText("Pregnant: the child is due");
  });

  await test.step("a setting hides courtship, conception and childbirth", async () => {
    await expect(life.locator(".umbral-activities button")).toHaveCount(11);
    await setSetting(gm, "family", false);
    await expect(life.locator(".umbral-activities button")).toHaveCount(8);
    await expect(life).not.toContainText(/Courtship|Conception|Childbirth|Marriage/);
  });
});
