import type { Page } from "@playwright/test";
import { notifications, selectors, targetToken } from "./support/core.ts";
import { rigDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import { createCharacter, createCreature, setSetting } from "./support/world.ts";

const snapshot = (page: Page) =>
  page.evaluate(() =>
    ["actors", "items", "messages", "macros", "journal", "scenes", "combats", "users"].flatMap((name) =>
      // The writer keeps its last finished batch on its User until the next one replaces it.
      game[name].map((document) => ({ ...document.toObject(), ...(name === "users" && { flags: null }) })),
    ),
  );

/** Each check's first throw shows this face on both dice, since a check may not count on luck. */
async function openEachCheckWith(page: Page, face: number) {
  await rigDice(page, [[6, face]]);
  await page.evaluate(() => {
    const draw = riggedDice.queue.pop();
    Hooks.on("createActor", () => void (riggedDice.queue = [draw, draw]));
  });
}

const selfCheck = (page: Page) => page.evaluate(() => game.system.api.selfCheck());

test("the self-check reports on a world and leaves it as it was", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const dialog = gm.locator(selectors.dialog);
  const namesake = await createCharacter(gm, "Self-check scratch", { owner: "Player 1" });
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).applyDamage(2)), namesake);
  const [wolf] = (await createCreature(gm, "Wolf")).tokens;
  await targetToken(gm, wolf.id);
  await gm.evaluate(async (tokenId) => {
    const { id } = game.scenes.active;
    const combatants = [{ tokenId, sceneId: id }];
    await (await Combat.implementation.create({ scene: id, active: true, combatants })).startCombat();
  }, wolf.id);
  await gm.waitForFunction(() => game.combat.flags["umbral-2d6"].walked.round === 1);
  await createCharacter(gm, "Clan", { type: "tribe", system: { members: [namesake], stores: { food: 3, water: 3 } } });
  const before = await snapshot(gm);
  await gm.evaluate(() => {
    globalThis.clockMoves = [];
    Hooks.on("updateWorldTime", (_now, seconds) => void clockMoves.push(seconds));
  });

  async function expectNothingLeft() {
    await dialog.locator("[data-action=ok]").click();
    await expect(gm.locator(`.umbral-sheet, ${selectors.dialog}`)).toHaveCount(0);
    expect(await snapshot(gm)).toEqual(before);
    expect(await gm.evaluate(() => clockMoves)).toEqual([]);
  }

  await test.step("the pack's macro passes, and shows its report in a dialog and on the console", async () => {
    await player.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("createChatMessage", (message) => void heard.push(message.isContentVisible && message.system.deed));
    });
    await openEachCheckWith(gm, 1);
    const logged = [];
    gm.on("console", (message) => logged.push(message.text()));
    await gm.evaluate(async () => {
      const macros = await game.packs.get("umbral-2d6.macros-en").getDocuments();
      await macros.find(({ command }) => command.includes("selfCheck")).execute();
    });
    const box = dialog.locator("textarea");
    const report = await box.inputValue();
    expect(report).not.toContain("FAIL");
    const areas =
      "core windows sheets rolls cards effects conditions contests combat powers hazards time tribe land family advancement activities hearth requests links handover packs";
    for (const area of areas.split(" ")) expect(report).toContain(`\nPASS ${area}: `);
    expect(report).toContain(`System: umbral-2d6 ${await gm.evaluate(() => game.system.version)}\n`);
    expect(report).toContain(`Foundry: ${table.generation}.`);
    expect(report).toMatch(/^Language: en\nActive modules: \S/m);
    await expect(dialog).toContainText(`All ${report.match(/^PASS /gm).length} checks passed.`);
    await expect(box).toBeEnabled();
    await expect(box).not.toBeEditable();
    expect(logged).toContain(report);
    await expectNothingLeft();
    await expect(notifications(gm, "error")).toHaveCount(0);
    expect(new Set(await player.evaluate(() => heard))).toEqual(new Set([false]));
  });

  await test.step("a failure is reported as text, and the rest still runs and cleans up", async (step) => {
    step.skip(table.generation === 13, "Reporting is the same in both generations.");
    // The other checks must pass in a world that waits for Apply, too.
    await setSetting(gm, "ticksWait", true);
    await openEachCheckWith(gm, 6);
    const problem = "</textarea><img src=x> Undo is broken";
    await gm.evaluate((problem) => {
      const { prototype } = ChatMessage.implementation;
      const { undoChanges } = prototype;
      prototype.undoChanges = async function () {
        if (this.system.deed === "damage") throw new Error(problem);
        return undoChanges.call(this);
      };
    }, problem);
    const { passed, failed, report } = await selfCheck(gm);
    await setSetting(gm, "ticksWait", false);
    expect(report.match(/^FAIL .*/gm)).toEqual([`FAIL cards: undoing a hit keeps a later one (${problem})`]);
    expect([passed, failed]).toEqual([report.match(/^PASS /gm).length, 1]);
    expect(report).toContain("PASS packs: ");
    await expect(dialog.locator("textarea")).toHaveValue(report);
    await expect(dialog).toContainText("Checks that failed: 1.");
    await expectNothingLeft();
  });

  await test.step("a player is told that it is for a GM", async () => {
    expect(await selfCheck(player)).toBeNull();
    await expect(notifications(player, "error")).toContainText("Only a GM can do that.");
    expect(await snapshot(gm)).toEqual(before);
  });
});
