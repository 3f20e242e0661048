import type { Locator, Page } from "@playwright/test";
import { openSidebarTab } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { field, tabPage } from "./support/sheets.ts";
import {
  card,
  cardButton,
  createCharacter,
  createCreature,
  dialog,
  dialogField,
  expectPool,
  openSheet,
  placeToken,
  postedBy,
  rigD6,
} from "./support/world.ts";

const SPEAR = "Lanza con punta de hueso";
const MOST_STOPS = 120;

/** Runs in the page. What is wrong with the focus, if it is on one of our controls or on nothing. */
function focusFault() {
  const focused = document.activeElement;
  if (focused === document.body) return "the focus is lost";
  if (!focused.closest(".umbral .window-content, .umbral-card")) return null;
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  if (outlineStyle === "none" || parseFloat(outlineWidth) < 2) return `no ring on ${focused.outerHTML}`;
  const { x, y, width, height } = focused.getBoundingClientRect();
  return focused.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    ? null
    : `${focused.outerHTML} is out of sight`;
}

async function expectRingOn(control: Locator) {
  await expect(control).toBeFocused();
  expect(await control.page().evaluate(focusFault)).toBeNull();
}

/** Presses the key until the control has the focus, and checks each stop on the way. */
async function tabTo(control: Locator, key = "Tab") {
  const page = control.page();
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press(key);
    expect(await page.evaluate(focusFault)).toBeNull();
  }
  await expectRingOn(control);
}

async function chooseByArrows(page: Page, name: string, text: string) {
  const select = dialogField(page, name);
  const steps = await select.evaluate(
    ({ options, selectedIndex }, text) => [...options].findIndex((one) => one.text.includes(text)) - selectedIndex,
    text,
  );
  for (let step = 0; step < steps; step++) await page.keyboard.press("ArrowDown");
  await expect(select.locator("option:checked")).toContainText(text);
  await expectRingOn(select);
}

test("a weapon is added and rolled, and its damage applied and undone, by keyboard alone @v13", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "es" });
  const player = await table.join("Player 1", { lang: "es" });
  const hunter = await createCharacter(gm, "Aila", { owner: "Player 1" });
  await placeToken(gm, hunter);
  const [wolf] = (await createCreature(gm, "Lobo")).tokens;
  await openSidebarTab(gm, "chat");
  const sheet = await openSheet(player, hunter);
  const press = (key) => player.keyboard.press(key);
  // The way into a window is core's affair.
  await field(sheet, "name").focus();

  await test.step("the player takes a spear from the compendium", async () => {
    await tabTo(sheet.locator("nav [data-tab=belongings]"));
    await press("Enter");
    const pick = sheet.locator("[data-action=pickItem][data-type=weapon]");
    await tabTo(pick);
    await press("Enter");
    await expectRingOn(dialogField(player, "item"));
    await chooseByArrows(player, "item", SPEAR);
    await press("Enter");
    await expect(tabPage(sheet, "belongings")).toContainText(SPEAR);
    await expectRingOn(pick);
  });

  const spear = sheet.locator(".umbral-wielded").getByRole("button", { name: SPEAR });

  await test.step("Escape closes the attack's dialog alone, and gives the focus back", async () => {
    await tabTo(sheet.locator("nav [data-tab=action]"), "Shift+Tab");
    await press("Space");
    await tabTo(spear);
    await press("Enter");
    await expectRingOn(dialogField(player, "bonus"));
    await press("Escape");
    await expect(dialog(player)).toHaveCount(0);
    await expectRingOn(spear);
  });

  const id = await test.step("the player chooses the wolf and rolls", async () => {
    await press("Enter");
    await expectRingOn(dialogField(player, "bonus"));
    await tabTo(dialogField(player, "targets"), "Shift+Tab");
    await chooseByArrows(player, "targets", "Lobo");
    await tabTo(dialog(player).locator("[type=submit]"));
    await rigD6(player, 4, 5, 3, 6);
    const id = await postedBy(player, () => press("Enter"));
    await expect(dialog(player)).toHaveCount(0);
    await expectRingOn(spear);
    return id;
  });

  await test.step("the GM applies it and undoes it, and the focus stays on the card", async () => {
    await expect(card(gm, id)).toContainText("Aguante: 24 → 14");
    await tabTo(cardButton(gm, id, "apply"));
    await gm.keyboard.press("Enter");
    await expectPool(gm, wolf.actor, 14);
    await expectRingOn(cardButton(gm, id, "undo"));
    await gm.keyboard.press("Enter");
    await expectPool(gm, wolf.actor, 24);
    await expectRingOn(cardButton(gm, id, "apply"));
  });
});
