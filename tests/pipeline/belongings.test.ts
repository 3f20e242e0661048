// Nothing that is dragged is lost, doubled or silently ignored.
import { describe, expect, test } from "vitest";
import { createCharacter, createCreature, createTribe, openCamp, packedItem, placeToken } from "./support/index.ts";

const ochre = (more = {}) => ({ name: "Ochre", type: "gear", ...more });
const PAINT = { name: "War paint", transfer: true };

async function openScene(items: (string | object)[] = [], options = {}) {
  const camp = await openCamp({ items }, options);
  const { table, gm, aila, settled } = camp;
  const player = await table.join("Player 1");
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const clan = await createTribe(gm, "Clan", [aila], { owner: "Player 1" });
  await table.settle();
  const drop = async (client, item, to) => {
    const { dropItem } = await client.import("dialogs/handover-dialog.ts");
    await settled(dropItem(item.pack ? item : client.own(item), client.own(to)));
  };
  const packed = async (pack, slug) =>
    (await gm.game.packs.get(`umbral-2d6.${pack}`).getDocuments()).find(({ system }) => system.slug === slug);
  return { ...camp, player, orok, clan, drop, packed };
}

const carried = (actor) => actor.items.map(({ name, system }) => `${system.quantity} ${name}`).sort();
const first = (actor) => actor.items.contents[0];
const told = (client) => client.notifications.at(-1)?.text;

describe("a gift", () => {
  test.each([13, 14])("reaches another player's token on %i", async (generation) => {
    const { gm, player, aila, orok, table } = await openScene([ochre()], { generation });
    await placeToken(gm, orok);
    await table.settle();
    const data = { type: "Item", uuid: first(aila).uuid, x: 10, y: 10 };
    expect(player.Hooks.call("dropCanvasData", {}, data)).toBe(false);
    await table.settle();
    expect([carried(aila), carried(orok)]).toEqual([[], ["1 Ochre"]]);
    expect(told(player)).toBe("Orok receives Ochre.");
  });

  test("reaches the giver's tribe but no stranger, and nothing can be taken", async () => {
    const { gm, player, aila, orok, clan, drop, settled } = await openScene([ochre()]);
    const elder = await settled(createCharacter(gm, "Elder"));
    await drop(player, first(aila), elder);
    expect(told(player)).toContain("only to players");
    await settled(clan.update({ "system.members": [aila.uuid, elder.uuid] }));
    await drop(player, first(aila), elder);
    await drop(player, first(elder), orok);
    expect(told(player)).toBe("You do not own Elder.");
    expect([aila, elder, orok].map(carried)).toEqual([[], ["1 Ochre"], []]);
  });

  test("stays with its giver while no GM is online", async () => {
    const { table, gm, player, aila, orok, drop } = await openScene([ochre()]);
    await table.leave(gm);
    await drop(player, first(aila), orok);
    expect(told(player)).toContain("needs a GM");
    expect(carried(player.own(aila))).toEqual(["1 Ochre"]);
  });

  test("cannot harm: its effects arrive switched off", async () => {
    const { player, aila, orok, drop } = await openScene([ochre({ effects: [PAINT] })]);
    await drop(player, first(aila), orok);
    expect(first(orok).effects.map(({ name, disabled }) => [name, disabled])).toEqual([["War paint", true]]);
  });
});

test("a bite is copied, once, and a creature's spear is looted", async () => {
  const { gm, aila, clan, drop, packed } = await openScene();
  const bite = { name: "Bite", type: "weapon", system: { meleeSkill: "brawl", durability: null } };
  const wolf = await createCreature(gm, "Wolf", { items: [bite, "stone-spear"] });
  const cub = await createCreature(gm, "Cub");
  for (const to of [cub, cub]) await drop(gm, wolf.items.getName("Bite"), to);
  expect(told(gm)).toBe("Cub already has Bite.");
  await drop(gm, wolf.items.getName("Bite"), clan);
  await drop(gm, wolf.items.getName("Stone-tipped spear"), aila);
  expect([wolf, cub, clan, aila].map(carried)).toEqual([["1 Bite"], ["1 Bite"], [], ["1 Stone-tipped spear"]]);
  const eagle = await packed("traits-en", "eagle");
  for (const to of [cub, cub]) await drop(gm, eagle, to);
  expect(cub.items.size).toBe(2);
});

describe("stacking", () => {
  test("tells things apart by their effects and by modules' flags", async () => {
    const painted = ochre({ effects: [PAINT] });
    const { gm, aila, orok, drop } = await openScene([
      ochre(),
      painted,
      painted,
      ochre(),
      ochre({ flags: { world: { a: 1 } } }),
    ]);
    for (const item of aila.items.contents) await drop(gm, item, orok);
    expect(orok.items.map(({ system, effects }) => `${system.quantity} with ${effects.size}`).sort()).toEqual([
      "1 with 0",
      "2 with 0",
      "2 with 1",
    ]);
  });

  test("counts each of three quick drops from a compendium", async () => {
    const { gm, aila, drop, packed } = await openScene();
    const rope = await packed("gear-en", "rope");
    await Promise.all([1, 2, 3].map(() => drop(gm, rope, aila)));
    expect(carried(aila)).toEqual([`${3 * rope.system.quantity} ${rope.name}`]);
  });
});

test("a second breastplate arrives unworn, and would not add if it were worn", async () => {
  const { gm, player, aila, clan, drop, packed, settled } = await openScene(["bone-breastplate"]);
  const plate = await packed("clothing-en", "bone-breastplate");
  const rows = () => aila.items.map(({ system }) => [system.quantity, system.equipped]);
  await drop(gm, plate, clan);
  await drop(player, first(clan), aila);
  await drop(gm, plate, aila);
  expect(rows()).toEqual([
    [1, true],
    [2, false],
  ]);
  await settled(aila.items.contents[1].update({ name: "Rattler", "system.equipped": true }));
  const [{ protectionOf }, { stateOf }] = [
    await gm.import("rules/checks/defence.ts"),
    await gm.import("platform/gather.ts"),
  ];
  expect(protectionOf(stateOf(aila))).toBe(2);
});

test.each([1, 3])("a spear has its id again after a stay with a tribe that holds %i more", async (quantity) => {
  const { gm, player, aila, clan, drop, settled } = await openScene(["stone-spear", "stone-spear"]);
  const spare = packedItem("stone-spear");
  await settled(clan.createEmbeddedDocuments("Item", [{ ...spare, system: { ...spare.system, quantity } }]));
  const spear = first(aila);
  const card = await settled(player.api.useItem(spear.uuid, { dialog: false }));
  await drop(player, spear, clan);
  const { requestHandover } = await player.import("writer/later-jobs.ts");
  await settled(requestHandover({ item: clan.items.contents.at(-1).uuid, to: aila.uuid, quantity: 1, id: "back" }));
  expect([carried(aila), carried(clan)]).toEqual([
    ["1 Stone-tipped spear", "1 Stone-tipped spear"],
    [`${quantity} Stone-tipped spear`],
  ]);
  expect(aila.items.has(gm.own(card).system.item)).toBe(true);
  expect(await settled(player.api.useItem(spear.uuid, { dialog: false }))).not.toBeNull();
});

test.each([0, 2, 4])("the ready tribe finds its people when it is imported after %i of them", async (place) => {
  const { gm, settled } = await openCamp();
  const packs = ["en", "es"].map((lang) => gm.game.packs.get(`umbral-2d6.characters-${lang}`));
  const ready = await packs[0].getDocuments();
  const tribe = ready.find(({ type }) => type === "tribe");
  const order = ready.filter((one) => one !== tribe).toSpliced(place, 0, tribe);
  for (const [index, { id }] of order.entries())
    await settled(gm.game.actors.importFromCompendium(packs[index % 2], id));
  const { members } = gm.game.actors.find(({ type }) => type === "tribe").system;
  expect(members.map((uuid) => gm.fromUuidSync(uuid)?.name)).toEqual(
    tribe.system.members.map((uuid) => ready.find(({ id }) => uuid.endsWith(id)).name),
  );
});

test("twelve characters get twelve portraits, and a chosen one is kept", async () => {
  const { gm } = await openCamp();
  await gm.Actor.implementation.createDocuments([..."abcdefghijk"].map((name) => ({ name, type: "character" })));
  expect(new Set(gm.game.actors.map(({ img }) => img)).size).toBe(12);
  expect(gm.game.actors.filter(({ img, prototypeToken }) => prototypeToken.texture.src !== img)).toEqual([]);
  expect((await createCharacter(gm, "Nara", { img: "nara.webp" })).img).toBe("nara.webp");
});
