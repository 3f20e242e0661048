import { describe, expect, test } from "vitest";
import {
  causesOf,
  createCharacter,
  createCreature,
  GENERATIONS,
  giveItems,
  HOUR,
  openCamp,
  placeToken,
  statusesOf,
} from "./support/index.ts";

async function openClearing(options?) {
  const camp = await openCamp({}, options);
  const { gm, aila, settled } = camp;
  const scene = gm.game.scenes.active;
  const brun = await createCharacter(gm, "Brun", { owner: "Player 2" });
  const tokens = new Map([
    [aila, await placeToken(gm, aila)],
    [brun, await placeToken(gm, brun, { metres: 10 })],
  ]);
  const walk = (actor, metres: number) => settled(tokens.get(actor).update({ x: metres * scene.grid.size }));
  /** Two 1s fail whatever the bonus. */
  const roll = async (maker, targets = [maker]) => {
    const card = await maker.perform("fire", { dialog: false, bonus: 20, targets });
    return card.system.entries.length ? card : roll(maker, targets);
  };
  const light = async (maker = aila) => {
    const card = await roll(maker);
    await settled(card.applyChanges());
    return card;
  };
  const warm = () => [aila, brun].filter(({ statuses }) => statuses.has("warmed")).map(({ name }) => name);
  return { ...camp, scene, brun, tokens, walk, roll, light, warm };
}

describe("a fire on the map", () => {
  test("its warmth stays behind when a hunter goes on to another scene", async () => {
    const { gm, aila, light, warm, settled } = await openClearing();
    await light();
    const tokens = [{ name: "Aila", actorId: aila.id, actorLink: true }];
    const cave = await settled(gm.CONFIG.Scene.documentClass.create({ name: "Cave", tokens }));
    expect(warm()).toEqual(["Aila"]);
    await settled(cave.activate());
    expect(warm()).toEqual([]);
  });

  test.each(GENERATIONS)("on %s it shines, warms whoever comes and goes, and can be undone", async (generation) => {
    const { table, scene, aila, brun, walk, light, warm, settled } = await openClearing({ generation });
    await table.join("Assistant");
    const card = await light();
    expect(scene.lights.map(({ x, y, config }) => [x, y, config.dim])).toEqual([[50, 50, 10]]);
    await walk(brun, 3);
    expect(warm()).toEqual(["Aila"]);
    await walk(brun, 2);
    await walk(aila, 5);
    expect(warm()).toEqual(["Brun"]);
    await walk(aila, 1);
    expect(warm()).toEqual(["Aila", "Brun"]);
    expect(await settled(card.undoChanges())).toBe(true);
    expect([scene.lights.size, statusesOf(aila), statusesOf(brun)]).toEqual([0, [], []]);
  });

  test("of two fires, leaving one or putting it out leaves the other", async () => {
    const { scene, aila, brun, walk, light, warm, settled } = await openClearing();
    await light();
    await walk(aila, 6);
    await light();
    await walk(aila, 20);
    await walk(brun, 2);
    const out = await settled(brun.perform("putOut", { dialog: false }));
    expect([scene.lights.map(({ x }) => x), warm()]).toEqual([[650], []]);
    await settled(out.undoChanges());
    expect([scene.lights.size, warm()]).toEqual([2, ["Brun"]]);
    await walk(aila, 3);
    await light();
    await walk(brun, 1);
    expect(causesOf(brun, "warmed")).toHaveLength(2);
    await walk(brun, 0);
    expect(causesOf(brun, "warmed")).toHaveLength(1);
  });

  test("whoever leaves it by hand stays cold until their token moves", async () => {
    const { aila, brun, walk, light, warm, settled } = await openClearing();
    await light();
    await settled(aila.perform("leaveFire", { dialog: false }));
    await walk(brun, 9);
    expect(warm()).toEqual([]);
    await walk(aila, 1);
    expect(warm()).toEqual(["Aila"]);
  });

  test.each(["lives", "dies"])("it burns for 8 hours if its maker %s", async (fate) => {
    const { scene, aila, brun, walk, light, settled, tick } = await openClearing();
    await light();
    if (fate === "dies") await settled(aila.addCondition("dead"));
    await tick(4 * HOUR);
    await walk(brun, 1);
    expect([scene.lights.size, brun.statuses.has("warmed")]).toEqual([1, true]);
    await tick(4 * HOUR);
    expect([scene.lights.size, brun.statuses.has("warmed")]).toEqual([0, false]);
  });

  test("it goes out when its maker is deleted", async () => {
    const { scene, aila, brun, walk, roll, settled } = await openClearing();
    await walk(brun, 1);
    await settled((await roll(aila, [aila, brun])).applyChanges());
    expect(statusesOf(brun)).toEqual(["warmed"]);
    await settled(aila.delete());
    expect([scene.lights.size, statusesOf(brun)]).toEqual([0, []]);
  });

  test("a player's card still applies after she has walked on, and the fire is where she lit it", async () => {
    const { table, scene, aila, brun, walk, roll, warm, settled } = await openClearing();
    const player = await table.join("Player 1");
    await walk(brun, 1);
    const card = await settled(roll(player.own(aila), [player.own(aila), player.own(brun)]));
    await walk(aila, 8);
    expect(await settled(card.applyChanges())).toBe(true);
    expect([scene.lights.map(({ x }) => x), warm()]).toEqual([[50], ["Brun"]]);
  });

  test("somebody with no token lights one that has no place", async () => {
    const { gm, scene, light } = await openClearing();
    const yaga = await createCharacter(gm, "Yaga");
    await light(yaga);
    expect([scene.lights.size, statusesOf(yaga)]).toEqual([0, ["warmed"]]);
  });
});

test("a held torch lights its token, which gets its own light back however the torch goes", async () => {
  const { gm, aila, tokens, settled } = await openClearing();
  const wolf = await placeToken(gm, await createCreature(gm, "Wolf"));
  for (const token of [tokens.get(aila), wolf]) {
    await token.update({ light: { dim: 1, color: "#0000ff" } });
    const own = token.toObject().light;
    const [torch] = await giveItems(gm, token.actor, ["torch"]);
    const current = () => token.actor.items.get(torch.id);
    for (const lose of [{ held: false }, { quantity: 0 }, undefined]) {
      await settled(current().update({ system: { held: true, quantity: 2 } }));
      expect(token.light).toMatchObject({ dim: 6, bright: 3 });
      await settled(lose ? current().update({ system: lose }) : current().delete());
      expect(token.toObject().light).toEqual(own);
    }
  }
});

test.each(GENERATIONS)("on %s the hunt's scenes come in once, however often a GM asks", async (generation) => {
  const { table, gm, settled } = await openCamp({}, { generation });
  const player = await table.join("Player 1");
  await settled(player.api.bringInHunt());
  expect([gm.game.scenes.size, player.notifications.map(({ level }) => level)]).toEqual([1, ["error"]]);
  await settled(Promise.all([gm.api.bringInHunt(), gm.api.bringInHunt()]));
  await settled(gm.api.bringInHunt());
  const [, ford, cave] = gm.game.scenes.contents;
  expect([gm.game.scenes.size, gm.game.actors.size, ford.active]).toEqual([3, 3, true]);
  expect([ford, cave].map(({ tokens }) => tokens.map(({ actor, hidden }) => [actor.name, hidden]))).toEqual([
    [["Cave hyena", false]],
    [["Cave lion", true]],
  ]);
  expect(cave.regions.map(({ behaviors }) => behaviors.contents[0].system.meters)).toEqual([6, 3]);
  expect((generation === 14 ? ford.levels.contents[0] : ford).background.src).toMatch(/scenes\/ford\.svg$/);
});
