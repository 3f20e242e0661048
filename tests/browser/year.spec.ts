// A campaign's first winter. Scripts only read the page and seed its dice; the weather follows from the world's id.
import {
  closeWindow,
  dragTo,
  notifications,
  onFoundry,
  openPack,
  packEntry,
  toggleStatusOnHud,
  tokenStrip,
} from "./support/core.ts";
import { seedDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectStored, field, sheetOf, stored } from "./support/sheets.ts";
import { expectTime, worldTime } from "./support/time.ts";
import {
  card,
  cardButton,
  confirmDialog,
  deedButton,
  dialog,
  dialogField,
  dialogSummary,
  dialogTick,
  openSheet,
  postedBy,
} from "./support/world.ts";

const TALLEST_CARD = 450;

test.skip(onFoundry, "It drags to the testbed's token strip, which stands in for the canvas.");

test("the ready tribe lives from autumn to spring by clicks alone", async ({ table }) => {
  const gm = await table.join();
  await gm.locator("[data-action=bringInTribe]").click();
  await confirmDialog(gm);
  await expect(gm.locator("[data-member]")).toHaveCount(12);
  const tribe = await gm.evaluate(() => game.actors.find(({ type }) => type === "tribe").uuid);
  const home = await sheetOf(gm, tribe);
  const date = home.locator(".umbral-date");
  await expect(date).toContainText("Spring, day 1, 8:00");
  const click = (sheet, action) => sheet.locator(`[data-action=${action}]`).click();
  const foodOf = (uuid) => stored(gm, uuid, "system.stores.food");
  const row = (id, name, of = tribe) => card(gm, id).locator(`[data-tribe="${of}"] [data-row=${name}]`);
  await seedDice(gm, 1);

  /** Passes so many days, or else the rest of the season, and goes on from every stop. Gives the last card. */
  async function pass(sheet, days?: number) {
    await click(sheet, "passTime");
    if (days) {
      await dialogField(gm, "unit").selectOption("days");
      await dialogField(gm, "length").fill(String(days));
    }
    await expect(dialog(gm).getByRole("checkbox")).toHaveCount(1);
    await expect(dialogField(gm, "stopEarly")).toBeChecked();
    await expect(dialogSummary(gm)).toContainText(/likely to last|around day \d+/);
    for (let id = await postedBy(gm, () => confirmDialog(gm)); ;) {
      await expect(row(id, "weather")).toBeVisible();
      expect((await card(gm, id).boundingBox()).height).toBeLessThanOrEqual(TALLEST_CARD);
      if (!(await cardButton(gm, id, "spendTime").count())) return id;
      await expect(card(gm, id)).toContainText("Time stops.");
      id = await postedBy(gm, () => cardButton(gm, id, "spendTime").click());
    }
  }

  await test.step("autumn begins, and they move camp", async () => {
    await click(home, "setDate");
    await dialogField(gm, "season").selectOption("autumn");
    await dialogField(gm, "day").fill("1");
    await confirmDialog(gm);
    await expect(date).toContainText("Autumn, day 1,");
    await expect(row(await pass(home, 40), "food")).toContainText(/\d+ brought in · [\d.]+ eaten · \d+ spoiled/);
    await click(home, "moveCamp");
    await expectStored(gm, tribe, "system.camp.moving", 2);
    await expect(row(await pass(home, 30), "camp")).toContainText("moved once");
  });

  const party = await test.step("three hunters go off with their share", async () => {
    await click(home, "formParty");
    // The players' two are ticked already, but Brun keeps the fire.
    for (const name of ["Brun", "Oren", "Ketu"]) await dialogTick(gm, "members", name).click();
    await postedBy(gm, () => confirmDialog(gm));
    await expect(home.locator("[data-member]")).toHaveCount(9);
    const uuid = await gm.evaluate(() => game.actors.find(({ system }) => system.partyOf).uuid);
    const sheet = await sheetOf(gm, uuid);
    await expect(row(await pass(sheet, 3), "food", uuid)).toContainText("eaten");
    return { uuid, sheet };
  });

  await test.step("they butcher a mammoth, and carry it home", async () => {
    const pack = await openPack(gm, "umbral-2d6.creatures-en");
    await dragTo(packEntry(pack, "Woolly mammoth"), tokenStrip(gm).locator(".testbed-hint"));
    await closeWindow(pack);
    await gm.waitForFunction(() => canvas.tokens.placeables.some(({ name }) => name.startsWith("Woolly")));
    const kill = await gm.evaluate(() => {
      const { id, actor } = canvas.tokens.placeables.at(-1);
      return { token: id, uuid: actor.uuid };
    });
    await toggleStatusOnHud(gm, kill.token, "dead");
    const carcass = await openSheet(gm, kill.uuid);
    await deedButton(carcass, "butcher").click();
    await dialogField(gm, "actor").selectOption({ label: "Oren" });
    await dialog(gm).locator("[type=submit]").click();
    await expect(dialogSummary(gm)).toContainText("400");
    const before = await foodOf(party.uuid);
    const id = await postedBy(gm, () => confirmDialog(gm));
    await closeWindow(carcass);
    await cardButton(gm, id, "apply").click();
    await expect.poll(() => foodOf(party.uuid)).toBeGreaterThanOrEqual(before + 200);

    const together = (await foodOf(party.uuid)) + (await foodOf(tribe));
    await click(party.sheet, "rejoin");
    await postedBy(gm, () => confirmDialog(gm));
    await expectStored(gm, tribe, "system.stores.food", together);
    await expect(home.locator("[data-member]")).toHaveCount(12);
    await expect(party.sheet).toHaveCount(0);
  });

  await test.step("winter opens with a blizzard, in which nobody works", async () => {
    await pass(home);
    await expect(date).toContainText("Winter, day 1,");
    await click(home, "setWeather");
    await dialogField(gm, "weather").selectOption("blizzard");
    await confirmDialog(gm);
    await expect(home.locator("[data-weather=blizzard]")).toBeVisible();
    const id = await pass(home, 1);
    await expect(row(id, "weather")).toContainText("blizzard, 1 day");
    await expect(row(id, "food")).not.toContainText("brought in");
    await card(gm, id).getByText("One by one").click();
    await card(gm, id).getByText("What happened, and the rolls").first().click();
    await expect(card(gm, id).getByText(/UD 13/).first()).toBeVisible();
  });

  await test.step("spring comes, and the last card can be undone", async () => {
    const id = await pass(home);
    await expect(date).toContainText("Spring, day 1,");
    await expect(field(home, "system.stores.food")).toHaveValue(String(await foodOf(tribe)));
    await expect(home.locator("[data-status=dead]")).toHaveCount(0);
    await expect(notifications(gm, "warning").or(notifications(gm, "error"))).toHaveCount(0);
    await expect(gm.locator("#chat")).not.toContainText(/UMBRAL\.|undefined|NaN/);

    const [spring, seconds] = [await worldTime(gm), await stored(gm, `ChatMessage.${id}`, "system.params.seconds")];
    await cardButton(gm, id, "undo").click();
    await expectTime(gm, spring - seconds);
  });
});
