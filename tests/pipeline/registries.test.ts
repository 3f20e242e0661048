import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createCharacter, GENERATIONS, openTable } from "./support/index.ts";

const WINTER = "tests/modules/long-winter";

/** The row under a paragraph of "Adding to the game", without its id: the reader may have added it already. */
function recipe(lead: string) {
  const [, rest] = readFileSync("docs/architecture.md", "utf8").split(`**${lead}**`);
  const [, code] = /```ts\n([^]*?)```/.exec(rest);
  expect(Object.keys(new Function(`return {${code}}`)())).toHaveLength(1);
  return `Object.values({${code}})[0]`;
}

/** A module whose `init` listener is this code. */
function moduleOf(code: string) {
  const folder = mkdtempSync(join(tmpdir(), "umbral-module-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "module.json"), JSON.stringify({ id: "trial", esmodules: ["main.js"] }));
  writeFileSync(join(folder, "main.js"), `Hooks.once("init", () => { ${code} });`);
  return folder;
}

async function seated(module: string, generation: 13 | 14 = 14) {
  const table = await openTable({ modules: [module], generation });
  const gm = await table.join();
  const aila = await createCharacter(gm, "Aila");
  const { readLink } = await gm.import("rules/catalogue/links.ts");
  const follow = (command: string, words: string) => {
    const { deed, input } = readLink(command, words);
    return aila.perform(deed, { ...input, dialog: false });
  };
  return { table, gm, aila, follow };
}

test("the recipe for a condition is one row, and works from its link", async () => {
  const { aila, follow } = await seated(moduleOf(`CONFIG.UMBRAL.statuses.trial = ${recipe("A condition")};`));
  await follow("condition", "trial");
  const udOf = async (skill) => (await aila.rollCheck({ skill, dialog: false })).rolls[0].ud;
  expect([[...aila.statuses], await udOf("ropes"), await udOf("lore")]).toEqual([["trial"], 9, 7]);
});

test("the recipe for a hazard is one row, and works from its link", async () => {
  const { table, aila, follow } = await seated(moduleOf(`CONFIG.UMBRAL.hazards.trial = ${recipe("A hazard")};`));
  table.dice.script(1, 2, 6);
  await (await follow("trial", "3")).applyChanges();
  expect(aila.system.stamina.value).toBe(15);
});

test("a hazard can leave a status whose id is no plain word, and its own label is shown", async () => {
  const { table, gm, aila } = await seated(
    moduleOf(`
      CONFIG.UMBRAL.statuses["up-to-the-neck-in-mud"] = { label: "TRIAL.Missing", forbids: ["run"] };
      const field = { name: "size", type: "number" };
      CONFIG.UMBRAL.hazards.bog = { label: "Peat bog", field, dice: ({ size }) => size + "d4", inflicts: "up-to-the-neck-in-mud" };`),
  );
  table.dice.script(4, 1);
  const card = await aila.sufferHazard("bog", { size: 2, dialog: false });
  await card.applyChanges();
  expect([aila.system.stamina.value, [...aila.statuses]]).toEqual([19, ["up-to-the-neck-in-mud"]]);
  expect((await gm.read(card)).words).toMatch(/Peat bog.*Up to the neck in mud/s);
});

test.each(GENERATIONS)("on %i, traits and effects reach a module's skill", async (generation) => {
  const { table, aila } = await seated(WINTER, generation);
  await aila.createEmbeddedDocuments("Item", [
    { name: "Otter", type: "trait", system: { kind: "strength", fits: ["skill.swimming"] } },
  ]);
  const key = "system.modifiers.swimming.bonus";
  const changes =
    generation === 13
      ? { changes: [{ key, mode: 2, value: "4" }] }
      : { system: { changes: [{ key, type: "add", value: 4 }] } };
  await aila.createEmbeddedDocuments("ActiveEffect", [{ name: "Float", ...changes }]);
  table.dice.script(1, 2, 3);
  expect((await aila.rollCheck({ skill: "swimming", dialog: false })).rolls[0].total).toBe(10);
});

test("with its module off, a condition's cards draw, and play goes on", async () => {
  const { table, gm, aila } = await seated(WINTER);
  const given = await aila.addCondition("frostbitten", { turns: 3 });
  table.dice.script(5, 6);
  const thawed = await aila.perform("thaw", { dialog: false });
  await aila.addCondition("frostbitten");
  await table.setModules([]);
  expect((await gm.read(given)).words).toContain("Frostbitten");
  expect((await gm.read(thawed)).words).toContain("Thaw");
  await gm.own(aila).applyDamage(3);
  expect(gm.own(aila).system.stamina.value).toBe(21);
});

test("with its module off, a skill that an item or an open card names is +0, with no characteristic", async () => {
  const { table, gm, aila } = await seated(WINTER);
  const bran = await createCharacter(gm, "Bran", { owner: "Player 2" });
  await table.join("Player 2");
  for (const swimmer of [aila, bran])
    await swimmer.update({ "system.skills.swimming.value": 3, "system.characteristics.strength.value": 18 });
  const [power] = await aila.createEmbeddedDocuments("Item", [
    { name: "Otter's gift", type: "power", system: { check: { skill: "swimming" } } },
  ]);
  table.dice.script(4, 4);
  const race = await aila.rollOpposed({ skill: "swimming", target: bran, dialog: false });
  await table.setModules([]);

  table.dice.script(2, 3);
  expect(await gm.own(race).answer(gm.own(bran), { dialog: false })).toBe(true);
  expect(gm.own(race).rolls.map(({ total }) => total)).toEqual([13, 5]);
  expect((await gm.read(race)).words).toContain("Swimming");

  table.dice.script(3, 4);
  const used = await gm.own(aila).items.get(power.id).use({ dialog: false });
  expect(used.rolls[0].total).toBe(7);
});
