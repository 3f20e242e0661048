import { dragTo, openActorSheet, openPack, packEntry, targetToken } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  createCreature,
  dialogField,
  expectPool,
  idOf,
  placeToken,
  postedBy,
  rigD6,
} from "./support/world.ts";

const SPEAR = "Lanza con punta de hueso";

test("a weapon is dragged onto a sheet and rolled, and its damage is applied and undone", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "es" });
  const player = await table.join("Player 1", { lang: "es" });
  const hunter = await createCharacter(gm, "Aila", { owner: "Player 1", "system.skills.melee.value": 1 });
  await placeToken(gm, hunter);
  const [wolf] = (await createCreature(gm, "Lobo", { system: { protection: 1 } })).tokens;

  await test.step("the GM drags the spear from the compendium", async () => {
    const sheet = await openActorSheet(gm, idOf(hunter));
    const pack = await openPack(gm, "umbral-2d6.weapons-es");
    await dragTo(packEntry(pack, SPEAR), sheet.locator(".umbral-badges"));
    await expect(sheet.locator(".umbral-wielded")).toContainText(SPEAR);
  });

  const id = await test.step("the player targets the wolf, clicks the spear and rolls", async () => {
    await targetToken(player, wolf.id);
    const sheet = await openActorSheet(player, idOf(hunter));
    await sheet.locator(".umbral-wielded").getByRole("button", { name: SPEAR }).click();
    await expect(dialogField(player, "targets")).toHaveValue(wolf.actor);
    await rigD6(player, 4, 5, 3, 6);
    return postedBy(player, () => confirmDialog(player));
  });

  async function expectCard() {
    for (const page of [gm, player]) {
      const shown = card(page, id);
      await expect(shown.locator(".umbral-title")).toHaveText(SPEAR);
      await expect(shown.locator(".umbral-targets")).toContainText("Lobo");
      await expect(shown.locator(".umbral-outcome")).toHaveText("Éxito");
      await expect(shown.locator(".umbral-chips li")).toHaveText(["Cuerpo a cuerpo +1"]);
      await expect(shown.locator(".umbral-total")).toHaveText(["10", "10"]);
      const faces = await shown.locator(".umbral-die").evaluateAll((dice) => dice.map((die) => die.ariaLabel));
      expect(faces).toEqual(["d6: 4", "d6: 5", "d6: 3", "d6: 6"]);
    }
    await expect(card(gm, id).locator(".umbral-ud")).toHaveText("contra UD 7");
    await expect(card(gm, id).locator(".umbral-entry li")).toHaveText(["Sufre 9 de daño", "Aguante: 24 → 15"]);
    await expect(card(player, id).locator(".umbral-ud")).toHaveText("contra UD ?");
    await expect(card(player, id).locator(".umbral-entry li")).toHaveText(["Sufre daño"]);
    await expect(card(player, id).locator(".umbral-note, button")).toHaveCount(0);
  }

  await test.step("both see the card, which waits for the GM", async () => {
    await expectCard();
    await expect(card(player, id)).toContainText("A la espera del DJ");
    await expectPool(gm, wolf.actor, 24);
  });

  await test.step("the GM applies it", async () => {
    await card(gm, id).getByRole("button", { name: "Aplicar" }).click();
    for (const page of [gm, player]) {
      await expectPool(page, wolf.actor, 15);
      await expect(card(page, id).locator(".umbral-standing")).toHaveText("✓ Aplicado");
    }
  });

  await test.step("the card and its rolls survive a reload", async () => {
    await Promise.all([table.reload(gm), table.reload(player)]);
    await expectCard();
    const rolls = await player.evaluate((id) => {
      const { rolls } = game.messages.get(id);
      return { classes: rolls.map((roll) => roll.constructor.name), outcome: rolls[0].outcome, ud: rolls[0].ud };
    }, id);
    expect(rolls).toEqual({ classes: ["CheckRoll", "DamageRoll"], outcome: "success", ud: 7 });
  });

  await test.step("Undo restores the wolf", async () => {
    await card(gm, id).getByRole("button", { name: "Deshacer" }).click();
    for (const page of [gm, player]) await expectPool(page, wolf.actor, 24);
    await expect(cardButton(gm, id, "apply")).toBeVisible();
  });
});
