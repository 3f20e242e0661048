import { applyDamage, expectStatuses } from "./support/combat.ts";
import { closeWindow, dragTo, sceneTool, selectToken, tokenCard } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { placeWindow } from "./support/sheets.ts";
import { entryFor } from "./support/time.ts";
import {
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  createCreature,
  dialog,
  dialogField,
  dialogSummary,
  dialogTick,
  expectPool,
  messageCount,
  openSheet,
  placeToken,
  postedBy,
  readPool,
  rigD6,
  rollDialog,
} from "./support/world.ts";

const LINKS = `<p>[[/check courage 9]] [[/check notice 11 hidden]]{Look around} [[/damage 1d6+2]] [[/fall 3,5]]</p>
<p>[[/condition prone]] [[/condition blinded]] [[/check juggling]]</p>`;

test("a GM asks for checks, and a journal's links roll, hurt and drag", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const token = await placeToken(gm, aila);
  const { tokens: wolves } = await createCreature(gm, "Wolf", { tokens: 2 });
  const askOf = (page, id, actor) => card(page, id).locator(`[data-ask="${actor}"]`);

  async function askParty(skill, ud, hidden) {
    await sceneTool(gm, "umbralRequest").click();
    await expect(dialog(gm).locator("[data-several=targets] label:has(:checked)")).toHaveText(["Aila", "Orok"]);
    await dialogField(gm, "skill").selectOption(skill);
    await dialogField(gm, "hidden").setChecked(hidden);
    await dialogField(gm, "ud").fill(ud);
    return rollDialog(gm);
  }

  await test.step("one card collects the party's rolls, and a failure of Courage has its consequence", async () => {
    const id = await askParty("courage", "9", false);
    const messages = await messageCount(gm);
    await expect(card(player, id)).toContainText("The UD is 9.");
    await expect(cardButton(player, id, "answer")).toHaveText(["Roll for Aila"]);
    await cardButton(player, id, "answer").click();
    await expect(dialog(player).locator(".umbral-succeeds")).toHaveText("27.8%");
    await rigD6(player, 5, 4);
    await confirmDialog(player);
    await expect(askOf(gm, id, aila).locator("[data-outcome]")).toHaveText("Success");
    await rigD6(gm, 5, 3);
    await askOf(gm, id, orok)
      .getByRole("button")
      .click({ modifiers: ["Shift"] });
    await expect(askOf(player, id, orok).locator("[data-outcome]")).toHaveText("Failure");
    await expect(entryFor(gm, id, "Orok")).toContainText("Terrified");
    await cardButton(gm, id, "apply").click();
    await expectStatuses(gm, orok, "terrified");
    await expectStatuses(gm, aila);
    expect(await messageCount(gm)).toBe(messages);
    await cardButton(gm, id, "undo").click();
    await expectStatuses(gm, orok);
  });

  await test.step("a hidden UD shows a player neither itself nor the odds", async () => {
    const id = await askParty("notice", "11", true);
    await cardButton(player, id, "answer").click();
    await expect(dialogSummary(player)).toContainText("vs UD ?");
    await expect(dialog(player)).not.toContainText(/11|%/);
    await dialog(player).locator("[data-action=cancel]").click();
    await rigD6(gm, 5, 4, 2, 3);
    await cardButton(gm, id, "answerAll").click();
    await expect(card(gm, id).locator(".umbral-ud")).toHaveText(["vs UD 11", "vs UD 11"]);
    await expect(card(player, id).locator(".umbral-total")).toHaveCount(2);
    await expect(card(player, id)).not.toContainText("11");
  });

  const journal = await gm.evaluate(async (content) => {
    const pages = [{ name: "The ford", type: "text", text: { content } }];
    return (await JournalEntry.implementation.create({ name: "Hunt", pages, ownership: { default: 2 } })).uuid;
  }, LINKS);
  await player.waitForFunction((uuid) => !!fromUuidSync(uuid), journal);
  const notes = await openSheet(gm, journal);
  await placeWindow(notes, { left: 70, top: 220, width: 420, height: 300 });
  const link = (name, window = notes) => window.getByRole("button", { name });

  await test.step("a player's click rolls the check, and a wrong link says what is wrong", async () => {
    const window = await openSheet(player, journal);
    await expect(window.locator(".umbral-broken")).toContainText("“juggling” is not something");
    await link("Courage (UD 9)", window).click();
    await expect(card(player, await rollDialog(player, 5, 5))).toContainText("vs UD 9");
    await link("Look around", window).click();
    await expect(dialogSummary(player)).toContainText("vs UD ?");
    const id = await rollDialog(player, 2, 3);
    await expect(card(gm, id)).toContainText("vs UD 11");
    await expect(card(player, id)).not.toContainText("11");
  });

  await test.step("a GM's click asks, hurts or drops the selected token", async () => {
    const full = await readPool(gm, aila);
    await selectToken(gm, token.id);
    const follow = (name) => postedBy(gm, () => link(name).click({ modifiers: ["Shift"] }));
    await expect(card(gm, await follow("Courage (UD 9)")).locator("[data-ask] b")).toHaveText(["Aila"]);
    await rigD6(gm, 3);
    await cardButton(gm, await follow("1d6+2"), "apply").click();
    await expectPool(gm, aila, full - 5);
    await expect(card(gm, await follow("3.5 m"))).toContainText("2d4");
  });

  await test.step("a condition is dragged onto one wolf's token, and onto a sheet", async () => {
    await dragTo(link("Prone"), tokenCard(gm, wolves[1].id));
    await expectStatuses(gm, wolves[1].actor, "prone");
    await expectStatuses(gm, wolves[0].actor);
    const sheet = await openSheet(gm, orok);
    await placeWindow(sheet, { left: 500, top: 180, width: 620 });
    await dragTo(link("Blinded"), sheet.locator(".umbral-badges"));
    await expectStatuses(gm, orok, "blinded");
    await closeWindow(notes);
    await dragTo(sheet.locator(".umbral-strip [data-status=blinded] img"), tokenCard(gm, wolves[0].id));
    await expectStatuses(gm, wolves[0].actor, "blinded");
  });

  await test.step("a condition's link asks who suffers it, and the tribe's buttons tick only who is meant", async () => {
    await closeWindow(await openSheet(gm, orok));
    await gm.evaluate(() => canvas.tokens.releaseAll());
    const window = await openSheet(gm, journal);
    await link("Prone", window).click();
    await expect(dialog(gm)).toContainText("Who suffers it?");
    await dialog(gm).locator("[data-action=cancel]").click();
    await closeWindow(window);

    await applyDamage(gm, orok, 99);
    const tribe = await openSheet(
      gm,
      await createCharacter(gm, "Clan", { type: "tribe", system: { members: [aila, orok] } }),
    );
    for (const [deed, names] of [
      ["hazard", []],
      ["request", ["Aila"]],
    ] as const) {
      await tribe.locator(`[data-action=callFor][data-deed=${deed}]`).click();
      await expect(dialogTick(gm, "targets", "Aila")).toBeVisible();
      await expect(dialog(gm).locator("[data-several=targets] label:has(:checked)")).toHaveText([...names]);
      await dialog(gm).locator("[data-action=cancel]").click();
    }
  });
});
