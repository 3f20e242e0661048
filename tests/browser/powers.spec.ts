import type { Locator, Page } from "@playwright/test";
import { closeWindow, dragTo, notifications, openPack, packEntry, PROMPTLY, selectors } from "./support/core.ts";
import { unusedDice, rigDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, expectStored, field, itemRow, sheetOf, showTab, tabPage } from "./support/sheets.ts";
import {
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  dialog,
  dialogField,
  expectPool,
  giveItems,
  idOf,
  messageCount,
  openSheet,
  placeToken,
  postedBy,
  rigD6,
  skillButton,
  updateDocument,
  weaponButton,
} from "./support/world.ts";

const SKIP_DIALOG = { modifiers: ["Shift" as const] };

const expectStatus = (page: Page, actor: string, status: string, present = true) =>
  expect
    .poll(() => page.evaluate(([actor, status]) => fromUuidSync(actor).statuses.has(status), [actor, status]), {
      ...PROMPTLY,
      message: status,
    })
    .toBe(present);

const afflict = (gm: Page, actor: string, status: string) =>
  gm.evaluate(async ([actor, status]) => void (await fromUuidSync(actor).addCondition(status)), [actor, status]);

const newest = (page: Page, parent: string, collection: string): Promise<string> =>
  page.evaluate(([parent, collection]) => fromUuidSync(parent)[collection].contents.at(-1).uuid, [parent, collection]);

test("a player uses a power and doses that the GM provides @v13", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join(), table.join("Player 1")]);
  const ayla = await createCharacter(gm, "Ayla", { owner: "Player 1" });
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  for (const actor of [ayla, orok]) await placeToken(gm, actor);
  const [gmSheet, sheet] = [await openSheet(gm, ayla), await openSheet(player, ayla)];

  async function use(item: string, { on = "", preview = "" } = {}) {
    await weaponButton(sheet, idOf(item)).click();
    if (on) await dialogField(player, "targets").selectOption(on);
    if (preview) await expect(dialog(player)).toContainText(preview);
    return postedBy(player, () => confirmDialog(player));
  }

  const power = await test.step("the GM makes a power on its sheet", async () => {
    await showTab(gmSheet, "belongings");
    await gmSheet.locator("[data-action=createItem][data-type=power]").click();
    await expect(gm.locator(".umbral-item")).toBeVisible();
    const uuid = await newest(gm, ayla, "items");
    const form = await sheetOf(gm, uuid);
    await enter(field(form, "name"), "Spirit voice");
    await enter(field(form, "system.cost"), "4");
    await enter(field(form, "system.drain"), "2");
    for (const flag of ["racial", "mindControl"]) await field(form, `system.${flag}`).check();
    await field(form, "system.check.characteristic").selectOption("will");
    const check = expect.objectContaining({ characteristic: "will" });
    const made = { cost: 4, drain: 2, racial: true, mindControl: true, check };
    await expectStored(player, uuid, "system", expect.objectContaining(made));
    await closeWindow(form);
    await expect(weaponButton(sheet, idOf(uuid))).toContainText("Spirit voice");
    return uuid;
  });

  await test.step("Magic spills into Effort, and Undo returns both", async () => {
    await updateDocument(gm, ayla, { "system.magic.value": 1 });
    await expectPool(player, ayla, 1, "magic");
    await rigD6(player, 4, 5);
    const id = await use(power, { preview: "Costs 4 Magic, of which 3 comes off Effort." });
    await expectPool(gm, ayla, 0, "magic");
    await expectPool(gm, ayla, 12, "effort");
    await expect(card(player, id).locator(".umbral-outcome")).toHaveText("Success");
    await expect(card(player, id)).not.toContainText("side effects");
    await cardButton(player, id, "undo").click();
    await expectPool(gm, ayla, 1, "magic");
    await expectPool(gm, ayla, 15, "effort");
  });

  await test.step("a racial power has side effects when its user is tired", async () => {
    await updateDocument(gm, ayla, { system: { magic: { value: 8, max: 8 }, effort: { value: 5 } } });
    await expectStatus(player, ayla, "tired");
    const note = "Tired: this power has side effects";
    await rigD6(player, 4, 5);
    await expect(card(gm, await use(power, { preview: note }))).toContainText(note);
    await expectPool(gm, ayla, 4, "magic");
    await updateDocument(gm, ayla, { "system.effort.value": 15 });
    await expectStatus(player, ayla, "tired", false);
  });

  await test.step("a Catastrophe at mind control passes the fit on", async () => {
    await afflict(gm, orok, "deranged");
    await expectStatus(player, orok, "deranged");
    await rigD6(player, 1, 1);
    await rigDice(player, [[10, 7]]);
    const id = await use(power, { on: orok });
    await expect(card(gm, id).locator(".umbral-outcome")).toHaveText("Catastrophe");
    for (const actor of [ayla, orok]) await expectStatus(gm, actor, "deranged");
    expect(await unusedDice(player)).toBe(0);
    await cardButton(gm, id, "undo").click();
    await expectStatus(player, ayla, "deranged", false);
  });

  const [antidote, stimulant] = await test.step("the GM drags doses from the pack", async () => {
    const pack = await openPack(gm, "umbral-2d6.gear-en");
    const uuids = [];
    for (const name of ["Antidote herbs", "Watcher's root"]) {
      await dragTo(packEntry(pack, name), gmSheet.locator(".umbral-badges"));
      await expect(tabPage(sheet, "action")).toContainText(name);
      uuids.push(await newest(gm, ayla, "items"));
    }
    return uuids;
  });

  await test.step("a dose is spent, and Undo returns it", async () => {
    const id = await use(stimulant);
    await expect(weaponButton(sheet, idOf(stimulant))).toContainText("×3");
    await expectStatus(gm, ayla, "stimulated");
    await cardButton(player, id, "undo").click();
    await expect(weaponButton(sheet, idOf(stimulant))).toContainText("×4");
    await expectStatus(gm, ayla, "stimulated", false);
  });

  await test.step("doses run out", async () => {
    const button = weaponButton(sheet, idOf(stimulant));
    for (const left of [3, 2, 1, 0]) {
      // A second dose on top of the first would add nothing, and is refused.
      await gm.evaluate(
        async (uuid) =>
          void (await fromUuidSync(uuid)
            .effects.find(({ statuses }) => statuses.has("stimulated"))
            ?.delete()),
        ayla,
      );
      await expectStatus(player, ayla, "stimulated", false);
      await postedBy(player, () => button.click(SKIP_DIALOG));
      await expectStored(player, stimulant, "system.quantity", left);
      await expectStatus(gm, ayla, "stimulated");
    }
    const before = await messageCount(player);
    await showTab(sheet, "belongings");
    await itemRow(sheet, idOf(stimulant)).locator("[data-action=useItem]").click(SKIP_DIALOG);
    await expect(notifications(player)).toContainText(["Watcher's root: there is none left."]);
    expect(await messageCount(player)).toBe(before);
    await showTab(sheet, "action");
  });

  await test.step("an antidote cures another player's character, and the giver can take it back", async () => {
    await afflict(gm, orok, "poisoned");
    await expectStatus(player, orok, "poisoned");
    const id = await use(antidote, { on: orok });
    await expectStatus(gm, orok, "poisoned", false);
    await expectStored(gm, antidote, "system.quantity", 2);
    await cardButton(player, id, "undo").click();
    await expectStatus(gm, orok, "poisoned");
    await expectStored(gm, antidote, "system.quantity", 3);
  });
});

test("a GM's own Active Effects are named modifiers", async ({ table }) => {
  const gm = await table.join();
  const ayla = await createCharacter(gm, "Ayla");
  const items = await giveItems(gm, ayla, ["hide-tunic", "club"]);
  const sheet = await openSheet(gm, ayla);

  async function createEffect(on: Locator, name: string, changes: Record<string, string>) {
    await on.locator("[data-action=createEffect]").click();
    const form = gm.locator(selectors.effectSheet);
    await field(form, "name").fill(name);
    const changesTab = form.locator(selectors.effectChangesTab);
    if (await changesTab.count()) await changesTab.click();
    for (const [index, [key, value]] of Object.entries(changes).entries()) {
      await form.locator(selectors.addEffectChange).click();
      await form.locator(`[name$="changes.${index}.key"]`).fill(`system.modifiers.${key}`);
      await form.locator(`[name$="changes.${index}.value"]`).fill(value);
    }
    await form.locator("[type=submit]").click();
    await expect(form).toHaveCount(0);
    await expect(on.locator("[data-effect]")).toContainText([name]);
  }

  async function expectRoll(button: Locator, chips: string[], { dice = 2, total = 7, ud = 7 } = {}) {
    await showTab(sheet, "action");
    await rigD6(gm, ...[3, 4, 1].slice(0, dice));
    const check = card(gm, await postedBy(gm, () => button.click(SKIP_DIALOG))).locator(".umbral-check");
    await expect(check.locator(".umbral-chips li").filter({ hasText: /Omen|Charm/ })).toHaveText(chips);
    await expect(check.locator(".umbral-die")).toHaveCount(dice);
    await expect(check.locator(".umbral-total")).toHaveText(String(total));
    await expect(check.locator(".umbral-ud")).toHaveText(`vs UD ${ud}`);
  }

  await test.step("one on an actor fits all rolls, a characteristic or a skill", async () => {
    await showTab(sheet, "state");
    await createEffect(sheet, "Omen", { "all.ud": "1", "perception.bonus": "-2", "stealth.dice": "1" });
    await expectRoll(skillButton(sheet, "lore"), ["Omen +1 UD"], { ud: 8 });
    await expectRoll(skillButton(sheet, "notice"), ["Omen +1 UD", "Omen −2"], { total: 5, ud: 8 });
    await expectRoll(skillButton(sheet, "stealth"), ["Omen +1 UD", "Omen +1d6"], { dice: 3, total: 8, ud: 8 });
  });

  await test.step("it stops when it is switched off", async () => {
    await showTab(sheet, "state");
    await sheet.locator("[data-action=toggleEffect]").click();
    await expect(sheet.locator("[data-action=toggleEffect]")).toHaveAttribute("aria-pressed", "false");
    await expectRoll(skillButton(sheet, "notice"), []);
  });

  await test.step("one on an item fits attacks, and is named in the dialog", async () => {
    const itemSheet = await openSheet(gm, `${ayla}.Item.${items["hide-tunic"]}`);
    await createEffect(itemSheet, "Charm", { "attack.bonus": "2" });
    await closeWindow(itemSheet);
    await weaponButton(sheet, items.club).click();
    await expect(dialog(gm).locator(".umbral-modifiers")).toContainText("Charm +2");
    await dialog(gm).locator("[data-action=cancel]").click();
    await expectRoll(weaponButton(sheet, items.club), ["Charm +2"], { total: 9 });
    await expectRoll(skillButton(sheet, "lore"), []);
  });

  await test.step("it stops when the item is unequipped", async () => {
    await showTab(sheet, "belongings");
    const equip = itemRow(sheet, items["hide-tunic"]).locator("[data-action=equipItem]");
    await equip.click();
    await expect(equip).toHaveAttribute("aria-pressed", "false");
    await expectRoll(weaponButton(sheet, items.club), []);
  });
});
