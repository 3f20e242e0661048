import { describe, expect, test } from "vitest";
import {
  causesOf,
  createCreature,
  createTribe,
  GENERATIONS,
  openCamp,
  placeToken,
  stamina,
  startCombat,
  statusesOf,
} from "./support/index.ts";

const TORCH = { hazard: "fire", size: "torch" };
const BONFIRE = { hazard: "fire", size: "bonfire" };
const WATER = { hazard: "water" };
const HARDY = { system: { characteristics: { constitution: { value: 18 } } } };

/** Aila stands on square 0 of a row, along which regions are drawn. */
async function openMap(options = {}) {
  const camp = await openCamp(HARDY, options);
  const { gm, aila, settled, cards } = camp;
  const scene = gm.game.scenes.active;
  const { size } = scene.grid;
  const token = await settled(placeToken(gm, aila));
  const draw = async (system: object, first: number, last: number) => {
    const shapes = [{ type: "rectangle", x: first * size, y: 0, width: (last - first + 1) * size, height: size }];
    const data = { name: "Danger", shapes, behaviors: [{ type: "hazard", system }] };
    return (await settled<object[]>(scene.createEmbeddedDocuments("Region", [data])))[0];
  };
  const move = (square: number, who = token, client = gm) => settled(client.own(who).update({ x: square * size }));
  const entries = () => cards().filter(({ system }) => system.deed === "hazard");
  const fires = () => causesOf(gm.own(aila), "exposed").map(({ formula }) => formula);
  return { ...camp, scene, size, token, draw, move, entries, fires };
}

describe.each(GENERATIONS)("on %i", (generation) => {
  test("two fires and a GM's own are three causes, and leaving one ends no other", async () => {
    const { table, gm, aila, token, draw, move, entries, fires, settled } = await openMap({ generation });
    await table.join("Assistant");
    await table.join();
    const player = await table.join("Player 1");
    await draw(TORCH, 2, 4);
    await draw(BONFIRE, 4, 6);
    const full = stamina(aila);
    table.dice.script(2, 1, 1, 1);
    await move(2, token, player);
    await move(3, token, player);
    expect([fires(), entries().length, stamina(aila)]).toEqual([["1d6/2"], 1, full - 1]);
    await move(4, token, player);
    expect([fires(), entries().length, stamina(aila)]).toEqual([["1d6/2", "2d6"], 2, full - 3]);
    await settled((await gm.own(aila).sufferHazard("fire", { size: 1, dialog: false })).applyChanges());
    expect(causesOf(gm.own(aila), "exposed").map(({ count }) => count)).toEqual([3, 3, 3]);
    await move(5, token, player);
    expect(fires()).toEqual(["2d6", "1d6"]);
    await move(9, token, player);
    expect(fires()).toEqual(["1d6"]);
  });

  test("distances are the ruler's, between the nearest squares", async () => {
    const { gm, aila, size } = await openMap({ generation });
    const { metresBetween } = await gm.import("platform/distances.ts");
    const beast = await placeToken(gm, await createCreature(gm, "Mammoth"), { width: 3, height: 3 });
    for (const [x, y, elevation, metres] of [
      [8, 8, 0, 8],
      [1, -1, 0, 1],
      [-3, -3, 0, 1],
      [-7, 1, 0, 5],
      [2, 0, 6, 6],
    ]) {
      await beast.update({ x: x * size, y: y * size, elevation });
      expect([metresBetween(aila, beast.actor), metresBetween(beast.actor, aila)]).toEqual([metres, metres]);
    }
    beast.parent.grid.measurePath = () => {
      throw new Error("No ruler");
    };
    expect(metresBetween(aila, beast.actor)).toBe(6);
  });
});

test("someone who stands on an upper Level is offered no fall", async () => {
  const { gm, aila, scene, token } = await openMap();
  const { elevationOf } = await gm.import("platform/distances.ts");
  const [ledge] = await scene.createEmbeddedDocuments("Level", [{ name: "Ledge", elevation: { bottom: 10, top: 20 } }]);
  await token.update({ level: ledge.id, elevation: 10 });
  expect(elevationOf(aila)).toBe(0);
  await token.update({ elevation: 13 });
  expect(elevationOf(aila)).toBe(3);
  expect((await gm.import("platform/generation.ts")).isOnThisLevel(token)).toBe(false);
});

test("a turn in two fires burns once, in the worse, but not the turn that entered them", async () => {
  const { table, gm, aila, token, draw, move, settled } = await openMap();
  await draw(TORCH, 2, 4);
  await draw(BONFIRE, 4, 6);
  const combat = await settled(startCombat(gm, [token]));
  const full = stamina(aila);
  table.dice.script(2, 1, 1);
  await move(2);
  await move(4);
  await settled(combat.nextTurn());
  expect(stamina(aila)).toBe(full - 3);
  table.dice.script(2, 2);
  await settled(combat.nextTurn());
  expect(stamina(aila)).toBe(full - 7);
});

test("a breath held in one pool is still held in the next", async () => {
  const { aila, draw, move } = await openMap();
  await draw(WATER, 2, 3);
  await draw(WATER, 4, 5);
  await move(3);
  await move(4);
  expect(causesOf(aila, "suffocating")).toMatchObject([{ count: 2 }]);
});

test("a token that runs straight through is burnt on the way", async () => {
  const { table, aila, token, size, draw, entries, fires } = await openMap();
  await draw(BONFIRE, 2, 3);
  const full = stamina(aila);
  table.dice.script(1, 2);
  await Promise.all([2, 5].map((square) => token.update({ x: square * size })));
  await table.settle();
  expect([entries().length, stamina(aila), fires()]).toEqual([1, full - 3, []]);
});

test.each(["undo", "way out"])("after an %s nothing begins again until the token comes back", async (how) => {
  const { table, gm, aila, draw, move, entries, fires, settled } = await openMap();
  await draw(TORCH, 2, 4);
  await move(2);
  await settled(how === "undo" ? entries()[0].undoChanges() : gm.api.perform(aila.uuid, "getClear", { dialog: false }));
  await move(3);
  await table.reload(gm);
  expect([fires(), entries().length]).toEqual([[], 1]);
  await move(0);
  await move(2);
  expect([fires(), entries().length]).toEqual([["1d6/2"], 2]);
});

test("undoing an entry after leaving gives back the Stamina, and undoing a way out relights nothing", async () => {
  const { gm, aila, draw, move, entries, fires, settled } = await openMap();
  await draw(BONFIRE, 2, 4);
  const full = stamina(aila);
  await move(2);
  const escape = await settled(gm.api.perform(aila.uuid, "getClear", { dialog: false }));
  await move(0);
  await settled(escape.undoChanges());
  expect(fires()).toEqual([]);
  await settled(entries()[0].undoChanges());
  expect([fires(), stamina(aila)]).toEqual([[], full]);
});

test("where ticks wait so does a region, and a late Apply leaves nobody in it", async () => {
  const { gm, aila, draw, move, entries, fires, settled } = await openMap();
  await gm.game.settings.set("umbral-2d6", "ticksWait", true);
  await draw(BONFIRE, 2, 4);
  const full = stamina(aila);
  await move(2);
  expect([fires(), stamina(aila)]).toEqual([[], full]);
  await move(0);
  await settled(entries()[0].applyChanges());
  expect([fires(), stamina(aila)]).toEqual([[], full - entries()[0].rolls[0].total]);
});

test.each([
  ["the token is deleted", ({ token }) => token.delete()],
  ["the region is deleted", ({ region }) => region.delete()],
  ["the region is moved", ({ region }) => region.update({ shapes: [] })],
  ["the behaviour is deleted", ({ behavior }) => behavior.delete()],
  ["the behaviour is disabled", ({ behavior }) => behavior.update({ disabled: true })],
  ["the fire becomes water", ({ behavior }) => behavior.update({ system: WATER })],
  ["the scene is deleted", ({ scene }) => scene.delete()],
])("the fire ends when %s", async (_what, act) => {
  const { scene, token, draw, move, fires, settled } = await openMap();
  const region = await draw(TORCH, 2, 4);
  await move(2);
  expect(fires()).toHaveLength(1);
  await settled(act({ scene, token, region, behavior: region.behaviors.contents[0] }));
  expect(fires()).toEqual([]);
});

test("a token left behind on another scene harms nobody, and nobody falls twice", async () => {
  const { gm, aila, scene, draw, move, entries, settled } = await openMap();
  await draw(WATER, 2, 4);
  await draw({ hazard: "drop", meters: 3 }, 2, 4);
  await move(2);
  expect(statusesOf(aila)).toEqual(["prone", "suffocating"]);
  const tokens = [{ name: "Aila", actorId: aila.id, actorLink: true }];
  const cave = await gm.CONFIG.Scene.documentClass.create({ name: "Cave", tokens });
  await settled(cave.activate());
  expect(statusesOf(aila)).toEqual(["prone"]);
  await settled(scene.activate());
  expect(entries().map(({ system }) => system.params.hazard)).toEqual(["asphyxia", "fall", "asphyxia"]);
});

test("a hidden beast's card is whispered, and the dead, a tribe and a blank behaviour get none", async () => {
  const { gm, aila, draw, move, entries, settled } = await openMap();
  await draw(WATER, 2, 4);
  await draw({}, 0, 4);
  const wolf = await createCreature(gm, "Wolf");
  const [hidden, dead] = [await placeToken(gm, wolf, { hidden: true }), await placeToken(gm, wolf)];
  await settled(dead.actor.update({ "system.stamina.value": -50 }));
  for (const token of [hidden, dead, await placeToken(gm, await createTribe(gm, "Clan", [aila]))]) await move(2, token);
  expect(entries().map(({ system, whisper }) => [system.actor, whisper.length > 0])).toEqual([
    [hidden.actor.uuid, true],
  ]);
  expect([statusesOf(hidden.actor), statusesOf(wolf)]).toEqual([["suffocating"], []]);
});

test("moves made with no GM online are dealt with when one comes", async () => {
  const { table, gm, token, draw, move, entries, fires } = await openMap();
  await draw(TORCH, 2, 3);
  await draw(BONFIRE, 5, 6);
  const player = await table.join("Player 1");
  await move(2);
  await table.leave(gm);
  await move(5, token, player);
  await table.reload(gm);
  expect([fires(), entries().length]).toEqual([["2d6"], 2]);
});

test("wherever the GM's page closes, an entry lands once", async () => {
  const { table, gm, aila, token, draw, move, entries, fires } = await openMap();
  await draw(TORCH, 2, 3);
  const player = await table.join("Player 1");
  for (let write = 1, cut = true; cut; write++) {
    const before = stamina(gm.own(aila));
    table.dice.script(1, 1);
    table.cutBefore(gm, write);
    await move(2, token, player);
    cut = gm.closed;
    await table.reload(gm);
    expect([fires(), entries().length, stamina(gm.own(aila))]).toEqual([["1d6/2"], write, before - 1]);
    await move(0, token, player);
  }
});

test("the ruler's colours follow the pace that conditions leave, and keep a foe's secret", async () => {
  const { table, gm, aila, token, settled } = await openMap();
  const { paceColour, PACE_COLOURS } = await gm.import("map/ruler.ts");
  const { walk, run } = aila.system.movement;
  const paces = () =>
    [walk, run, run + 1].map((cost) =>
      Object.keys(PACE_COLOURS).find((key) => PACE_COLOURS[key] === paceColour(token, cost)),
    );
  expect(paces()).toEqual(["walk", "run", "tooFar"]);
  await settled(aila.addCondition("immobilized"));
  expect(paces()).toEqual(["tooFar", "tooFar", "tooFar"]);
  const stranger = await table.join("Player 2");
  expect((await stranger.import("map/ruler.ts")).paceColour(stranger.own(token), 1)).toBeUndefined();
});

test("a failure on the map is told to the GM once, and stops nothing", async () => {
  const { table, gm } = await openMap();
  table.allowErrors("Cracked");
  const { safely } = await gm.import("map/safely.ts");
  const crack = () => {
    throw new Error("Cracked");
  };
  expect([safely("ruler", crack), await safely("ruler", async () => crack())]).toEqual([undefined, undefined]);
  expect(gm.notifications.map(({ text }) => text)).toEqual([expect.stringContaining("(ruler)")]);
});

test.each([
  [13, false],
  [14, true],
])("the Self-check's map area passes on %i, with ticksWait %s", async (generation, ticksWait) => {
  const { gm, settled } = await openCamp({}, { generation });
  await gm.game.settings.set("umbral-2d6", "ticksWait", ticksWait);
  const [{ runAreas }, { map }] = [await gm.import("self-check/run.ts"), await gm.import("self-check/areas/map.ts")];
  const results = await settled<{ problems: string[] }[]>(runAreas({ map }));
  expect(results.map(({ problems }) => problems)).toEqual(Object.keys(map).map(() => []));
});
