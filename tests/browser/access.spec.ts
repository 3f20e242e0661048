import type { Locator, Page } from "@playwright/test";
import { expectAccessibleAndWhole, loadAxe } from "./support/access.ts";
import { addCondition, advanceClock, cardsOfStep, createCombat } from "./support/combat.ts";
import { closeWindow, nextTurn, sceneTool, selectors, startCombat } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { createItem, field, placeWindow, poolBox, showTab } from "./support/sheets.ts";
import { DAY, rollHighest } from "./support/time.ts";
import {
  attack,
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  dialog,
  dialogField,
  dialogTick,
  giveItems,
  idOf,
  openSheet,
  placeToken,
  postedBy,
  rigD6,
  rollDialog,
  skillButton,
  updateDocument,
  weaponButton,
} from "./support/world.ts";

const LONG_NAME = "Ñandú la que Camina sobre las Aguas del Deshielo";
const LONG_WORD = "Rompecolmillosdemamutlanudodelasmontañasdelnorte";
const KIT = ["bone-spear", "bearskin-cloak", "fermented-drink", "salamander", "call-back"];

async function checkSheet(name: string, sheet: Locator, only?: string[]) {
  await placeWindow(sheet, { left: 80, top: 60, width: 1, height: 1 });
  await expect(sheet).toHaveCSS("width", await sheet.evaluate((window) => getComputedStyle(window).minWidth));
  const content = sheet.locator(selectors.windowContent);
  const tabs =
    only ?? (await sheet.locator("nav [data-tab]:visible").evaluateAll((all) => all.map((tab) => tab.dataset.tab)));
  if (!tabs.length) await expectAccessibleAndWhole(name, content);
  for (const tab of tabs) {
    await showTab(sheet, tab);
    await expectAccessibleAndWhole(`${name}, ${tab}`, content);
  }
}

/** Every card in the chat, unfolded, once the last has been drawn. */
async function checkCards(name: string, page: Page, last: string) {
  await expect(card(page, last)).toBeVisible();
  await page.locator(".umbral-card details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  await expectAccessibleAndWhole(name, page.locator("#chat .umbral-card"));
}

function dialogChecks(page: Page) {
  const checkDialog = (name: string) =>
    expectAccessibleAndWhole(`${name} dialog`, dialog(page).locator(selectors.windowContent));
  async function checkAndCancel(name: string) {
    await checkDialog(name);
    await dialog(page).locator("[data-action=cancel]").click();
    await expect(dialog(page)).toHaveCount(0);
  }
  return { checkDialog, checkAndCancel };
}

test("every screen passes axe and fits, in Spanish, at its smallest and with long names @v13", async ({ table }) => {
  // The markup is the same in both generations, so each takes one theme when both are run.
  const options = { lang: "es", theme: table.generation === 13 ? "light" : "dark" };
  const [gm, player] = [await table.join("Gamemaster", options), await table.join("Player 1", options)];
  await Promise.all([gm, player].flatMap((page) => [loadAxe(page), rollHighest(page)]));
  const observed = { ownership: { default: 2 } };
  const hunter = await createCharacter(gm, LONG_NAME, { ...observed, "system.without.water": true });
  const friend = await createCharacter(gm, "Orok", { owner: "Player 1" });
  const beast = await createCharacter(gm, LONG_WORD, { type: "creature", ownership: { default: 1 } });
  const members = [hunter, friend, beast];
  const tribe = await createCharacter(gm, LONG_NAME, { ...observed, type: "tribe", system: { members } });
  const items = await giveItems(gm, hunter, KIT, options.lang);
  await giveItems(gm, tribe, ["rope"], options.lang);
  await updateDocument(gm, `${hunter}.Item.${items["bone-spear"]}`, { name: LONG_WORD });
  await placeToken(gm, hunter);
  const foe = (await placeToken(gm, beast, 1)).actor;
  const hit = await attack(gm, hunter, items["bone-spear"], foe, [6, 5, 3, 3]);
  for (const status of ["prone", "poisoned", "burning", "immobilized"]) await addCondition(gm, hunter, status);

  const { checkDialog, checkAndCancel } = dialogChecks(gm);

  await test.step("a character's sheet, and the dialogs that it opens", async () => {
    const sheet = await openSheet(gm, hunter);
    await checkSheet("character", sheet);
    await showTab(sheet, "belongings");
    await sheet.locator("[data-action=pickItem][data-type=weapon]").click();
    await checkAndCancel("compendium");
    await showTab(sheet, "action");
    await skillButton(sheet, "athletics").click();
    await dialogField(gm, "bonus").fill("mucho");
    await expect(dialog(gm).getByRole("alert")).toBeVisible();
    await checkAndCancel("check");
    await weaponButton(sheet, items["bone-spear"]).click();
    await dialogField(gm, "targets").selectOption(foe);
    await checkAndCancel("attack");
    await sheet.locator("[data-action=toggleEditing]").click();
    await expect(skillButton(sheet, "athletics")).toHaveCount(0);
    await checkSheet("editing", sheet, ["action"]);
    await poolBox(sheet, "stamina").fill("-3");
    await expect(sheet.locator("output.umbral-foreseen")).toBeVisible();
    await expectAccessibleAndWhole("an entry's preview", sheet.locator("output.umbral-foreseen"));
    await poolBox(sheet, "stamina").fill("+0");
    await closeWindow(sheet);
  });

  await test.step("a creature's sheet, and each kind of item's", async () => {
    const uuids = KIT.map((slug) => [slug, `${hunter}.Item.${items[slug]}`]);
    for (const [name, uuid] of [["creature", beast], ...uuids]) {
      const sheet = await openSheet(gm, uuid);
      await checkSheet(name, sheet);
      await closeWindow(sheet);
    }
  });

  await test.step("a tribe's sheet, and the GM's dialogs", async () => {
    const sheet = await openSheet(gm, tribe);
    await checkSheet("tribe", sheet);
    await showTab(sheet, "members");
    await sheet.locator("[data-action=callFor][data-deed=hazard]").click();
    await dialogField(gm, "hazard").selectOption("fire");
    await dialog(gm).locator("[data-part=head]").click();
    await dialogTick(gm, "targets", "Orok").locator("input").check();
    await checkDialog("hazard");
    await rollDialog(gm);
    await sheet.locator("[data-action=callFor][data-deed=request]").click();
    await dialogField(gm, "skill").selectOption("courage");
    await checkDialog("request");
    const request = await rollDialog(gm);
    await rigD6(gm, 2, 3);
    await card(gm, request)
      .locator(`[data-ask="${hunter}"] button`)
      .click({ modifiers: ["Shift"] });
    await expect(card(gm, request).locator(".umbral-outcome")).toBeVisible();
    await sheet.locator("[data-action=passTime]").click();
    await dialogField(gm, "doing").selectOption("rest");
    await dialogField(gm, "length").fill("2");
    await checkDialog("pass time");
    await rollDialog(gm);
    await closeWindow(sheet);
    await cardButton(gm, hit, "mend").click();
    await checkAndCancel("mend");
  });

  await test.step("each step of making a character", async () => {
    await gm.locator("#chat [data-action=makeCharacter]").click();
    await dialogField(gm, "name").fill(LONG_NAME);
    for (const step of ["characteristics", "skills", "traits", "kit"]) {
      await checkDialog(`before ${step}`);
      await dialog(gm).locator("[type=submit]").click();
      await expect(dialog(gm).locator(`[data-step=${step}]`)).toBeVisible();
    }
    await checkDialog("kit");
    await dialog(gm).locator("[data-action=cancel]").click();
    const question = dialog(gm).filter({ hasText: "¿Descartar" });
    await expectAccessibleAndWhole("the question on leaving", question.locator(selectors.windowContent));
    await question.locator("[type=submit]").click();
    await expect(dialog(gm)).toHaveCount(0);
  });

  await test.step("what an observer sees, and a user with limited rights", async () => {
    const cloak = `${hunter}.Item.${items["bearskin-cloak"]}`;
    for (const [name, uuid] of Object.entries({ character: hunter, tribe, item: cloak, stranger: beast })) {
      const sheet = await openSheet(player, uuid);
      await checkSheet(`observed ${name}`, sheet);
      await closeWindow(sheet);
    }
  });

  await test.step("each kind of card, for a GM and for a player", async () => {
    const deeds = [
      ["check", { skill: "tracking", visibility: "blind" }],
      ["opposed", { skill: "stealth", target: hunter }],
      ["fire", {}],
      ["rest", { doing: "sleep" }],
    ];
    for (const [deed, given] of deeds) {
      const perform = async ([actor, deed, { target, ...given }]) => {
        const aimed = target ? { target: fromUuidSync(target) } : {};
        await fromUuidSync(actor).perform(deed, { ...given, ...aimed, dialog: false });
      };
      await postedBy(player, () => player.evaluate(perform, [friend, deed, given]));
    }
    for (const [name, page] of Object.entries({ gm, player })) {
      await checkCards(`the ${name}'s cards`, page, await player.evaluate(() => game.messages.contents.at(-1).id));
    }
  });
});

test("so do a GM's own content, and the cards of a fight, a crowd and the clock @v14", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "es", theme: "light" });
  const player = await table.join("Player 1", { lang: "es", theme: "dark" });
  await Promise.all([gm, player].flatMap((page) => [loadAxe(page), rollHighest(page)]));
  const { checkDialog, checkAndCancel } = dialogChecks(gm);
  const sela = await createCharacter(gm, LONG_NAME, { owner: "Player 1", "system.sex": "female" });
  const members = [sela];
  for (const name of ["Orok", "Aila", "Nel"]) members.push(await createCharacter(gm, name, { owner: "Player 1" }));
  await createCharacter(gm, "Clan", { type: "tribe", system: { members, stores: { food: 0 } } });
  const beast = await createCharacter(gm, LONG_WORD, { type: "creature" });
  const [hunter, foe] = [await placeToken(gm, sela), await placeToken(gm, beast, 1)];
  const resist = { characteristic: "constitution", ud: 10 };
  const results = [{ when: "success", on: "target", what: "gain", status: "poisoned", resist }];
  const description = "<h2>Colmillos</h2><p>Huecos y curvos: [[/check courage 9]], [[/condition prone]].</p>";
  const bite = await createItem(gm, { name: LONG_WORD, type: "weapon", system: { description, results } }, foe.actor);
  const powers = await giveItems(gm, sela, ["call-back", "old-roar"], "es");

  await test.step("the results editor, with a row that works and one that cannot", async () => {
    const sheet = await openSheet(gm, bite);
    await sheet.locator("[data-action=toggleRow]").click();
    await checkSheet("a result", sheet);
    await sheet.locator("[data-action=addRow]").click();
    await field(sheet, "system.results.1.what").selectOption("gain");
    await expect(field(sheet, "system.results.1.status")).toBeVisible();
    await checkSheet("a faulty result", sheet);
    await closeWindow(sheet);
    await updateDocument(gm, bite, { "system.results": results });
  });

  await test.step("a condition's sheet, for its maker and for a reader", async () => {
    const system = {
      slug: "fever",
      description,
      tick: "1",
      phases: { count: 3, days: 2 },
      modifiers: [{ fits: "all", ud: 1 }],
      exit: { by: "anyone", name: "Bajar la fiebre", skill: "healing" },
    };
    const fever = await createItem(gm, { name: LONG_NAME, type: "condition", system, ownership: { default: 2 } });
    for (const [name, page] of Object.entries({ gm, player })) {
      const sheet = await openSheet(page, fever);
      if (page === gm) await sheet.locator("[data-action=toggleRow]").click();
      await checkSheet(`the ${name}'s condition`, sheet);
      await closeWindow(sheet);
    }
    await addCondition(gm, sela, "fever");
  });

  await test.step("the skills menu, and an ambush", async () => {
    await gm.evaluate(() => void new (game.settings.menus.get("umbral-2d6.skillsMenu").type)().render(true));
    await dialogField(gm, "0.name").fill("Sigilo");
    await checkDialog("skills");
    await dialog(gm).locator("[type=submit]").click();
    await expect(dialog(gm).getByRole("alert")).toBeVisible();
    await checkAndCancel("refused skills");
    await sceneTool(gm, "umbralAmbush").click();
    await checkDialog("ambush");
    await rollDialog(gm);
  });

  await test.step("cards that describe and resist, of powers, of turns and what acts in them, and of time", async () => {
    const use = async ([actor, item, targets]) =>
      void (await fromUuidSync(actor)
        .items.get(item)
        .use({ targets: targets.map((uuid) => fromUuidSync(uuid)), dialog: false }));
    await gm.evaluate(
      async (uuids) => {
        for (const uuid of uuids) await fromUuidSync(uuid).perform("recover", { dialog: false });
      },
      [sela, foe.actor],
    );
    const bitten = await attack(gm, foe.actor, idOf(bite), sela, [5, 4, 1]);
    await expect(card(gm, bitten).locator(".umbral-described")).toBeVisible();
    await expect(card(player, bitten).locator("[data-action=answer]")).toBeVisible();
    await postedBy(player, () => player.evaluate(use, [sela, powers["call-back"], [members[1]]]));
    await postedBy(player, () => player.evaluate(use, [sela, powers["old-roar"], [foe.actor]]));
    await gm.evaluate(async (uuids) => {
      const targets = uuids.map((uuid) => fromUuidSync(uuid));
      for (const deed of ["giveHealing", "takeEffort"]) await targets[0].perform(deed, { targets, dialog: false });
    }, members);
    await postedBy(gm, () => advanceClock(gm, 3 * DAY));
    await postedBy(gm, () => advanceClock(gm, 31 * DAY));
    await addCondition(gm, sela, "poisoned");
    await createCombat(gm, [
      [hunter, [6, 6]],
      [foe, [1, 1]],
    ]);
    await cardsOfStep(gm, () => startCombat(gm));
    await cardsOfStep(gm, () => nextTurn(gm));
    const last = await addCondition(gm, members[1], "prone");
    const kinds = await gm.evaluate(() => game.messages.contents.map(({ system }) => system.deed || system.kind));
    expect(kinds).toEqual(expect.arrayContaining(["welcome", "power", "jump", "startTurn", "endTurn"]));
    await expect(gm.locator("#chat .umbral-digest").first()).toBeVisible();
    for (const [name, page] of Object.entries({ gm, player })) await checkCards(`the ${name}'s cards`, page, last);
  });
});

test("and so do the screens and cards of a tribe's year @v14", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "es", theme: "dark" });
  await Promise.all([loadAxe(gm), rollHighest(gm)]);
  const { checkDialog, checkAndCancel } = dialogChecks(gm);
  await gm.locator("[data-action=bringInTribe]").click();
  await confirmDialog(gm);
  await expect(gm.locator(".umbral-member")).toHaveCount(12);
  const uuidOf = (name: string) => gm.evaluate((name) => game.actors.getName(name).uuid, name);
  const [tribe, yaga, pim] = [await uuidOf("La Gente del Vado"), await uuidOf("Yaga"), await uuidOf("Pim")];
  await updateDocument(gm, pim, { name: LONG_NAME });
  await updateDocument(gm, yaga, { "system.task": "craft" });
  const sheet = await openSheet(gm, tribe);

  await test.step("the tribe's sheet, and the dialogs that it opens", async () => {
    await checkSheet("a tribe with a land", sheet, ["members"]);
    for (const action of ["setDate", "setWeather", "journey"]) {
      await sheet.locator(`[data-action=${action}]`).click();
      await checkAndCancel(action);
    }
    await sheet.locator("[data-action=passTime]").click();
    await dialog(gm).locator("summary").click();
    await checkDialog("a season");
    await rollDialog(gm);
  });

  await test.step("cold, food, patients, a kill and a recipe", async () => {
    const system = { stamina: { value: 0 }, yield: { food: 120, hides: 3, bone: 3 } };
    const kill = await createCharacter(gm, LONG_WORD, { type: "creature", system });
    const people = [pim, ...(await Promise.all(["Sela", "Brun", "Tiko"].map(uuidOf)))];
    for (const uuid of people) await updateDocument(gm, uuid, { "system.stamina.value": 5 });
    await gm.evaluate((uuid) => fromUuidSync(uuid).perform("recover", { dialog: false }).then(Boolean), yaga);
    const deeds = [
      ["hazard", people, { hazard: "cold", ud: 13 }],
      ["food", [], { formula: "60" }],
      ["healing", people, { poultice: true }],
      ["butcher", [kill], {}],
      ["make", [], { recipe: "club" }],
    ] as const;
    for (const [deed, uuids, given] of deeds) {
      await gm.evaluate(
        ([actor, deed, uuids, given]) =>
          void fromUuidSync(actor).perform(deed, { ...given, targets: uuids.map((uuid) => fromUuidSync(uuid)) }),
        [yaga, deed, uuids, given],
      );
      await checkDialog(deed);
      await rollDialog(gm);
    }
  });

  await test.step("a party, its journey, and every card", async () => {
    await sheet.locator("[data-action=formParty]").click();
    await checkAndCancel("party");
    const last = await gm.evaluate(
      async ([tribe, guide]) => {
        const { api } = game.system;
        const leaving = await api.formParty(fromUuidSync(tribe), { members: [fromUuidSync(guide)] });
        const party = fromUuidSync(leaving.system.actor);
        await api.journey(party, { km: 5 });
        return (await api.rejoin(party)).id;
      },
      [tribe, yaga],
    );
    await checkCards("the year's cards", gm, last);
  });

  await test.step("the family tree, with an ancestor, and the chronicle", async () => {
    await updateDocument(gm, await uuidOf("Ama"), { "system.stamina.value": -99 });
    await gm.evaluate(([tribe, text]) => game.system.api.addToChronicle(fromUuidSync(tribe), text), [tribe, LONG_WORD]);
    await checkSheet("a tribe's generations", sheet, ["family", "chronicle"]);
  });
});
