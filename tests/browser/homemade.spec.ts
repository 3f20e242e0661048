// A GM makes things with no code, in Spanish, and a player meets each in play. Only the character, tokens and dice are arranged.
import type { Locator, Page } from "@playwright/test";
import { expectAccessibleAndWhole, loadAxe } from "./support/access.ts";
import { answerButton, expectStatuses } from "./support/combat.ts";
import {
  closeWindow,
  createInSidebar,
  notifications,
  openActorSheet,
  openSettingsMenu,
  selectors,
  targetToken,
  toggleStatusOnHud,
} from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, field, showTab, writeProse } from "./support/sheets.ts";
import {
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  dialog,
  expectPool,
  idOf,
  openSheet,
  placeToken,
  postedBy,
  rigD6,
  rollDialog,
  skillButton,
} from "./support/world.ts";

const button = (scope: Locator, name: string) => scope.getByRole("button", { name }).filter({ visible: true }).first();
const box = (scope: Locator, label: string) => scope.getByLabel(label, { exact: true });
const choose = (scope: Locator, label: string, option: string) => box(scope, label).selectOption({ label: option });

/** Adds an item on an actor's sheet, and gives the item's own sheet. */
async function addItem(sheet: Locator, type: string, name: string) {
  await showTab(sheet, "belongings");
  await sheet.locator(`[data-action=createItem][data-type=${type}]`).click();
  const form = sheet.page().locator(".umbral-item");
  await enter(field(form, "name"), name);
  return form;
}

async function addResult(form: Locator) {
  await button(form, "+ Resultado").click();
  return form.locator("[data-row]");
}

const uuidOf = (page: Page, name: string) => page.evaluate((name) => game.actors.getName(name).uuid, name);

test("a GM makes a viper, a healing power, a condition and a skill, and a player meets each", async ({ table }) => {
  const [gm, player] = await Promise.all([
    table.join("Gamemaster", { lang: "es" }),
    table.join("Player 1", { lang: "es", theme: "light" }),
  ]);
  const sela = await createCharacter(gm, "Sela", { owner: "Player 1", system: { sex: "female" } });
  const token = await placeToken(gm, sela);
  const sheet = await openActorSheet(player, idOf(sela));
  await loadAxe(gm);

  await test.step("the GM makes a viper whose bite poisons unless it is resisted", async () => {
    const viper = await createInSidebar(gm, "actors", "Víbora", "creature");
    if (!(await viper.locator("nav [data-tab=belongings]").isVisible())) await button(viper, "Editar").click();
    const form = await addItem(viper, "weapon", "Mordedura");
    const row = await addResult(form);
    await writeProse(form, "Dos colmillos finos como espinas.");
    await choose(row, "Qué ocurre", "Causar un estado");
    await expect(row).toContainText("Elige un estado.");
    await expect(box(row, "Cantidad")).toHaveCount(0);
    await choose(row, "Estado", "Envenenado");
    await choose(row, "Se resiste con", "Constitución");
    await enter(box(row, "Umbral de dificultad (UD)"), "mucha");
    await expect(notifications(gm, "error")).toContainText("mucha");
    await enter(box(row, "Umbral de dificultad (UD)"), "10");
    await expect(row).toContainText(
      "Si el ataque acierta, el objetivo recibe el estado Envenenado (veneno común), salvo que resista con Constitución contra UD 10.",
    );
    await expectAccessibleAndWhole("a weapon's results", form.locator("[data-list]"));
    await closeWindow(form);
    await closeWindow(viper);
  });

  await test.step("it bites twice, and the player resists only the first", async () => {
    const { actor } = await placeToken(gm, await uuidOf(gm, "Víbora"), 1);
    const viper = await openSheet(gm, actor);
    await targetToken(gm, token.id);
    async function bite(...resistance: number[]) {
      await button(viper, "Mordedura").click();
      await expect(dialog(gm)).toContainText("salvo que resista con Constitución");
      const id = await rollDialog(gm, 4, 4, 3);
      await expect(card(player, id).locator(".umbral-ask")).toContainText("Sela: Constitución");
      await answerButton(player, id).click();
      await rigD6(player, ...resistance);
      await confirmDialog(player);
      await expect(card(gm, id).locator(".umbral-ask .umbral-check")).toBeVisible();
      await cardButton(gm, id, "apply").click();
      return id;
    }
    await bite(6, 5);
    await expectPool(player, sela, 21);
    await expectStatuses(player, sela);
    const id = await bite(1, 2);
    await expectPool(player, sela, 18);
    await expect(sheet.locator(".umbral-strip")).toContainText("Envenenada");
    await card(player, id).locator(".umbral-title").click();
    await expect(card(player, id).getByText("Dos colmillos")).toBeVisible();
    await closeWindow(viper);
  });

  await test.step("the GM gives her a healing power, and she uses it", async () => {
    const hers = await openActorSheet(gm, idOf(sela));
    const form = await addItem(hers, "power", "Manos de musgo");
    // The list must answer while the description is half written.
    const prose = form.locator("prose-mirror");
    await prose.hover();
    await prose.locator(selectors.editorToggle).click();
    await prose.locator(selectors.editorContent).fill("El musgo cierra la herida. Luego, [[/check courage 7]].");
    const row = await addResult(form);
    await choose(row, "Qué ocurre", "Curación");
    await choose(row, "A quién", "A quien lo usa");
    await enter(box(row, "Cantidad"), "1d6 + 1");
    const sentence = "Con cada uso, quien lo usa se cura 1d6+1 de Aguante.";
    await expect(row).toContainText(sentence);
    await prose.locator(selectors.editorSave).click();
    await closeWindow(form);
    await closeWindow(hers);

    await expect(button(sheet, "Manos de musgo")).toContainText(sentence);
    await rigD6(player, 3);
    const id = await postedBy(player, () => button(sheet, "Manos de musgo").click());
    await expectPool(player, sela, 22);
    await card(player, id).locator(".umbral-link").click();
    await expect(dialog(player)).toContainText("Coraje");
    await closeWindow(dialog(player));
  });

  await test.step("the GM makes snow blindness, and it dims her sight", async () => {
    const form = await createInSidebar(gm, "items", "Ceguera de la nieve", "condition");
    await button(form, "+ Modificador").click();
    const row = form.locator("[data-row]");
    await choose(row, "Tiradas", "Percepción");
    await enter(box(row, "Suma a la UD"), "3");
    await expect(row.locator("p").first()).toContainText("+3 UD");
    await closeWindow(form);
    await toggleStatusOnHud(
      gm,
      token.id,
      await gm.evaluate(() => game.items.getName("Ceguera de la nieve").system.slug),
    );

    await expect(sheet.locator(".umbral-strip")).toContainText("Ceguera de la nieve");
    await sheet.locator("button[data-characteristic=perception]").click();
    await expect(dialog(player)).toContainText("Ceguera de la nieve");
    const id = await rollDialog(player, 4, 4);
    await expect(card(player, id).locator(".umbral-ud")).toContainText("UD 10");
  });

  await test.step("the GM adds swimming, and she swims", async () => {
    await openSettingsMenu(gm, "Editar habilidades");
    const menu = gm.locator("#umbral-skills");
    await field(menu, "0.name").fill("Nadar");
    await field(menu, "0.characteristic").selectOption({ label: "Fuerza" });
    await button(menu, "Guardar").click();
    await skillButton(sheet, "nadar").click();
    const id = await rollDialog(player, 5, 4);
    for (const page of [gm, player]) await expect(card(page, id)).toContainText("Nadar");
  });
});
