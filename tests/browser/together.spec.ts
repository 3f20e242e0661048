import { expectStatuses } from "./support/combat.ts";
import { sceneTool } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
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
  placeToken,
  rigD6,
  rollDialog,
} from "./support/world.ts";

test("the party lays an ambush, and tracks as a group with one helping another", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const skills = { tracking: { value: 1 }, stealth: { value: 2 } };
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1" });
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2", system: { skills } });
  await placeToken(gm, aila, 3);
  await placeToken(gm, orok, 4);
  const { tokens: wolves } = await createCreature(gm, "Wolf", { tokens: 2 });

  await test.step("the ambush comes with its sides ticked, and surprises every wolf", async () => {
    await sceneTool(gm, "umbralAmbush").click();
    await expect(dialog(gm).locator("[data-several=ambushers] label:has(:checked)")).toHaveText(["Aila", "Orok"]);
    await expect(dialogSummary(gm)).toContainText("Aila");
    const id = await rollDialog(gm, 5, 4, 2, 3);
    await expect(card(gm, id)).toContainText("The ambush works.");
    for (const wolf of wolves) await expectStatuses(gm, wolf.actor, "surprised");
  });

  await test.step("Orok's help carries Aila's roll, and hers carries the group", async () => {
    await sceneTool(gm, "umbralRequest").click();
    await dialogField(gm, "skill").selectOption("tracking");
    const id = await rollDialog(gm);
    await cardButton(gm, id, "answer").first().click();
    await expect(dialog(gm).locator("[data-several=helpers] label")).toHaveText(["Orok"]);
    await dialogTick(gm, "helpers", "Orok").click();
    await expect(dialog(gm).locator(".umbral-succeeds")).toHaveText("72.2%");
    await rigD6(gm, 2, 4);
    await confirmDialog(gm);
    await expect(card(gm, id)).toContainText("Orok helps");
    await expect(card(gm, id).locator("[data-verdict]")).toContainText("The group succeeds");
  });
});
