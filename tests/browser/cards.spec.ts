import { chatMessage, notifications, selectors } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  attack,
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  createCreature,
  dialog,
  dialogField,
  expectPool,
  giveItems,
  openSheet,
  postedBy,
  rigD6,
  updateDocument,
  weaponButton,
} from "./support/world.ts";

const HOSTILE = '<img src=x onerror="globalThis.injected=true"> [[1d6]] Ñandú "el Rápido" {name} $&';

test("the GM mends an applied card", async ({ table }) => {
  const gm = await table.join();
  const hunter = await createCharacter(gm, "Aila");
  const { "bone-spear": spear } = await giveItems(gm, hunter, ["bone-spear"]);
  const [wolf, other] = (await createCreature(gm, "Wolf", { tokens: 2 })).tokens.map(({ actor }) => actor);
  await updateDocument(gm, other, { "system.protection": 2 });
  const id = await attack(gm, hunter, spear, wolf, [4, 5, 3, 5]);
  const outcome = card(gm, id).locator(".umbral-outcome");
  await cardButton(gm, id, "apply").click();
  await expectPool(gm, wolf, 15);

  async function amend(name, typed) {
    await cardButton(gm, id, "mend").click();
    await (name === "target" ? dialogField(gm, name).selectOption(typed) : dialogField(gm, name).fill(typed));
    await confirmDialog(gm);
  }

  await test.step("half, double, and back to what was rolled", async () => {
    await cardButton(gm, id, "half").click();
    await expectPool(gm, wolf, 19);
    await expect(card(gm, id)).toContainText("The GM halved the amount.");
    await cardButton(gm, id, "double").click();
    await expectPool(gm, wolf, 6);
    await expect(cardButton(gm, id, "double")).toHaveAttribute("aria-pressed", "true");
    await cardButton(gm, id, "double").click();
    await expectPool(gm, wolf, 15);
  });

  await test.step("a typed amount, but not a bad one", async () => {
    await cardButton(gm, id, "mend").click();
    await dialogField(gm, "amount").fill("-4");
    await gm.keyboard.press("Enter");
    await expect(dialog(gm).getByRole("alert")).toContainText("is too low");
    await dialogField(gm, "amount").fill("4");
    await confirmDialog(gm);
    await expectPool(gm, wolf, 20);
    await amend("amount", "");
    await expectPool(gm, wolf, 15);
  });

  await test.step("another target takes the same dice, less its own Protection", async () => {
    await amend("target", other);
    await expectPool(gm, other, 17);
    await expectPool(gm, wolf, 24);
    await expect(card(gm, id).locator(".umbral-total")).toHaveText(["9", "9"]);
  });

  await test.step("the UD shown follows the target, and a blank box stands for the rules' own", async () => {
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .addCondition("unconscious", { hours: 1 })
          .then(() => null),
      wolf,
    );
    await cardButton(gm, id, "mend").click();
    await expect(dialogField(gm, "ud")).toHaveValue("7");
    await dialogField(gm, "target").selectOption(wolf);
    await expect(dialogField(gm, "ud")).toHaveValue("3");
    await dialogField(gm, "target").selectOption(other);
    await expect(dialogField(gm, "ud")).toHaveValue("7");
    await confirmDialog(gm);
    await amend("ud", "3");
    await expect(outcome).toHaveText("Brilliant");
    await amend("ud", "");
    await expect(outcome).toHaveText("Success");
    await expectPool(gm, other, 17);
  });

  await test.step("a different UD grades the same dice again", async () => {
    await amend("ud", "3");
    await expect(outcome).toHaveText("Brilliant");
    await expectPool(gm, other, 13);
    await amend("ud", "10");
    await expect(outcome).toHaveText("Failure");
    await expectPool(gm, other, 24);
    await expect(card(gm, id).locator(".umbral-total")).toHaveText(["9"]);
    await expect(card(gm, id).locator(".umbral-entry")).toHaveCount(0);
  });
});

test("each viewer is shown their own card", async ({ table }) => {
  const gm = await table.join();
  const player = await table.join("Player 1", { lang: "es" });
  const bystander = await table.join("Player 2");
  const hunter = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const { "stone-knife": knife, bison } = await giveItems(gm, hunter, ["stone-knife", "bison"]);
  const [wolf] = (await createCreature(gm, "Wolf")).tokens;
  const sheet = await openSheet(player, hunter);
  const outcome = (page, id) => card(page, id).locator(".umbral-outcome");

  async function roll(visibility, dice) {
    await weaponButton(sheet, knife).click();
    await dialogField(player, "targets").selectOption(wolf.actor);
    await dialogField(player, "visibility").selectOption(visibility);
    await rigD6(player, ...dice);
    return postedBy(player, () => confirmDialog(player));
  }

  /** Core shows others that somebody rolled in private, so the message is there, and must say nothing. */
  async function expectSecret(page, id) {
    await expect(card(page, id)).toHaveText(page === player ? "Una tirada secreta." : "A secret roll.");
    await expect(chatMessage(page, id).locator("[data-outcome], .umbral-die, .umbral-card button")).toHaveCount(0);
  }

  await test.step("a public card is read by all, each in their own language", async () => {
    const id = await roll("public", [4, 4, 3]);
    await expect(outcome(player, id)).toHaveText("Éxito");
    await expect(card(player, id)).toContainText("Sufre daño");
    await expect(outcome(bystander, id)).toHaveText("Success");
    await expect(card(gm, id)).toContainText("Takes 3 damage");
  });

  await test.step("a roll for the GM is kept from other players", async () => {
    const id = await roll("gm", [4, 4, 3]);
    await expect(outcome(player, id)).toHaveText("Éxito");
    await expect(outcome(gm, id)).toHaveText("Success");
    await expectSecret(bystander, id);
  });

  await test.step("a roll for oneself is kept from everyone", async () => {
    const id = await roll("self", [4, 4, 3]);
    await expect(outcome(player, id)).toHaveText("Éxito");
    await expectSecret(gm, id);
    await expectSecret(bystander, id);
  });

  await test.step("a blind double 1 looks like any blind roll until it is revealed", async () => {
    const hit = await roll("blind", [4, 4, 3]);
    const id = await roll("blind", [1, 1, 1]);
    await expect(outcome(gm, id)).toHaveText("Catastrophe");
    await expect(card(gm, id)).toContainText("Stone knife breaks");
    for (const page of [player, bystander]) {
      await expectSecret(page, id);
      const content = (id) => chatMessage(page, id).locator(selectors.messageContent).innerHTML();
      expect(await content(id)).toBe(await content(hit));
    }
    await expect(sheet.locator("[data-action=repairItem]")).toHaveCount(0);
    await cardButton(gm, id, "reveal").click();
    await expect(outcome(player, id)).toHaveText("Catástrofe");
    await expect(outcome(bystander, id)).toHaveText("Catastrophe");
    await expectSecret(player, hit);
  });

  await test.step("names and notes stay text on dialogs and cards", async () => {
    await updateDocument(gm, wolf.actor.replace(/\.Actor\..*/, ""), { name: HOSTILE });
    await updateDocument(player, hunter, { name: HOSTILE });
    await updateDocument(player, `${hunter}.Item.${knife}`, { name: HOSTILE, "system.taboo": HOSTILE });
    await updateDocument(player, `${hunter}.Item.${bison}`, { name: HOSTILE, "system.fits": ["attack"] });
    await weaponButton(sheet, knife).click();
    await dialogField(player, "targets").selectOption({ label: HOSTILE });
    await expect(dialog(player).locator(selectors.windowTitle)).toHaveText(`${HOSTILE}: ${HOSTILE}`);
    await expect(dialog(player).getByRole("switch", { name: HOSTILE })).toBeChecked();
    await expect(dialog(player).locator(".umbral-note").last()).toContainText(HOSTILE);
    await rigD6(player, 2, 3, 4, 5);
    const id = await postedBy(player, () => confirmDialog(player));
    for (const page of [gm, player]) {
      for (const part of ["title", "targets", "chips", "note", "entry-head"])
        await expect(card(page, id).locator(`.umbral-${part}`)).toContainText(HOSTILE);
      await expect(page.locator(`img[src=x], ${selectors.inlineRoll}`)).toHaveCount(0);
      expect(await page.evaluate(() => globalThis.injected)).toBeUndefined();
    }
  });
});

test("a stale Apply and an Undo with time in its way both ask the GM first", async ({ table }) => {
  const gm = await table.join();
  const player = await table.join("Player 1");
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const burn = async () => {
    await rigD6(gm, 1, 2);
    return gm.evaluate(async (uuid) => (await fromUuidSync(uuid).sufferHazard("fire", { dialog: false })).id, aila);
  };
  const [first, second] = [await burn(), await burn()];
  await cardButton(player, first, "apply").click();
  await expectPool(gm, aila, 21);

  await test.step("the player is refused with the cause, and the GM goes on", async () => {
    const cause = "It is for round 1, and Aila is due round 2.";
    await cardButton(player, second, "apply").click();
    await expect(notifications(player).filter({ hasText: cause })).toBeVisible();
    await cardButton(gm, second, "apply").click();
    await expect(dialog(gm)).toContainText(cause);
    await expect(dialog(gm).locator("[type=submit]")).toHaveText("Apply anyway");
    await expectPool(gm, aila, 21);
    await confirmDialog(gm);
    await expectPool(gm, aila, 18);
  });

  await test.step("Undo names the later card of time, and takes it back too", async () => {
    const orok = await createCharacter(gm, "Orok");
    const blow = await gm.evaluate(async (uuid) => {
      const system = { members: [uuid], stores: { food: 20, water: 32 } };
      await Actor.implementation.create({ name: "Clan", type: "tribe", system });
      const pass = () => game.system.api.passTime({ actors: [fromUuidSync(uuid)], days: 1, doing: "rest" });
      const blow = await fromUuidSync(uuid).applyDamage(60);
      await pass();
      return blow.id;
    }, orok);
    await cardButton(gm, blow, "undo").click();
    await expect(dialog(gm)).toContainText("A later card is in the way");
    await confirmDialog(gm);
    await expectPool(gm, orok, 24);
    await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBe(0);
  });
});
