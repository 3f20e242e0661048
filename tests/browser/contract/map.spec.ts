// What the system assumes of scenes, regions and the tracker, one assertion each. It uses no rule of the game.
import { onFoundry } from "../support/core.ts";
import { expect, test } from "../support/fixtures.ts";
import { cornerOf, dragToken, holdToken, mapToken, rulerColors } from "../support/map.ts";
import { createCharacter, placeToken } from "../support/world.ts";
import { assume } from "./assume.ts";

/** Puts listeners in the place of the handlers of the system's first type of behaviour. */
function listenToRegions() {
  const [type] = Object.keys(game.system.documentTypes.RegionBehavior);
  const heard = [];
  const note = async ({ name, user }) => void heard.push(`${name} by ${user.name}`);
  CONFIG.RegionBehavior.dataModels[type].events = { tokenEnter: note, tokenExit: note };
  globalThis.probe = { type, heard };
}

async function scenesAndRegions(tokenId) {
  const scene = game.scenes.active;
  const token = scene.tokens.get(tokenId);
  const after = async (write) => {
    await write();
    // Core finds a token's regions in a write of its own, which has landed once a later one has.
    await scene.setFlag("world", "probe", foundry.utils.randomID());
    return probe.heard.splice(0).map((line) => line.split(" ")[0]);
  };
  const square = (x) => [{ type: "rectangle", x, y: 0, width: 100, height: 100 }];
  const data = { name: "Probe", shapes: square(300), elevation: { top: 2 }, behaviors: [{ type: probe.type }] };
  const [region] = await scene.createEmbeddedDocuments("Region", [data]);
  const [behavior] = region.behaviors;
  const [enter, exit] = [["tokenEnter"], ["tokenExit"]];
  const measure = (to) => scene.grid.measurePath([{ x: 50, y: 50, elevation: 0 }, to]).distance;
  const [light] = await scene.createEmbeddedDocuments("AmbientLight", [{ x: 50, y: 50, config: { dim: 6 } }]);
  const twin = { name: "Twin", x: 300, y: 0 };
  const v14 = game.release.generation >= 14;
  const old = await Scene.implementation.create({ name: "Old", background: { src: "icons/svg/cave.svg" } });
  return {
    "a scene's grid measures with no canvas": [measure({ x: 450, y: 50, elevation: 0 }), 4],
    "and counts height": [measure({ x: 50, y: 50, elevation: 3 }), 3],
    "its diagonals are the manifest's": [scene.grid.diagonals, game.system.grid.diagonals ?? 0],
    "moving in is entering": [await after(() => token.update({ x: 300 })), enter],
    "a region and a token know each other": [
      [region.tokens.has(token), token.regions.has(region)],
      [true, true],
    ],
    "rising above a region is leaving": [await after(() => token.update({ elevation: 3 })), exit],
    "a boundary that takes a token in is entering": [await after(() => region.update({ "elevation.top": 5 })), enter],
    "disabling a behaviour is leaving": [await after(() => behavior.update({ disabled: true })), exit],
    "enabling it is entering": [await after(() => behavior.update({ disabled: false })), enter],
    "being created inside is entering": [await after(() => scene.createEmbeddedDocuments("Token", [twin])), enter],
    "being deleted inside is leaving": [await after(() => scene.tokens.getName("Twin").delete()), exit],
    "deleting the region is leaving": [await after(() => region.delete()), exit],
    "a light keeps its reach in its config": [light.config.dim, 6],
    "a token has a light of the same shape": [(await token.update({ "light.dim": 4 })).light.dim, 4],
    "14 loses a background given in the shape of 13": [
      (v14 ? old.levels.contents[0] : old).background.src,
      v14 ? null : "icons/svg/cave.svg",
    ],
    "on 14 a token's Level says where its floor is": [v14 ? scene.levels.get(token.level).elevation.base : 0, 0],
  };
}

async function tracker() {
  const combat = await Combat.implementation.create({ active: true });
  const fighters = ["A", "B", "C", "D"].map((name, index) => ({ name, initiative: 9 - index, defeated: name === "B" }));
  await combat.createEmbeddedDocuments("Combatant", fighters);
  const acting = async (step) => (await step, combat.combatant.name);
  const { settings } = combat;
  const skipping = (skipDefeated) =>
    Object.defineProperty(combat, "settings", { value: { ...settings, skipDefeated }, configurable: true });
  skipping(false);
  await combat.startCombat();
  const unskipped = await acting(combat.nextTurn());
  await combat.previousTurn();
  skipping(true);
  const findings = {
    "the defeated keep their turn without Skip Defeated": [unskipped, "B"],
    "Skip Defeated is read from the combat's settings, and passes over them": [await acting(combat.nextTurn()), "C"],
    "removing an earlier fighter moves nobody's turn": [await acting(combat.combatants.getName("A").delete()), "C"],
    "removing the one who acts passes the turn on": [await acting(combat.combatant.delete()), "D"],
  };

  return findings;
}

test("scenes, regions, the ruler and the tracker", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const token = await placeToken(gm, await createCharacter(gm, "Probe", { owner: "Player 1" }));
  for (const page of [gm, player]) await page.evaluate(listenToRegions);
  await assume(gm, scenesAndRegions, token.id);
  const heard = () => player.evaluate(() => probe.heard);
  await expect
    .poll(heard, "handlers run on every client, and are told who did it")
    .toContain("tokenExit by Gamemaster");
  await assume(gm, tracker);

  await test.step("core takes Space from a button outside a form, unless it has data-keyboard-focus", async () => {
    const pressOn = async (attribute) => {
      await gm.evaluate((attribute) => {
        document.body.insertAdjacentHTML("beforeend", `<button ${attribute} style="position: fixed"></button>`);
        const button = document.body.lastElementChild as HTMLElement;
        button.addEventListener("click", () => (probe.clicked = attribute));
        button.focus();
      }, attribute);
      await gm.keyboard.press("Space");
    };
    const state = () => gm.evaluate(() => [game.paused, probe.clicked]);
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    await pressOn("data-plain");
    await expect.poll(state).toEqual([true, undefined]);
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    await pressOn("data-keyboard-focus");
    await expect.poll(state).toEqual([false, "data-keyboard-focus"]);
  });

  await test.step("an owner's drag asks the ruler's class for the style of each square", async (step) => {
    step.skip(onFoundry, "This needs Foundry's canvas.");
    await player.evaluate(() => {
      CONFIG.Token.rulerClass = class extends foundry.canvas.placeables.tokens.TokenRuler {
        _getGridHighlightStyle = ({ measurement }) => ({ color: measurement.cost });
      };
    });
    await holdToken(player, token, { x: 300, y: 200 });
    expect(await rulerColors(player)).toEqual(["#000001", "#000002"]);
    await player.keyboard.press("Escape");
    await player.mouse.up();
    await dragToken(player, token, { x: 500, y: 400 });
    await expect.poll(() => cornerOf(gm, token)).toEqual({ x: 500, y: 400 });
  });

  await test.step("a player can target another's token, but not drag it", async (step) => {
    step.skip(onFoundry, "This needs Foundry's canvas.");
    const other = await placeToken(gm, await createCharacter(gm, "Other"), 8);
    await holdToken(player, other, { x: 800, y: 300 });
    expect(await rulerColors(player)).toEqual([]);
    await player.mouse.up();
    await mapToken(player, other).locator(".frame").click({ button: "right", force: true });
    expect(await player.evaluate(() => [...game.user.targets].map(({ id }) => id))).toEqual([other.id]);
  });
});
