import { addCondition, answerButton, expectStatuses, statusRow } from "./support/combat.ts";
import { expect, test } from "./support/fixtures.ts";
import { showTab, tabPage } from "./support/sheets.ts";
import {
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  deedButton,
  dialog,
  dialogField,
  expectPool,
  messageCount,
  openSheet,
  placeToken,
  postedBy,
  rigD6,
  rollDialog,
} from "./support/world.ts";

test("opposed checks, each on one card", async ({ table }) => {
  const [gm, one, two] = await Promise.all(["Gamemaster", "Player 1", "Player 2"].map((user) => table.join(user)));
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const brun = await createCharacter(gm, "Brun", { owner: "Player 2" });
  await placeToken(gm, aila);
  await placeToken(gm, brun, 1);
  const sheet = await openSheet(one, aila);
  const totals = (page, id) => card(page, id).locator(".umbral-check .umbral-total");
  const stripButton = (deed) => deedButton(sheet.locator(".umbral-strip"), deed);

  async function answer(page, id, ...dice) {
    await answerButton(page, id).click();
    const before = await messageCount(page);
    await rigD6(page, ...dice);
    await confirmDialog(page);
    await expect(totals(page, id)).toHaveCount(2);
    expect(await messageCount(page)).toBe(before);
  }

  async function strike(option, ...dice) {
    await sheet.locator("[data-action=rollUnarmed]").click();
    await dialogField(one, "targets").selectOption(brun);
    await dialog(one).getByLabel(option).check();
    return rollDialog(one, ...dice);
  }

  await test.step("the target dodges from their own client", async () => {
    const id = await strike("The target rolls to dodge", 4, 4);
    await expect(card(one, id)).toContainText("Has not rolled yet");
    await expect(card(one, id).locator("[data-action=answer], .umbral-outcome")).toHaveCount(0);
    await answer(two, id, 4, 5);
    for (const page of [gm, one, two]) await expect(totals(page, id)).toHaveText(["8", "9"]);
    await expect(card(one, id).locator(".umbral-outcome").first()).toHaveText("Failure");
    await expect(card(gm, id).locator(".umbral-entry, [data-action=answer]")).toHaveCount(0);
  });

  await test.step("a blow below Defence lands on a worse dodge", async () => {
    const id = await strike("The target rolls to dodge", 2, 3);
    await answer(two, id, 1, 3);
    await expect(card(two, id).locator(".umbral-outcome").first()).toHaveText("Success");
    const damage = Number(await card(two, id).locator(".umbral-roll .umbral-total").textContent());
    expect([1, 2, 3]).toContain(damage);
    await cardButton(two, id, "apply").click();
    await expectPool(one, brun, 24 - damage);
  });

  await test.step("a grapple holds both, and goes on after a tie", async () => {
    await cardButton(gm, await strike("Grapple instead", 4, 4), "apply").click();
    await expectStatuses(one, brun, "grappling");
    await showTab(sheet, "state");
    await expect(statusRow(sheet, "grappling")).toContainText("with Brun");
    await stripButton("struggle").click();
    const id = await rollDialog(one, 3, 4);
    await answer(two, id, 2, 5);
    await expect(card(one, id)).toContainText("The struggle goes on.");
    await expect(card(one, id).locator("[data-outcome=success]")).toHaveCount(0);
    for (const actor of [aila, brun]) await expectStatuses(gm, actor, "grappling");
  });

  await test.step("a win frees both, and only the winner chooses how the loser is left", async () => {
    await stripButton("struggle").click();
    const id = await rollDialog(one, 2, 3);
    await answer(two, id, 4, 5);
    await expect(card(one, id)).toContainText("Brun wins and is free");
    await expectStatuses(gm, brun);
    await expectStatuses(gm, aila);
    await expect(deedButton(card(one, id), "pin")).toHaveCount(0);
    await expect(deedButton(card(two, id), "pin")).toHaveText(["Knock them down", "Hold them fast"]);
    const pin = await postedBy(two, () => deedButton(card(two, id), "pin").first().click());
    await cardButton(gm, pin, "apply").click();
    await expectStatuses(one, aila, "prone");
    await postedBy(one, () => stripButton("stand").click());
    await expectStatuses(one, aila);
  });

  await test.step("the GM rolls for an absent player, who is talked down", async () => {
    await table.leave(two);
    await addCondition(gm, brun, "hysterical", { turns: 5 });
    await deedButton(tabPage(sheet, "state"), "talkDown").click();
    await dialogField(one, "targets").selectOption(brun);
    const id = await rollDialog(one, 4, 5);
    await expect(card(gm, id).locator(".umbral-ask")).toContainText("Brun: Will");
    await answer(gm, id, 3, 3);
    await expectStatuses(one, brun);
  });

  await test.step("any two scores can be opposed", async () => {
    await showTab(sheet, "action");
    await deedButton(sheet, "opposed").click();
    await dialogField(one, "targets").selectOption(brun);
    await dialogField(one, "characteristic").selectOption("strength");
    await dialogField(one, "opposingCharacteristic").selectOption("agility");
    const id = await rollDialog(one, 3, 3);
    await answer(gm, id, 4, 4);
    await expect(card(one, id).locator(".umbral-title")).toHaveText("Strength against Agility");
    await expect(card(one, id)).toContainText("Brun wins.");
  });
});
