import { closeWindow, onFoundry, selectors, selectToken } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectStored } from "./support/sheets.ts";
import { confirmDialog, placeToken } from "./support/world.ts";

const WORDS = {
  en: { title: "Thirteen Hands", tribe: "The People of the Ford", song: "The song of the flood" },
  es: { title: "Trece manos", tribe: "La Gente del Vado", song: "La canción de la crecida" },
};

test.skip(onFoundry, "It reads every page at once, as the testbed's journal shows them.");

for (const [lang, words] of Object.entries(WORDS))
  test(`the tribe's year opens in ${lang}, with whole links, and one awards prestige @v14`, async ({ table }) => {
    const gm = await table.join("Gamemaster", { lang });
    const windowTitled = (title) =>
      gm.locator(selectors.window).filter({ has: gm.locator(selectors.windowTitle, { hasText: title }) });
    await gm.locator("[data-action=bringInTribe]").click();
    await confirmDialog(gm);
    await closeWindow(windowTitled(words.tribe));
    const tiko = await gm.evaluate(() => game.actors.getName("Tiko").uuid);
    await selectToken(gm, (await placeToken(gm, tiko)).id);

    await gm.locator("[data-action=openYear]").click();
    const journal = windowTitled(words.title);
    await expect(journal.locator(".journal-entry-page")).toHaveCount(5);
    await expect(journal.locator(".umbral-broken, .broken")).toHaveCount(0);
    await expect(journal).not.toContainText(/\[\[|@UUID|UMBRAL\./);

    await journal.locator(".umbral-link", { hasText: words.song }).click();
    await confirmDialog(gm);
    await expectStored(gm, tiko, "system.prestige", 15);
  });
