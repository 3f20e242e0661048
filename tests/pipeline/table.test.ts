// The headless table itself, which other tests take on trust.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createCharacter, createCreature, GENERATIONS, openTable, placeToken, storedWorld } from "./support/index.ts";

async function seated(options = {}) {
  const table = await openTable(options);
  const [gm, player] = [await table.join(), await table.join("Player 1")];
  const iria = await createCharacter(gm, "Iria", { owner: "Player 1", items: ["stone-knife"] });
  await table.settle();
  return { table, gm, player, iria };
}

test("each client has its own globals and modules, even when one user joins twice", async () => {
  const { table, gm, iria } = await seated();
  const twin = await table.join();
  const [own, again, other] = await Promise.all([gm, gm, twin].map((client) => client.import("api.ts")));
  expect([own.api === gm.api, again === own, other.api === gm.api]).toEqual([true, true, false]);
  await twin.own(iria).applyDamage(3);
  await table.settle();
  expect(iria.system.stamina.value).toBe(21);
});

test("a fault counts even when it is caught, and the server still refuses what a player may not do", async () => {
  const { table, gm, player } = await seated();
  expect(() => gm.CONFIG.Unheard).toThrow("not modelled");
  expect(() => table.assertNoErrors()).toThrow("CONFIG.Unheard");
  await expect(createCreature(player, "Bear")).rejects.toThrow("lacks permission");
  expect(() => table.assertNoErrors()).toThrow("Player 1");
});

test("a stalled GM keeps a player waiting, until it resumes or the request runs out of time", async () => {
  const { table, gm, player, iria } = await seated();
  table.stall(gm);
  const hurting = player.own(iria).applyDamage(3);
  await table.settle();
  expect(player.own(iria).system.stamina.value).toBe(24);
  await table.resume(gm);
  const card = await hurting;
  expect(player.own(iria).system.stamina.value).toBe(21);

  table.stall(gm);
  expect(await card.undoChanges()).toBe(false);
  expect(player.notifications.at(-1).text).toBe(player.game.i18n.localize("UMBRAL.Refusal.NoAnswer"));
});

test("a cut lets the earlier writes through, and writes are counted", async () => {
  const { table, gm, player, iria } = await seated();
  const before = table.writes;
  const cut = table.cutBefore(gm, 3);
  for (const name of ["One", "Two", "Three", "Four"]) void iria.update({ name });
  await cut;
  await table.settle();
  expect([player.own(iria).name, table.writes.count - before.count]).toEqual(["Two", 2]);
  expect(table.writes.bytes).toBeGreaterThan(before.bytes);
});

test("a reset leaves no cut or held message for the next history", async () => {
  const { table, gm, player, iria } = await seated();
  const start = table.snapshot();
  void table.cutBefore(gm, 2);
  table.stall(player);
  await iria.update({ name: "Before" });
  await table.reset(start);
  await table.settle();
  expect(player.own(iria).name).toBe("Iria");
  void iria.update({ name: "After" });
  await table.settle();
  expect([gm.closed, player.own(iria).name]).toEqual([false, "After"]);
});

test("after a reset, the same seed plays the same history", async () => {
  const { table, gm, player, iria } = await seated();
  const { actor: wolf } = await placeToken(gm, await createCreature(gm, "Wolf"));
  await table.settle();
  const start = table.snapshot();
  const play = async (seed: number) => {
    await table.reset(start);
    expect([table.snapshot(), player.game.messages.size, wolf.system.stamina.value]).toEqual([start, 1, 24]);
    table.dice.seed(seed);
    for (let blow = 0; blow < 5; blow++) await (await iria.rollUnarmed({ dialog: false, target: wolf })).applyChanges();
    await table.settle();
    return player.game.messages.map(({ id, rolls }) => [id, rolls.map(({ total }) => total)]);
  };
  const first = await play(7);
  expect(await play(8)).not.toEqual(first);
  expect(await play(7)).toEqual(first);
});

test("a module loads before init with its strings and flag scope, and can be switched off", async () => {
  const folder = mkdtempSync(join(tmpdir(), "umbral-module-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    "module.json": JSON.stringify({ id: "moss", esmodules: ["moss.js"], languages: [{ lang: "en", path: "en.json" }] }),
    "en.json": JSON.stringify({ "MOSS.Name": "Moss" }),
    "moss.js": 'Hooks.once("init", () => { CONFIG.MOSS = { afterSystem: !!game.system.api }; });',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { table, gm, iria } = await seated({ modules: [folder] });
  expect([gm.CONFIG.MOSS.afterSystem, gm.game.modules.get("moss").active, gm.game.i18n.localize("MOSS.Name")]).toEqual([
    true,
    true,
    "Moss",
  ]);
  await iria.setFlag("moss", "damp", true);
  await table.setModules([]);
  expect([gm.game.modules.size, gm.own(iria).flags.moss]).toEqual([0, { damp: true }]);
});

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("a stored world opens with all its actors and cards", async () => {
    const world = storedWorld(1, generation);
    const { Actor, ChatMessage } = JSON.parse(world).documents;
    const gm = await (await openTable({ generation, world })).join();
    expect(gm.game.actors.map(({ name }) => name)).toEqual(Actor.map(({ name }) => name));
    expect(gm.game.messages.map(({ id }) => id)).toEqual(ChatMessage.map(({ _id }) => _id));
  });
});
