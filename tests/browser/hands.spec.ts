import type { Locator } from "@playwright/test";
import { closeWindow, lastMessage } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, expectStored, field, poolBox, showTab, stored, tabPage } from "./support/sheets.ts";
import {
  cardButton,
  createCharacter,
  deedsPosted,
  dialog,
  dialogField,
  dialogSummary,
  dialogTick,
  expectPool,
  giveItems,
  openSheet,
  placeToken,
  postedBy,
  skillButton,
  updateDocument,
  weaponButton,
} from "./support/world.ts";

/** Holds the button down for as long as `meanwhile` takes. */
async function pressDuring(button: Locator, meanwhile: () => Promise<unknown>) {
  const { mouse } = button.page();
  await button.hover();
  await mouse.down();
  await meanwhile();
  await mouse.up();
}

test("a click lands once, on what was just typed, whatever is redrawn under it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const aila = await createCharacter(gm, "Aila", { system: { prestige: 20 } });
  const { sling } = await giveItems(gm, aila, ["sling"]);
  const sheet = await openSheet(gm, aila);
  const foreseen = sheet.locator("output");

  await test.step("a box shows what its entry will make it, and a click on a tab saves it and lands", async () => {
    await poolBox(sheet, "effort").fill("-4");
    await expect(foreseen).toHaveText("15 → 11");
    await showTab(sheet, "story");
    await expectPool(gm, aila, 11, "effort");
    await field(sheet, "system.prestige").fill("+5");
    await expect(foreseen).toHaveText("20 → 25");
    await showTab(sheet, "action");
    await expectStored(gm, aila, "system.prestige", 25);
    await expect(foreseen).toHaveCount(0);
  });

  await test.step("a drawing that began before a click on a tab shows that tab", async () => {
    const drawing = await gm.evaluateHandle(async (uuid) => {
      const { sheet } = fromUuidSync(uuid);
      await sheet.render();
      const [begun, allowed] = [Promise.withResolvers(), Promise.withResolvers()];
      sheet._preRender = async (...args) => {
        delete sheet._preRender;
        begun.resolve();
        await allowed.promise;
        return sheet._preRender(...args);
      };
      const done = sheet.render();
      await begun.promise;
      return { allowed, done };
    }, aila);
    await showTab(sheet, "belongings");
    await drawing.evaluate(async ({ allowed, done }) => {
      // Timers run in order, so the press is over by this one.
      setTimeout(allowed.resolve);
      await done;
    });
    await expect(tabPage(sheet, "belongings")).toBeVisible();
    await expect(tabPage(sheet, "action")).toBeHidden();
    await expect(sheet.locator("nav .active")).toHaveAttribute("data-tab", "belongings");
    await showTab(sheet, "action");
  });

  await test.step("a roll uses the name just typed, however slow the server", async () => {
    table.setDelay({ seed: 1, maxMilliseconds: 200 });
    await field(sheet, "name").fill("Sela");
    const id = await postedBy(gm, () => skillButton(sheet, "notice").click({ modifiers: ["Shift"], delay: 50 }));
    table.setDelay({ seed: 1, maxMilliseconds: 0 });
    expect(await gm.evaluate((id) => game.messages.get(id).speaker.alias, id)).toBe("Sela");
  });

  await test.step("a sheet that changes under the button keeps the click, and then catches up", async () => {
    await pressDuring(sheet.locator("[data-action=toggleEditing]"), () =>
      updateDocument(gm, aila, { "system.stamina.value": 20, "system.skills.lore.value": 1 }),
    );
    await expect(poolBox(sheet, "stamina")).toHaveValue("20");
    await enter(field(sheet, "system.skills.lore.value"), "+2");
    await expectStored(gm, aila, "system.skills.lore.value", 2);
    await sheet.locator("[data-action=toggleEditing]").click();
  });

  await test.step("a double click does a thing once", async () => {
    const before = await deedsPosted(gm);
    await skillButton(sheet, "notice").dblclick({ modifiers: ["Shift"] });
    await weaponButton(sheet, sling).dblclick();
    await expect(dialog(gm)).toHaveCount(1);
    await closeWindow(dialog(gm));
    await placeToken(gm, aila);
    await gm.evaluate(async () => void (await ChatMessage.implementation.create({ content: "[[/check notice 9]]" })));
    await lastMessage(gm).locator(".umbral-link").dblclick();
    await expect(dialog(gm)).toHaveCount(1);
    await closeWindow(dialog(gm));
    expect((await deedsPosted(gm)).filter(Boolean)).toEqual([...before, "check"]);
  });

  await test.step("a card whose message is redrawn under the button keeps the click", async () => {
    await closeWindow(sheet);
    const id = await postedBy(gm, () => gm.evaluate((uuid) => void fromUuidSync(uuid).applyDamage(5), aila));
    await expectPool(gm, aila, 15);
    const undo = cardButton(gm, id, "undo");
    await pressDuring(undo, async () => {
      const pressed = await undo.elementHandle();
      await updateDocument(gm, `ChatMessage.${id}`, { "flags.world.seen": true });
      await gm.waitForFunction((button) => !button.isConnected, pressed);
    });
    await expectPool(gm, aila, 20);
  });
});

test("guided creation starts from what a character has, and asks before it discards", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = [{ name: "Keen nose", type: "trait" }];
  const aila = await createCharacter(gm, "Aila", { items });
  const ids = await giveItems(gm, aila, ["salamander", "sling", "stone-axe"]);
  await updateDocument(gm, `${aila}.Item.${ids["stone-axe"]}`, { system: { broken: true, quantity: 0 } });
  await updateDocument(gm, aila, { "system.magic.value": 9, "system.stamina.value": 12 });
  const sheet = await openSheet(gm, aila);
  const maker = gm.locator(".umbral-maker");
  const question = gm.locator(".umbral-dialog:not(.umbral-maker)");
  const advance = async (step: string) => {
    await maker.locator("[type=submit]").dblclick();
    await expect(maker.locator(`[data-step=${step}]`)).toBeVisible();
  };
  await showTab(sheet, "story");
  await sheet.locator("[data-action=makeCharacter]").dblclick();
  await dialogField(gm, "name").fill("Sela");
  await dialogField(gm, "age").fill("+5");
  await expect(maker.locator("output")).toHaveText("20 → 25");
  await expect(dialogSummary(gm)).toContainText("Will be replaced: Name and Age");
  await advance("characteristics");
  await dialogField(gm, "power").fill("15");
  await dialogField(gm, "constitution").fill("8");
  await advance("skills");

  await gm.keyboard.press("Escape");
  await expect(question).toContainText("Discard");
  await question.locator("[data-action=cancel]").click();
  await advance("traits");
  await expect(maker.getByRole("alert")).toContainText("2 is more than the 1 allowed");
  await dialogTick(gm, "strengths", /salamander/i).click();
  await advance("kit");
  await expect(dialogTick(gm, "weapons", /^\s*Sling/).locator("input")).toBeChecked();
  await dialogTick(gm, "weapons", /^\s*Stone axe(?! \()/).click();
  await expect(dialogSummary(gm)).toContainText(/replaced: Name.+Age.+lose: .*salamander.+as new: Stone axe/is);
  await maker.locator("[type=submit]").click();

  const kit = async () => (await stored(gm, aila, "items")).map(({ name }) => name).sort();
  await expect.poll(kit).toEqual(["Keen nose", "Sling", "Stone axe"]);
  await expect(dialog(gm)).toHaveCount(0);
  expect(await stored(gm, `${aila}.Item.${ids["stone-axe"]}`, "system")).toMatchObject({ broken: false, quantity: 1 });
  await expectStored(gm, aila, "system.age", 25);
  const spent = await gm.evaluate((uuid) => {
    const { stamina, effort, magic } = fromUuidSync(uuid).system;
    return [stamina, effort, magic].map(({ value, max }) => max - value);
  }, aila);
  expect(spent).toEqual([12, 0, 1]);
  await expectPool(gm, aila, 14, "magic");
  await expectStored(gm, aila, "prototypeToken.name", "Sela");
});
