import { selectToken } from "./support/core.ts";
import { unusedDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  card,
  confirmDialog,
  createCharacter,
  createCreature,
  dialog,
  dialogField,
  giveItems,
  messageCount,
  openSheet,
  postedBy,
  rigD6,
  setSetting,
  skillButton,
  updateDocument,
  weaponButton,
} from "./support/world.ts";

test("the roll dialog @v13", async ({ table }) => {
  const gm = await table.join();
  const player = await table.join("Player 1");
  const hunter = await createCharacter(gm, "Aila", { owner: "Player 1", "system.skills.firemaking.value": 2 });
  const items = await giveItems(gm, hunter, ["salamander", "club"]);
  const { tokens: wolves } = await createCreature(gm, "Wolf", {
    tokens: 2,
    system: { skills: { dodge: { value: 2 } } },
  });
  const sheet = await openSheet(player, hunter);
  const formula = dialog(player).locator(".umbral-formula");
  const odds = dialog(player).locator("[data-outcome] dd");
  const modifier = (name) => dialog(player).getByRole("switch", { name });

  await test.step("the odds follow each switch, the UD and the bonus", async () => {
    await skillButton(sheet, "firemaking").click();
    await expect(formula).toHaveText("3d6+2 vs UD 7");
    await modifier("Firemaking").uncheck();
    await expect(formula).toHaveText("3d6 vs UD 7");
    await dialogField(player, "ud").fill("9");
    await expect(odds).toHaveText(["7.4%", "18.5%", "62.0%", "4.6%", "7.4%"]);
    await expect(dialog(player).locator(".umbral-succeeds")).toHaveText("74.1%");
    await modifier("Flame of the Salamander").uncheck();
    await expect(formula).toHaveText("2d6 vs UD 9");
    await dialogField(player, "bonus").fill("+2");
    await expect(odds).toHaveText(["2.8%", "38.9%", "55.6%", "0.0%", "2.8%"]);
  });

  await test.step("the card records only what was left on", async () => {
    await rigD6(player, 3, 4);
    const shown = card(player, await postedBy(player, () => confirmDialog(player)));
    await expect(shown.locator(".umbral-chips li")).toHaveText(["Bonus +2"]);
    await expect(shown.locator(".umbral-versus")).toHaveText("9 vs UD 9");
    await expect(shown.locator(".umbral-outcome")).toHaveText("Success");
  });

  await test.step("Escape throws no die, posts nothing and leaves the sheet open", async () => {
    const state = () => player.evaluate((uuid) => [game.messages.size, fromUuidSync(uuid).toObject()], hunter);
    const before = await state();
    await rigD6(player, 3, 5);
    await weaponButton(sheet, items.club).click();
    await expect(dialogField(player, "bonus")).toBeFocused();
    await player.keyboard.press("Escape");
    await expect(dialog(player)).toHaveCount(0);
    await expect(weaponButton(sheet, items.club)).toBeFocused();
    expect(await unusedDice(player)).toBe(2);
    expect(await state()).toEqual(before);
  });

  await test.step("Enter after typing −2 rolls with −2", async () => {
    await skillButton(sheet, "notice").click();
    await expect(dialogField(player, "bonus")).toBeFocused();
    await player.keyboard.type("−2");
    const shown = card(player, await postedBy(player, () => player.keyboard.press("Enter")));
    await expect(shown.locator(".umbral-versus")).toHaveText("6 vs UD 7");
    await expect(shown.locator(".umbral-outcome")).toHaveText("Failure");
    await expect(dialog(player)).toHaveCount(0);
  });

  await test.step("bad input keeps the dialog open, with the field and the cause", async () => {
    const before = await messageCount(player);
    await skillButton(sheet, "notice").click();
    for (const [name, typed, cause] of [
      ["bonus", "abc", "Bonus: “abc” is not a whole number."],
      ["bonus", "1,5", "Bonus: “1,5” is not a whole number."],
      ["ud", "0", "Difficulty threshold (UD): 0 is too low. The least is 1."],
      ["ud", "99", "Difficulty threshold (UD): 99 is too high. The most is 40."],
    ]) {
      await dialogField(player, name).fill(typed);
      await player.keyboard.press("Enter");
      await expect(dialog(player).getByRole("alert")).toHaveText(cause);
      await expect(dialogField(player, name)).toHaveValue(typed);
      await expect(odds).toHaveCount(0);
      await dialogField(player, name).clear();
    }
    await expect(formula).toHaveText("2d6 vs UD 7");
    await dialog(player).getByRole("button", { name: "Cancel" }).click();
    await expect(dialog(player)).toHaveCount(0);
    expect(await messageCount(player)).toBe(before);
  });

  await test.step("Shift-click rolls at once, and a renamed Strength still adds its die", async () => {
    await updateDocument(player, `${hunter}.Item.${items.salamander}`, { name: "Chispa" });
    await rigD6(player, 2, 3, 4);
    const id = await postedBy(player, () => skillButton(sheet, "firemaking").click({ modifiers: ["Shift"] }));
    await expect(card(player, id).locator(".umbral-chips li")).toHaveText(["Firemaking +2", "Chispa +1d6"]);
    await expect(card(player, id).locator(".umbral-total")).toHaveText("11");
    await expect(dialog(player)).toHaveCount(0);
  });

  await test.step("the odds against a foe are hidden until the GM shows foes' numbers", async () => {
    await weaponButton(sheet, items.club).click();
    await dialogField(player, "targets").selectOption(wolves[0].actor);
    await expect(formula).toHaveText("2d6 vs UD ?");
    await expect(dialogField(player, "ud")).toHaveAttribute("placeholder", "?");
    await expect(dialog(player)).not.toContainText("%");
    await dialog(player).getByRole("button", { name: "Cancel" }).click();
    await expect(dialog(player)).toHaveCount(0);

    await setSetting(gm, "revealFoes", true);
    await player.waitForFunction(() => game.settings.get("umbral-2d6", "revealFoes"));
    await weaponButton(sheet, items.club).click();
    await dialogField(player, "targets").selectOption(wolves[0].actor);
    await expect(formula).toHaveText("2d6 vs UD 9");
    await expect(dialog(player).locator(".umbral-succeeds")).toHaveText("27.8%");
    await setSetting(gm, "revealFoes", false);
  });

  await test.step("a sheet rolls for its own wolf while another is selected", async () => {
    await updateDocument(gm, wolves[1].actor, { "system.skills.notice.value": 3 });
    await selectToken(gm, wolves[0].id);
    const wolfSheet = await openSheet(gm, wolves[1].actor);
    const id = await postedBy(gm, () => skillButton(wolfSheet, "notice").click({ modifiers: ["Shift"] }));
    await expect(card(gm, id).locator(".umbral-chips li")).toHaveText(["Notice +3"]);
    expect(await gm.evaluate((id) => game.messages.get(id).speaker.token, id)).toBe(wolves[1].id);
  });
});
