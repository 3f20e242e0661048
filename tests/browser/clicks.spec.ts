import type { Page } from "@playwright/test";
import { createCombat } from "./support/combat.ts";
import { chatMessages, openSidebarTab, PROMPTLY, targetToken } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { placeWindow } from "./support/sheets.ts";
import {
  createCharacter,
  deedButton,
  deedsPosted,
  dialogField,
  giveItems,
  openSheet,
  placeToken,
  readPool,
  rigD6,
  rollDialog,
  setSetting,
  weaponButton,
} from "./support/world.ts";

const HIT = [5, 4];

const endTurnButton = (page: Page) => page.locator("#combat [data-action=nextTurn]");

/** From now on, counts every press of the mouse. The function that it gives says how many since it was last called. */
async function countClicks(page: Page) {
  await page.evaluate(() => {
    globalThis.clicks = [];
    addEventListener("pointerdown", (event) => globalThis.clicks.push(event), { capture: true });
  });
  return () => page.evaluate(() => globalThis.clicks.splice(0).length);
}

test("a round of four against four takes the GM at most 12 clicks, and each hunter 4 @v14", async ({ table }) => {
  const [gm, ...players] = await Promise.all(["Gamemaster", "Player 1", "Player 2"].map((user) => table.join(user)));
  await setSetting(gm, "hitsApply", true);
  const bite = { name: "Bite", type: "weapon", system: { damage: "1d3", equipped: true, modes: ["melee"] } };
  const beast = await createCharacter(gm, "Wolf", { type: "creature", items: [bite] });
  const pairs = [];
  for (const [index, name] of ["Aila", "Brun", "Cael", "Dara"].entries()) {
    const actor = await createCharacter(gm, name, { owner: `Player ${(index % 2) + 1}` });
    const { "stone-knife": knife } = await giveItems(gm, actor, ["stone-knife"]);
    const [hunter, wolf] = [await placeToken(gm, actor, index * 3), await placeToken(gm, beast, index * 3 + 1)];
    pairs.push({ page: players[index % 2], knife, hunter, wolf });
  }
  const fighters = pairs.flatMap(({ hunter, wolf }) => [hunter, wolf]);
  await createCombat(
    gm,
    fighters.map((token, index) => [token, [6 - Math.floor(index / 2), 6 - Math.ceil(index / 2)]]),
  );
  await gm.evaluate(async () => void (await game.combat.startCombat()));
  for (const page of players) await openSidebarTab(page, "combat");
  const before = (await deedsPosted(gm)).length;
  const clicksOf = new Map<Page, () => Promise<number>>();
  for (const page of [gm, ...players]) clicksOf.set(page, await countClicks(page));
  const expectHurt = (actor: string) => expect.poll(() => readPool(gm, actor), PROMPTLY).toBeLessThan(24);

  const hunterClicks = [];
  for (const [index, { page, knife, hunter, wolf }] of pairs.entries()) {
    // Two hunters leave the choice to the dialog, and two target their wolf.
    if (index > 1) await targetToken(page, wolf.id);
    // A player keeps their one sheet open through a fight. Here each plays two hunters, so the swap is not counted.
    const sheet = await openSheet(page, hunter.actor);
    await placeWindow(sheet, { left: 60, top: 0 });
    await weaponButton(sheet, knife).click();
    await expect(dialogField(page, "targets")).toHaveValue(wolf.actor);
    await rollDialog(page, ...HIT);
    await expectHurt(wolf.actor);
    await page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close({ animate: false })), hunter.actor);
    await endTurnButton(page).click();
    hunterClicks.push(await clicksOf.get(page)());

    const turnCard = chatMessages(gm).filter({ hasText: "Turn: Wolf" });
    await rigD6(gm, ...HIT);
    await deedButton(turnCard, "attack").first().click();
    await expectHurt(hunter.actor);
    await deedButton(turnCard, "endTurn").click();
    await expect(turnCard).toHaveCount(0);
  }

  const gmClicks = await clicksOf.get(gm)();
  test.info().annotations.push({ type: "clicks", description: `GM ${gmClicks}; hunters ${hunterClicks.join(", ")}` });
  expect(gmClicks).toBeLessThanOrEqual(12);
  expect(Math.max(...hunterClicks)).toBeLessThanOrEqual(4);
  await expect
    .poll(async () => (await deedsPosted(gm)).slice(before), PROMPTLY)
    .toEqual([...fighters.map(() => "attack"), "endRound"]);
});
