import { addCondition, advanceClock, applyDamage, expectStatuses, statusRow } from "./support/combat.ts";
import { editTokenBar, lastMessage, notifications, toggleStatusOnHud, tokenIcons } from "./support/core.ts";
import { rigDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, field, poolBox, showTab, tabPage } from "./support/sheets.ts";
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
  expectPool,
  giveItems,
  openSheet,
  placeToken,
  postedBy,
  rollDialog,
  skillButton,
} from "./support/world.ts";

const HOUR = 3600;

/** A player with their hunter's sheet open at its State tab, and a GM. */
async function arrange(table, gmOptions = {}) {
  const [gm, player] = await Promise.all([table.join("Gamemaster", gmOptions), table.join("Player 1")]);
  const hunter = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const token = await placeToken(gm, hunter);
  const sheet = await openSheet(player, hunter);
  await showTab(sheet, "state");
  return {
    gm,
    player,
    hunter,
    token,
    sheet,
    row: (status) => statusRow(sheet, status),
    has: (...statuses) => expectStatuses(player, hunter, ...statuses),
    begin: (deed) => deedButton(tabPage(sheet, "state"), deed).first().click(),
    remove: (status) => statusRow(sheet, status).locator("[data-action=removeStatus]").click(),
  };
}

test("conditions on the token and the sheet", async ({ table }) => {
  const { gm, player, hunter, token, sheet, row, has, begin, remove } = await arrange(table, { lang: "es" });
  const toggle = (status) => toggleStatusOnHud(gm, token.id, status);
  const badge = (name) => sheet.locator(`[data-badge=${name}] dd`);
  const gmSheet = async () => openSheet(gm, hunter);

  await test.step("a HUD toggle brings its defaults and an icon, named in each viewer's language", async () => {
    await toggle("poisoned");
    await expect(row("poisoned")).toContainText("Added by hand · common poison");
    await expect(row("poisoned").locator(".umbral-offer")).toHaveText(["Fight the poison", "Antidote", "Treat poison"]);
    await expect(tokenIcons(player, token.id)).toHaveAttribute("alt", "Poisoned");
    await expect(tokenIcons(gm, token.id)).toHaveAttribute("alt", "Envenenado");
  });

  await test.step("outside combat a click steps a turn", async () => {
    await rigDice(player, [[3, 2]]);
    const id = await postedBy(player, () => begin("endTurn"));
    await expectPool(gm, hunter, 22);
    await expect(card(player, id).locator(".umbral-caption")).toHaveText("Poisoned: 1d3");
    await expect(card(gm, id).locator(".umbral-caption")).toHaveText("Envenenado: 1d3");
    await toggle("poisoned");
    await expect(tokenIcons(player, token.id)).toHaveCount(0);
  });

  await test.step("a penalty is named in Defence, movement, the dialog and the card", async () => {
    await addCondition(gm, hunter, "drunk");
    await expect(badge("defence")).toHaveText("5");
    await expect(badge("movement")).toHaveText("5 / 0 m");
    await expect(sheet.locator("[data-tab=state] .umbral-working")).toContainText(
      /Defence 5:.*Drunk.*Movement 5 \/ 0 m: Drunk/s,
    );
    await showTab(sheet, "action");
    await skillButton(sheet, "fishing").click();
    await expect(dialog(player).getByRole("switch", { name: "Drunk +2 UD" })).toBeChecked();
    await expect(dialog(player).locator(".umbral-succeeds")).toHaveText("27.8%");
    const id = await rollDialog(player, 4, 4);
    await expect(card(player, id).locator(".umbral-chips li")).toHaveText(["Drunk +2 UD"]);
    await expect(card(player, id).locator(".umbral-outcome")).toHaveText("Failure");
  });

  await test.step("what is forbidden is refused with the reason, and a GM may go ahead", async () => {
    await skillButton(sheet, "concentration").click({ modifiers: ["Shift"] });
    await expect(notifications(player, "error")).toHaveText(/Aila cannot concentrate: Drunk\./);
    await skillButton(await gmSheet(), "concentration").click();
    await expect(dialog(gm).locator(".umbral-problem")).toContainText("Borracho");
    await expect(card(player, await rollDialog(gm, 5, 5)).locator(".umbral-outcome")).toHaveText("Success");
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), hunter);
    await showTab(sheet, "state");
    await begin("sleepItOff");
    await has();
  });

  await test.step("confused and then drugged: still confused when the drug ends, and disoriented once", async () => {
    await addCondition(gm, hunter, "confused");
    await addCondition(gm, hunter, "drugged");
    await expect(row("drugged")).toContainText(/Includes: .*Confused/);
    await expect(row("disoriented")).toContainText(/Comes with: .*Drugged/);
    await expect(row("disoriented").getByRole("button")).toHaveText(["Walk on"]);
    await showTab(sheet, "action");
    await skillButton(sheet, "orientation").click();
    const id = await rollDialog(player, 4, 4);
    await showTab(sheet, "state");
    await expect(card(player, id).locator(".umbral-chips li", { hasText: "Disoriented" })).toHaveText([
      "Disoriented +2 UD",
    ]);
    await remove("drugged");
    await has("confused", "disoriented");
    await remove("confused");
    await has();
  });

  await test.step("tiredness and exhaustion follow Effort typed on the sheet", async () => {
    await enter(poolBox(sheet, "effort"), "5");
    await has("tired");
    await toggle("tired");
    await expect(notifications(gm, "warning")).toContainText("Cansado");
    await enter(poolBox(sheet, "effort"), "-8");
    await has("exhausted", "unconscious", "prone");
    await enter(poolBox(sheet, "effort"), "15");
    await has("prone");
    await begin("stand");
    await has();
  });

  await test.step("unconsciousness follows what is left when an earlier hit is undone", async () => {
    const first = await applyDamage(gm, hunter, 10);
    await applyDamage(gm, hunter, 13);
    await expect(row("unconscious")).toContainText("No Stamina left");
    await cardButton(gm, first, "undo").click();
    await expectPool(player, hunter, 9);
    await has();
  });

  await test.step("death follows the token's bar, and the GM's full recovery ends it all", async () => {
    await editTokenBar(gm, token.id, "-30");
    await expectPool(player, hunter, -21);
    await has("dead", "unconscious", "prone");
    await expect(deedButton(sheet, "recover")).toHaveCount(0);
    await showTab(await gmSheet(), "state");
    await deedButton(await gmSheet(), "recover").click();
    await expectPool(player, hunter, 24);
    await has();
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), hunter);
  });

  await test.step("a condition that arrives while a player types disturbs nothing", async () => {
    await showTab(sheet, "story");
    await field(sheet, "system.age").fill("3");
    await addCondition(gm, hunter, "stressed");
    await expect(sheet.locator(".umbral-strip")).toContainText("Stressed");
    await player.keyboard.type("4");
    await expect(field(sheet, "system.age")).toBeFocused();
    await expect(field(sheet, "system.age")).toHaveValue("34");
    await player.keyboard.press("Tab");
    await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.age, hunter)).toBe(34);
  });

  await test.step("core's special statuses still work", async () => {
    const special = await gm.evaluate(() => CONFIG.specialStatusEffects);
    expect(special).toMatchObject({ DEFEATED: "dead", BLIND: "blinded" });
    expect(await gm.evaluate(() => CONFIG.statusEffects.map(({ id }) => id))).toEqual(
      expect.arrayContaining(Object.values(special)),
    );
    await toggle(special.INVISIBLE);
    await has("stressed", "invisible");
    await expect(tokenIcons(player, token.id)).toHaveCount(2);
  });
});

test("ways into and out of conditions @v14", async ({ table }) => {
  const { gm, player, hunter, row, has, begin, remove } = await arrange(table);

  async function roll(deed, ...dice) {
    await begin(deed);
    return rollDialog(player, ...dice);
  }

  await test.step("fear terrifies, a failed rally turns it into hysteria, and damage ends that", async () => {
    await roll("fear", 2, 3);
    await expect(row("terrified")).toContainText("Gave way to fear");
    await rigDice(player, [
      [6, 2],
      [6, 3],
      [10, 7],
    ]);
    await roll("rally");
    await has("hysterical");
    await expect(row("hysterical")).toContainText("After being Terrified · 4 turns to go");
    await applyDamage(gm, hunter, 1);
    await has();
  });

  await test.step("the third drink needs a check", async () => {
    for (let drinks = 1; drinks < 3; drinks++) {
      const id = await postedBy(player, () => begin("drink"));
      await expect(card(player, id).locator("[data-standing=applied]")).toContainText("One more drink");
    }
    await roll("drink", 2, 3);
    await expect(row("drunk")).toContainText("Too much to drink");
    await remove("drunk");
    await has();
  });

  await test.step("bolas trap, a Catastrophe tightens them, and the knots can be undone", async () => {
    const [{ actor: raider }] = (await createCreature(gm, "Raider")).tokens;
    const { bolas } = await giveItems(gm, raider, ["bolas"]);
    await cardButton(gm, await attack(gm, raider, bolas, hunter, [4, 4, 1]), "apply").click();
    await expect(row("trapped")).toContainText("Entangled by a weapon");
    await roll("breakFree", 1, 1);
    await has("immobilized");
    await expect(row("immobilized")).toContainText("UD 7 to slip the bonds");
    await roll("untie", 4, 4);
    await has();
  });

  await test.step("damage interrupts a task, which can be begun again and finished", async () => {
    await begin("concentrate");
    await dialogField(player, "task").fill("<b>Aim</b>");
    await confirmDialog(player);
    await expect(row("concentrating")).toContainText("<b>Aim</b> · 0 of 2 turns done");
    await begin("endTurn");
    await expect(row("concentrating")).toContainText("1 of 2 turns done");
    await applyDamage(gm, hunter, 1);
    await has("interrupted");
    await begin("resume");
    await expect(row("concentrating")).toContainText("<b>Aim</b> · 0 of 2 turns done");
    await begin("endTurn");
    await expect(row("concentrating")).toContainText("1 of 2 turns done");
    await begin("endTurn");
    await expect(lastMessage(player)).toContainText("Finished: <b>Aim</b>.");
    await has();
  });

  await test.step("a sleepwalker gives three words, and the GM picks for the dream", async () => {
    await addCondition(gm, hunter, "asleep");
    await roll("stir", 1, 1, 3, 4);
    await expect(row("sleepwalking")).toContainText("15 min to go");
    await begin("dreamWords");
    for (const [index, word] of ["river", "ñandú", "ash"].entries())
      await dialogField(player, `word${index + 1}`).fill(word);
    const words = await rollDialog(player);
    await expect(card(player, words)).toContainText("river, ñandú, ash");
    await expect(deedButton(card(player, words), "dream")).toHaveCount(0);
    await deedButton(card(gm, words), "dream").click();
    await dialog(gm).getByLabel("ash").check();
    const dream = await rollDialog(gm, 6);
    await expect(card(player, dream)).toContainText(/They dream of: river, ash\.\s*They walk out/);
    await expect(card(player, dream)).toContainText("Applied");
  });

  await test.step("durations follow the world clock", async () => {
    await advanceClock(gm, 600);
    await expect(row("sleepwalking")).toContainText("5 min to go");
    await advanceClock(gm, 300);
    await has("confused", "disoriented");
    await remove("confused");
    await has();
    await rigDice(player, [[10, 5]]);
    await begin("knockout");
    await expect(row("unconscious")).toContainText("Knocked out · 10 hr to go");
    await advanceClock(gm, 9 * HOUR);
    await expect(row("unconscious")).toContainText("1 hr to go");
    const id = await postedBy(gm, () => advanceClock(gm, HOUR));
    await expect(card(player, id)).toContainText("Ends: Unconscious");
    await has("prone");
  });
});
