// A first evening, from an empty world. Scripts only read the pages and rig their dice: all else is done as a user would.
import { expectStatuses } from "./support/combat.ts";
import {
  closeWindow,
  directoryEntry,
  dragTo,
  nextTurn,
  notifications,
  onFoundry,
  openActorSheet,
  openSidebarTab,
  selectors,
  selectToken,
  startCombat,
  targetToken,
  tokenStrip,
} from "./support/core.ts";
import { rigDice, unusedDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, expectStored, field } from "./support/sheets.ts";
import { expectTime, HOUR, worldTime } from "./support/time.ts";
import {
  card,
  cardButton,
  confirmDialog,
  deedButton,
  dialog,
  dialogField,
  dialogSummary,
  dialogTick,
  expectPool,
  postedBy,
  rigD6,
  rollDialog,
} from "./support/world.ts";

const THE_TWELVE = "Sela Brun Yaga Tiko Oren Ketu Nara Ama Ila Runa Pim Ulu".split(" ");

const WORDS = {
  en: {
    hunt: "The Winter Thief",
    tribe: "The People of the Ford",
    lion: "cave lion",
    bite: "Bite",
    spear: "Stone-tipped spear",
    club: "Heavy club",
    salamander: "Flame of the Salamander",
    outcomes: ["Brilliant", "Failure"],
    success: "Success",
  },
  es: {
    hunt: "La ladrona del invierno",
    tribe: "La Gente del Vado",
    lion: "leona de las cavernas",
    bite: "Mordisco",
    spear: "Lanza con punta de piedra",
    club: "Maza pesada",
    salamander: "Llama de la Salamandra",
    outcomes: ["Éxito brillante", "Fallo"],
    success: "Éxito",
  },
};

test.skip(onFoundry, "It drags to the testbed's token strip, which stands in for the canvas.");

const TAGS = { en: "@v13", es: "@v14" };

for (const [lang, words] of Object.entries(WORDS))
  test(`a GM and two players play the starter hunt in ${lang} ${TAGS[lang]}`, async ({ table }) => {
    const [gm, one, two] = await Promise.all(
      ["Gamemaster", "Player 1", "Player 2"].map((user) => table.join(user, { lang })),
    );
    const windowTitled = (title) =>
      gm.locator(selectors.window).filter({ has: gm.locator(selectors.windowTitle, { hasText: title }) });
    const journal = windowTitled(words.hunt);
    const actorNamed = (name) =>
      gm.evaluate((name) => ({ id: game.actors.getName(name).id, uuid: game.actors.getName(name).uuid }), name);
    const apply = (id) => cardButton(gm, id, "apply").click();
    const wayOut = ({ sheet }, deed) => deedButton(sheet.locator(".umbral-strip"), deed).click();

    /** The hunt's first link to a deed whose input holds this text. */
    const link = (deed, input = "") =>
      journal.locator(`.umbral-link[data-deed=${deed}]${input && `[data-input*='${input}']`}`).first();

    async function dropOnScene(source) {
      const count = await gm.evaluate(() => canvas.tokens.placeables.length);
      await dragTo(source, tokenStrip(gm).locator(".testbed-hint"));
      await gm.waitForFunction((count) => canvas.tokens.placeables.length > count, count);
      return gm.evaluate(() => {
        const { id, actor } = canvas.tokens.placeables.at(-1);
        return { token: id, uuid: actor.uuid };
      });
    }

    async function answer(id, { page, uuid }, ...dice) {
      await rigD6(page, ...dice);
      await card(page, id).locator(`[data-action=answer][data-actor="${uuid}"]`).click();
      await confirmDialog(page);
      // On a card for the whole party, each roll's dice are folded away.
      await expect(card(gm, id).locator(`[data-ask="${uuid}"] .umbral-total`)).toHaveText(/^\d+$/);
    }

    const [sela, brun, party] =
      await test.step("the welcome card brings in the tribe, which sends a party", async () => {
        await expect(one.locator("[data-action=makeCharacter]")).toBeVisible();
        await expect(one.locator("[data-action=bringInTribe], [data-action=openHunt]")).toHaveCount(0);
        await gm.locator("[data-action=bringInTribe]").click();
        for (const [name, label] of Object.entries({ Sela: "Player 1", Brun: "Player 2", Yaga: "—", Tiko: "—" }))
          await dialog(gm).getByLabel(name).selectOption({ label });
        await expect(dialog(gm).locator("select")).toHaveCount(4);
        await confirmDialog(gm);
        const sheet = windowTitled(words.tribe);
        await expect(sheet.locator(".umbral-member .umbral-row-name")).toHaveText(THE_TWELVE);
        await sheet.locator("[data-action=formParty]").click();
        await postedBy(gm, () => confirmDialog(gm));
        const name = await gm.evaluate(() => game.actors.find(({ system }) => system.partyOf).name);
        await closeWindow(windowTitled(name));
        await closeWindow(sheet);

        await openSidebarTab(gm, "actors");
        const hunters = [];
        for (const [name, page] of [
          ["Sela", one],
          ["Brun", two],
        ]) {
          const { id } = await actorNamed(name);
          hunters.push({
            page,
            sheet: await openActorSheet(page, id),
            ...(await dropOnScene(directoryEntry(gm, "actors", id))),
          });
        }
        await openSidebarTab(gm, "chat");
        return [...hunters, await actorNamed(name)];
      });

    await test.step("the hunt opens, and asks the party to follow the trail", async () => {
      await gm.locator("[data-action=openHunt]").click();
      await expect(link("check", "tracking")).toBeVisible();
      await expect(journal.locator(".umbral-broken, .broken")).toHaveCount(0);
      await expect(journal).not.toContainText(/\[\[|@UUID|UMBRAL\./);
      await link("check", "tracking").click();
      const id = await rollDialog(gm);
      await answer(id, sela, 2, 3, 4);
      await answer(id, brun, 2, 3);
      await expect(card(two, id).locator(".umbral-outcome")).toHaveText(words.outcomes);
    });

    await test.step("Sela goes through the ice, and comes up for air", async () => {
      await selectToken(gm, sela.token);
      await link("hazard", "asphyxia").click();
      await rigDice(gm, [
        [100, 90],
        [4, 2],
      ]);
      await apply(await rollDialog(gm));
      await expectPool(one, sela.uuid, 22);
      await expectStatuses(two, sela.uuid, "suffocating");
      await wayOut(sela, "surface");
      await expectStatuses(one, sela.uuid);
    });

    await test.step("she slips from the ledge, and the stones fall on him", async () => {
      await link("hazard", "fall").click();
      await rigDice(gm, [
        [4, 1],
        [4, 2],
      ]);
      await apply(await rollDialog(gm));
      await expectPool(one, sela.uuid, 19);
      await expectStatuses(one, sela.uuid, "prone");
      await wayOut(sela, "stand");
      await expectStatuses(gm, sela.uuid);

      await selectToken(gm, brun.token);
      await link("hurt").click();
      await apply(await rollDialog(gm, 2));
      await expectPool(two, brun.uuid, 22);
    });

    await test.step("the torch burns his hand", async () => {
      await link("hazard", "torch").click();
      await apply(await rollDialog(gm, 3));
      await expectPool(two, brun.uuid, 20);
      await expectStored(two, brun.uuid, "system.harm.leftHand", 2);
      await wayOut(brun, "getClear");
      await expectStatuses(gm, brun.uuid);
    });

    const lion = await test.step("the lion is dragged from the page, leaps unseen and roars", async () => {
      const lion = await dropOnScene(journal.locator(selectors.contentLink, { hasText: words.lion }));
      await expectPool(gm, lion.uuid, 46);
      await selectToken(gm, brun.token);
      await link("check", "notice").click();
      const unseen = await rollDialog(gm);
      await answer(unseen, brun, 2, 4);
      await expect(card(gm, unseen).locator(".umbral-ud")).toContainText("9");
      await expect(card(two, unseen)).not.toContainText("9");
      await link("afflict", "prone").click();
      await expectStatuses(two, brun.uuid, "prone");

      await link("check", "courage").click();
      await dialogTick(gm, "targets", "Sela").click();
      const roar = await rollDialog(gm);
      await answer(roar, sela, 3, 4);
      await answer(roar, brun, 2, 3);
      await expect(card(gm, roar).locator(".umbral-outcome")).toHaveText([words.success, words.success]);
      await expect(cardButton(gm, roar, "apply")).toHaveCount(0);
      return lion;
    });

    async function strike(sheet, weapon, victim, ...dice) {
      const page = sheet.page();
      await sheet.locator(".umbral-wielded").getByRole("button", { name: weapon }).click();
      await expect(dialogField(page, "targets")).toHaveValue(victim.uuid);
      await apply(await rollDialog(page, ...dice));
    }

    await test.step("they trade blows for two rounds", async () => {
      await gm.locator("#board").click({ position: { x: 5, y: 300 } });
      await openSidebarTab(gm, "combat");
      await gm.locator("#combat [data-action=addTokens]").click();
      await expect(gm.locator("#combat .combatant")).toHaveCount(3);
      for (const [index, { page, dice }] of [
        { page: one, dice: [6, 5] },
        { page: two, dice: [1, 2] },
        { page: gm, dice: [3, 4] },
      ].entries()) {
        await rigD6(page, ...dice);
        await openSidebarTab(page, "combat");
        await page.locator("#combat [data-action=rollInitiative]").click();
        await expect(gm.locator("#combat .token-initiative")).toHaveCount(index + 1);
        if (page !== gm) await openSidebarTab(page, "chat");
      }
      await startCombat(gm);

      await targetToken(one, lion.token);
      await strike(sela.sheet, words.spear, lion, 6, 6, 4, 4, 4, 4);
      await expectPool(gm, lion.uuid, 31);
      await nextTurn(one);

      await targetToken(gm, brun.token);
      await tokenStrip(gm).locator(`[data-token-id="${lion.token}"] [data-action=sheet]`).click();
      const lionSheet = gm.locator(selectors.window).filter({ has: gm.locator(".umbral-wielded") });
      await strike(lionSheet, words.bite, brun, 2, 3, 1, 1);
      await expectPool(two, brun.uuid, 14);
      await closeWindow(lionSheet);
      await targetToken(gm, brun.token);
      await nextTurn(gm);

      await deedButton(two.locator("#chat"), "stand").last().click();
      await expectStatuses(gm, brun.uuid);
      await nextTurn(two);
      await expectPool(two, brun.uuid, 24, "effort");
      await nextTurn(one);
      await nextTurn(gm);
      await targetToken(two, lion.token);
      await strike(brun.sheet, words.club, lion, 3, 4, 6, 5);
      await expectPool(gm, lion.uuid, 21);

      await openSidebarTab(gm, "combat");
      await gm.locator("#combat [data-action=endCombat]").click();
      await openSidebarTab(gm, "chat");
    });

    await test.step("they light a fire, tend Brun and face the frost", async () => {
      const start = await worldTime(gm);
      await selectToken(gm, brun.token);
      await link("fire").click();
      await expect(dialog(gm)).toContainText(words.salamander);
      const fire = await rollDialog(gm, 2, 3, 4);
      await apply(fire);
      await expectStatuses(gm, sela.uuid, "warmed");
      await expectStatuses(gm, brun.uuid, "warmed", "fireKeeper");
      await cardButton(gm, fire, "spendTime").click();
      await expectTime(one, start + HOUR / 6);

      await selectToken(gm, sela.token);
      await link("shelter").click();
      await apply(await rollDialog(gm, 4, 5));
      await expectStatuses(gm, sela.uuid, "warmed", "sheltered");
      await expectStatuses(gm, brun.uuid, "warmed", "fireKeeper", "sheltered");

      await link("healing").click();
      await expect(dialogTick(gm, "targets", "Brun")).toBeChecked();
      await dialogTick(gm, "targets", "Sela").uncheck();
      await expect(dialogSummary(gm)).toContainText("1d3");
      await rigDice(gm, [
        [6, 4],
        [6, 5],
        [3, 3],
      ]);
      await apply(await rollDialog(gm));
      await expectPool(two, brun.uuid, 17);

      await link("hazard", "cold").click();
      // Her clothes, the fire and the shelter are 2 each.
      await expect(dialogSummary(gm)).toContainText("2d6+6");
      await expect(card(one, await rollDialog(gm, 1, 2))).toContainText(`${words.success} (9 `);

      await link("food").click();
      await apply(await rollDialog(gm));
      await expectStored(one, party.uuid, "system.stores.food", 65);
    });

    await test.step("the party sleeps, with the meat in its stores", async () => {
      await closeWindow(journal);
      const start = await worldTime(gm);
      const sheet = await openActorSheet(gm, party.id);
      await sheet.locator("[data-action=passTime]").click();
      await dialogField(gm, "doing").selectOption("sleep");
      await postedBy(gm, () => confirmDialog(gm));
      await expectTime(two, start + 8 * HOUR);
      await expectPool(two, brun.uuid, 25, "effort");
      await enter(field(sheet, "system.stores.food"), "72");
      await expectStored(one, party.uuid, "system.stores.food", 72);
      for (const page of [gm, one, two]) {
        expect(await unusedDice(page)).toBe(0);
        await expect(notifications(page, "warning").or(notifications(page, "error"))).toHaveCount(0);
        await expect(page.locator("#chat")).not.toContainText(/UMBRAL\.|undefined|NaN/);
      }
    });
  });
