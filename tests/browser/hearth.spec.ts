import { expectStatuses } from "./support/combat.ts";
import { closeWindow, onFoundry, openActorSheet, selectors } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { dragToken } from "./support/map.ts";
import { showTab, tabPage } from "./support/sheets.ts";
import { cardButton, confirmDialog, deedButton, rollDialog } from "./support/world.ts";

test.skip(onFoundry, "It drags on the testbed's map, which stands in for the canvas.");

test("one click sets the hunt's scenes, where a fire warms whoever comes near", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const cast = () => gm.evaluate(() => game.scenes.active.tokens.map(({ name }) => name));
  const tokenNamed = (name) =>
    gm.evaluate((name) => {
      const { id, actor } = game.scenes.active.tokens.getName(name);
      return { id, actorId: actor.id, uuid: actor.uuid };
    }, name);

  await gm.locator("[data-action=bringInHunt]").click();
  await expect.poll(cast).toEqual(["Cave hyena"]);
  await gm.locator("[data-action=bringInTribe]").click();
  await confirmDialog(gm);
  await closeWindow(gm.locator(selectors.window).filter({ has: gm.locator(".umbral-member") }));
  expect(await cast()).toEqual(["Cave hyena", "Sela", "Brun", "Yaga", "Tiko"]);
  await gm.locator("[data-action=openHunt]").click();
  const journal = gm.locator(selectors.window).filter({ has: gm.locator(".umbral-link") });
  await journal.locator(selectors.contentLink, { hasText: "bring in the scenes" }).click();
  await expect.poll(cast).toEqual(["Cave hyena", "Sela", "Brun", "Yaga", "Tiko"]);
  await closeWindow(journal);

  const [sela, tiko] = [await tokenNamed("Sela"), await tokenNamed("Tiko")];
  await gm.evaluate(async (uuid) => {
    const torch = (await game.packs.get("umbral-2d6.gear-en").getDocuments()).find(({ system }) => system.light);
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [torch.toObject()]);
  }, sela.uuid);
  const sheet = await openActorSheet(gm, sela.actorId);
  await showTab(sheet, "belongings");
  await sheet.getByRole("button", { name: "Lit and in hand: Resin torch" }).first().click();
  await expect.poll(() => gm.evaluate((id) => game.scenes.active.tokens.get(id).light.dim, sela.id)).toBe(6);
  await showTab(sheet, "life");
  await deedButton(tabPage(sheet, "life"), "fire").click();
  await cardButton(gm, await rollDialog(gm, 4, 5), "apply").click();
  await closeWindow(sheet);
  await expect.poll(() => gm.evaluate(() => game.scenes.active.lights.size)).toBe(1);
  await expectStatuses(gm, tiko.uuid);
  await dragToken(gm, tiko, { x: 500, y: 900 });
  await expectStatuses(gm, tiko.uuid, "warmed");
});
