import { cardsOfStep, createCombat, expectStatuses, statusRow } from "./support/combat.ts";
import { closeWindow, nextTurn, sceneTool, selectToken, startCombat } from "./support/core.ts";
import { rigDice, unusedDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import { showTab, tabPage } from "./support/sheets.ts";
import {
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  deedButton,
  dialogField,
  dialogSummary,
  dialogTick,
  expectPool,
  openSheet,
  placeToken,
  postedBy,
  rollDialog,
} from "./support/world.ts";

const TUNIC = {
  name: "Tunic",
  type: "clothing",
  system: { equipped: true, flammable: true, protection: 1, locations: ["chest", "rightArm"] },
};

test("falls, fire and asphyxia @v13", async ({ table }) => {
  const gm = await table.join();
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1", items: [TUNIC] });
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const tokens = [await placeToken(gm, aila), await placeToken(gm, orok, 1)];
  const apply = (id) => cardButton(gm, id, "apply").click();

  await test.step("the token controls suggest a fall from the token's elevation", async () => {
    await gm.evaluate(
      async (id) => void (await game.scenes.active.tokens.get(id).update({ elevation: 20 })),
      tokens[0].id,
    );
    await selectToken(gm, tokens[0].id);
    await sceneTool(gm, "umbralHazard").click();
    await expect(dialogField(gm, "meters")).toHaveValue("20");
    await expect(dialogSummary(gm)).toHaveText("Aila, 20 m: 7d6");
  });

  await test.step("heights are read as people type them, or refused with the cause", async () => {
    for (const [typed, shown] of [
      ["3,5 m", /Aila, 3[.,]5 m: 2d4/],
      ["-2", /too low/],
      ["3001", /too high/],
      ["abc", /“abc” is not a number/],
    ] as const) {
      await dialogField(gm, "meters").fill(typed);
      await expect(dialogSummary(gm)).toContainText(shown);
    }
    await dialogField(gm, "meters").press("Enter");
    await dialogField(gm, "meters").fill("20");
    await dialogTick(gm, "targets", "Orok").click();
    await expect(dialogSummary(gm).locator("p")).toHaveText(["Aila, 20 m: 7d6", "Orok, 20 m: 7d6"]);
  });

  await test.step("two fall, clothes are no help, and it can be undone after a reload", async () => {
    const id = await rollDialog(gm, ...Array(7).fill(1), ...Array(7).fill(2));
    await apply(id);
    await expectPool(gm, aila, 17);
    await expectPool(gm, orok, 10);
    await expectStatuses(gm, aila, "prone");
    await table.reload(gm);
    await expect(card(gm, id).locator(".umbral-caption")).toHaveText(["Aila, 20 m: 7d6", "Orok, 20 m: 7d6"]);
    const rolls = await gm.evaluate(
      (id) => game.messages.get(id).rolls.map((roll) => `${roll.constructor.name} ${roll.total}`),
      id,
    );
    expect(rolls).toEqual(["HazardRoll 7", "HazardRoll 14"]);
    await cardButton(gm, id, "undo").click();
    for (const victim of [aila, orok]) {
      await expectPool(gm, victim, 24);
      await expectStatuses(gm, victim);
    }
  });

  let sheet = await openSheet(gm, aila);
  const chooseHazard = async (hazard) => {
    await showTab(sheet, "life");
    await deedButton(tabPage(sheet, "life"), "hazard").click();
    await dialogField(gm, "hazard").selectOption(hazard);
  };
  const act = (deed) => postedBy(gm, () => deedButton(tabPage(sheet, "state"), deed).click());

  await test.step("clothes take the first round of a fire", async () => {
    await chooseHazard("fire");
    await dialogTick(gm, "locations", "Head").click();
    await expect(dialogSummary(gm)).toHaveText("Aila, round 1: 2d6");
    await dialogTick(gm, "locations", "Head").click();
    await dialogTick(gm, "locations", "Right arm").click();
    await expect(dialogSummary(gm)).toContainText("which their clothes stop");
    await apply(await rollDialog(gm, 6, 6));
    await expectStatuses(gm, aila, "exposed");
    await expectPool(gm, aila, 24);
  });

  await test.step("in the second they catch fire, and burn on after she gets out", async () => {
    await showTab(sheet, "state");
    await rigDice(gm, [
      [6, 2],
      [6, 3],
      [3, 2],
    ]);
    await act("endTurn");
    await expectStatuses(gm, aila, "exposed", "burning");
    await expectPool(gm, aila, 17);
    await act("getClear");
    await expectStatuses(gm, aila, "burning");
    await showTab(sheet, "life");
    for (const [part, points] of Object.entries({ chest: "5/10", rightArm: "1/6", head: "8/8" }))
      await expect(tabPage(sheet, "life").locator(`[data-part=${part}]`)).toContainText(points);
    await showTab(sheet, "state");
    await statusRow(sheet, "burning").locator("[data-action=removeStatus]").click();
    await expectStatuses(gm, aila);
    await closeWindow(sheet);
  });

  await test.step("without air, the chance falls each round and a failure costs three pools", async () => {
    sheet = await openSheet(gm, orok);
    await chooseHazard("asphyxia");
    await expect(dialogSummary(gm)).toHaveText("Orok, round 1: 75% to hold out, or 1d4 damage");
    await rigDice(gm, [[100, 75]]);
    await apply(await postedBy(gm, () => confirmDialog(gm)));
    await showTab(sheet, "state");
    await expect(statusRow(sheet, "suffocating")).toContainText("round 2: 65%");
    await rigDice(gm, [
      [100, 66],
      [4, 4],
    ]);
    await act("endTurn");
    for (const [pool, value] of Object.entries({ stamina: 20, stun: 12, effort: 14 }))
      await expectPool(gm, orok, value, pool);
    await expect(statusRow(sheet, "suffocating")).toContainText("round 3: 55%");
    await act("gulp");
    await expect(statusRow(sheet, "suffocating")).toContainText("round 1: 75%");
  });

  await test.step("in combat it advances on the victim's turn alone", async () => {
    await createCombat(gm, [
      [tokens[0], [6, 6]],
      [tokens[1], [2, 3]],
    ]);
    await cardsOfStep(gm, () => startCombat(gm));
    await rigDice(gm, [
      [100, 99],
      [4, 4],
    ]);
    await cardsOfStep(gm, () => nextTurn(gm));
    expect(await unusedDice(gm)).toBe(2);
    await cardsOfStep(gm, () => nextTurn(gm));
    await expectPool(gm, orok, 4, "stun");
    await expect(statusRow(sheet, "suffocating")).toContainText("round 2: 65%");
  });

  await test.step("an empty Stun pool stuns, and safety ends the count", async () => {
    await rigDice(gm, [
      [100, 99],
      [4, 2],
    ]);
    await cardsOfStep(gm, () => nextTurn(gm));
    await cardsOfStep(gm, () => nextTurn(gm));
    await expectPool(gm, orok, 0, "stun");
    await expect(statusRow(sheet, "stunned")).toBeVisible();
    await act("surface");
    await expect(statusRow(sheet, "suffocating")).toHaveCount(0);
  });
});
