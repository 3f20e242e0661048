import { notifications } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  attack,
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  createCreature,
  deedButton,
  dialog,
  dialogField,
  giveItems,
  messageCount,
  openSheet,
  placeToken,
  postedBy,
  rigD6,
  setSetting,
  skillButton,
  updateDocument,
  weaponButton,
} from "./support/world.ts";

const SLUGS = ["bone-spear", "sling", "huge-rock", "war-club", "fishing-spear", "stone-knife"];

test("weapons and their special rules @v14", async ({ table }) => {
  const gm = await table.join();
  const player = await table.join("Player 1");
  const hunter = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const items = await giveItems(gm, hunter, SLUGS);
  await placeToken(gm, hunter);
  const { base, tokens } = await createCreature(gm, "Wolf");
  const [wolf] = tokens;
  const farWolf = await placeToken(gm, base, 12);
  const sheet = await openSheet(player, hunter);
  const strike = (slug, dice, options?) => attack(player, hunter, items[slug], wolf.actor, dice, options);
  const damageOn = (id) => card(gm, id).locator(".umbral-entry li").first();
  const problem = dialog(player).getByRole("alert");

  async function aim(slug, target = wolf) {
    await weaponButton(sheet, items[slug]).click();
    await dialogField(player, "targets").selectOption(target.actor);
  }

  async function roll(...dice) {
    await rigD6(player, ...dice);
    return postedBy(player, () => confirmDialog(player));
  }

  async function expectRefusal(cause) {
    const before = await messageCount(player);
    await dialog(player).locator("[type=submit]").click();
    await expect(problem).toContainText(cause);
    await dialog(player).getByRole("button", { name: "Cancel" }).click();
    await expect(dialog(player)).toHaveCount(0);
    expect(await messageCount(player)).toBe(before);
  }

  await test.step("a Brilliant deals the maximum, a Critical doubles the dice, and a miss deals nothing", async () => {
    const critical = await strike("bone-spear", [6, 6, 1, 2, 3, 4]);
    await expect(card(gm, critical).locator(".umbral-caption")).toHaveText("Damage, dice doubled: 4d6+1");
    await expect(damageOn(critical)).toHaveText("Takes 11 damage");
    const brilliant = await strike("bone-spear", [5, 6], { bonus: 2 });
    await expect(card(gm, brilliant).locator(".umbral-outcome")).toHaveText("Brilliant");
    await expect(damageOn(brilliant)).toHaveText("Takes 13 damage");
    const miss = await strike("bone-spear", [2, 4]);
    await expect(card(gm, miss).locator(".umbral-outcome")).toHaveText("Failure");
    await expect(card(gm, miss).locator(".umbral-roll, [data-action=apply]")).toHaveCount(0);
  });

  await test.step("ordinary stones cost a sling 1 damage, but never the last", async () => {
    await aim("sling");
    await dialog(player).getByLabel("Ordinary stones").check();
    await expect(dialog(player)).toContainText(/Damage on a hit: 1d6[-−]1/);
    await expect(damageOn(await roll(4, 4, 5))).toHaveText("Takes 4 damage");
    await expect(damageOn(await strike("sling", [4, 4, 1], { ordinaryAmmo: true }))).toHaveText("Takes 1 damage");
    await expect(damageOn(await strike("sling", [4, 4, 5]))).toHaveText("Takes 5 damage");
  });

  await test.step("only a Neanderthal lifts the huge rock", async () => {
    await aim("huge-rock");
    await expectRefusal("is only for the Neanderthal people");
    await updateDocument(player, hunter, { "system.people": "neanderthal" });
    await aim("huge-rock");
    await expect(damageOn(await roll(4, 4, 1, 2, 3))).toHaveText("Takes 6 damage");
  });

  await test.step("a taboo is shown before the roll, and even on a miss", async () => {
    await updateDocument(player, `${hunter}.Item.${items["war-club"]}`, { "system.taboo": "Never against kin." });
    await aim("war-club");
    await expect(dialog(player)).toContainText("Taboo: Never against kin.");
    await expect(card(player, await roll(2, 3))).toContainText("Taboo: Never against kin.");
  });

  await test.step("the fishing spear helps with fishing, and not with attacks", async () => {
    const id = await postedBy(player, () => skillButton(sheet, "fishing").click({ modifiers: ["Shift"] }));
    await expect(card(player, id).locator(".umbral-chips li")).toHaveText([/Fishing spear \+1/i]);
    const blow = await strike("fishing-spear", [3, 3]);
    await expect(card(player, blow).locator(".umbral-total")).toHaveText("6");
  });

  await test.step("a throw is measured between the tokens, and stops at the weapon's range", async () => {
    await aim("stone-knife", farWolf);
    await expect(dialogField(player, "mode")).toHaveValue("ranged");
    await expect(dialogField(player, "distance")).toHaveValue("12");
    await expect(dialog(player).getByRole("switch", { name: "Throwing" })).toBeChecked();
    await expect(problem).toContainText("reaches 10 m, and the target is 12 m away");
    await dialogField(player, "distance").fill("9,5 m");
    await expect(card(gm, await roll(4, 4, 2))).toContainText("Takes 2 damage");
  });

  await test.step("a thrown weapon is out of the hand until it is picked up", async () => {
    await aim("stone-knife");
    await expectRefusal("Stone knife was thrown");
    const id = await postedBy(player, () => deedButton(sheet, "gather").click());
    await expect(card(player, id)).toContainText("Picks up: Stone knife");
  });

  await test.step("a Catastrophe may break the weapon", async () => {
    await expect(card(player, await strike("stone-knife", [1, 1, 3]))).toContainText("Stone knife does not break.");
    const id = await strike("stone-knife", [1, 1, 2]);
    await expect(card(player, id)).toContainText("Stone knife breaks");
    await cardButton(player, id, "apply").click();
    await expect(card(player, id)).toContainText("Applied");
    await expect(cardButton(player, id, "undo")).toHaveCount(0);
    await expect(cardButton(gm, id, "undo")).toBeVisible();
    await aim("stone-knife");
    await expectRefusal("Stone knife is broken");
    await weaponButton(sheet, items["stone-knife"]).click({ modifiers: ["Shift"] });
    await expect(notifications(player).filter({ hasText: "Stone knife is broken" })).toBeVisible();
  });

  await test.step("the GM is warned, and may go ahead anyway", async () => {
    await weaponButton(await openSheet(gm, hunter), items["stone-knife"]).click();
    await expect(dialog(gm)).toContainText("Stone knife is broken");
    await rigD6(gm, 4, 4, 3);
    const id = await postedBy(gm, () => dialog(gm).getByRole("button", { name: "Go ahead anyway" }).click());
    await expect(card(player, id).locator(".umbral-total")).toHaveText(["8", "3"]);
  });

  await test.step("only a successful Crafting check repairs it", async () => {
    const repair = sheet.locator(".umbral-wielded [data-action=repairItem]");
    await repair.click();
    await expect(card(player, await roll(2, 3)).locator(".umbral-outcome")).toHaveText("Failure");
    await repair.click();
    await expect(card(player, await roll(4, 4))).toContainText("Stone knife is whole again");
    await expect(repair).toHaveCount(0);
  });

  await test.step("nothing breaks with breakage off", async () => {
    await setSetting(gm, "breakage", false);
    const id = await attack(gm, hunter, items["stone-knife"], wolf.actor, [1, 1]);
    await expect(card(gm, id).locator(".umbral-outcome")).toHaveText("Catastrophe");
    await expect(card(gm, id).locator(".umbral-roll, .umbral-entry")).toHaveCount(0);
    await setSetting(gm, "breakage", true);
  });
});
