import { describe, expect, test } from "vitest";
import { causesOf, createCreature, giveItems, openCamp, placeToken, stamina, statusesOf } from "./support/index.ts";

const NOW = { dialog: false };
const THROW = { ...NOW, mode: "ranged" };
const [HIT, MISS, CRITICAL] = [
  [4, 5],
  [1, 2],
  [6, 6],
];

/** Aila has a 2d6 spear, and the boar has Constitution 10 and Stamina 40. */
async function openHunt(items = ["stone-spear"]) {
  const camp = await openCamp({ items });
  const boar = await createCreature(camp.gm, "Boar", { system: { stamina: { value: 40, max: 40 } } });
  const player = await camp.table.join("Player 1");
  const [spear] = camp.aila.items.contents;
  const attack = (faces: number[], options = {}, client = camp.gm) => {
    camp.table.dice.script(...faces);
    return camp.settled(client.own(spear).rollAttack({ ...NOW, target: client.own(boar), ...options }));
  };
  /** What a dialog would start from. */
  const dialog = async (options = {}, actor = camp.aila) => {
    const { intentOf, prepareIntent } = await camp.gm.import("deeds/intent.ts");
    return prepareIntent(intentOf("attack", actor, { item: actor.items.contents[0].id, target: boar, ...options }));
  };
  return { ...camp, boar, player, spear, attack, dialog };
}

describe("a heavy blow", () => {
  test("stuns by what it really takes, through Half, Double, a typed amount and Undo", async () => {
    const { boar, attack } = await openHunt();
    const card = await attack([...HIT, 5, 5]);
    await card.applyChanges();
    expect([stamina(boar), statusesOf(boar)]).toEqual([30, ["stunned"]]);
    for (const [amount, statuses] of [
      ["half", []],
      ["double", ["stunned"]],
      [9, []],
      [10, ["stunned"]],
    ]) {
      await card.mend({ amount });
      expect(statusesOf(boar), String(amount)).toEqual(statuses);
    }
    await card.undoChanges();
    expect([stamina(boar), statusesOf(boar)]).toEqual([40, []]);
  });

  test("confuses for 1d3 turns on a Critical, where a light Critical or bare damage does nothing", async () => {
    const { table, boar, attack } = await openHunt();
    await (await attack([...CRITICAL, 2, 2, 2, 3])).applyChanges();
    await boar.applyDamage(12);
    expect(statusesOf(boar)).toEqual([]);
    const card = await attack([...CRITICAL, 3, 3, 2, 2]);
    table.dice.script(3);
    await card.applyChanges();
    expect(statusesOf(boar)).toEqual(expect.arrayContaining(["confused", "stunned"]));
    expect(causesOf(boar, "confused")).toMatchObject([{ turns: 3 }]);
  });
});

describe("a thrown weapon", () => {
  test("leaves a player's hand on a miss with no Apply, and a GM's Undo brings it back", async () => {
    const { gm, player, spear, attack } = await openHunt();
    const card = await attack(MISS, THROW, player);
    expect(spear.system.thrown).toBe(1);
    expect((await gm.read(card)).words).toContain("Throws: Stone-tipped spear");
    await gm.own(card).undoChanges();
    expect(spear.system.thrown).toBe(0);
  });

  test("still lands its hit, is refused by the dialog but not to a macro, and is gathered once", async () => {
    const { gm, aila, boar, player, spear, attack, dialog, settled } = await openHunt();
    const card = await attack([...HIT, 2, 2], THROW, player);
    expect((await dialog()).objection.key).toBe("UMBRAL.Refusal.Thrown");
    expect(await attack([], { strict: true }, player)).toBeNull();
    expect(await attack(MISS, THROW, player)).not.toBeNull();
    await gm.own(card).applyChanges();
    expect([stamina(boar), spear.system.thrown]).toEqual([36, 1]);

    const gathering = await settled(player.own(aila).perform("gather"));
    expect([spear.system.thrown, (await dialog()).objection]).toEqual([0, undefined]);
    expect(await player.own(aila).perform("gather")).toBeNull();
    await gm.own(gathering).undoChanges();
    expect(spear.system.thrown).toBe(1);
  });

  test("of a stack leaves the others in hand", async () => {
    const { spear, attack, dialog } = await openHunt(["javelin"]);
    await spear.update({ "system.quantity": 2 });
    await attack(MISS);
    expect((await dialog()).objection).toBeUndefined();
    await attack(MISS);
    expect([spear.system.quantity, (await dialog()).objection.key]).toEqual([2, "UMBRAL.Refusal.Thrown"]);
  });

  test.each(["sling", "small-rock", "large-rock"])("never runs out if it is a %s", async (slug) => {
    const { attack } = await openHunt([slug]);
    expect((await attack(MISS, THROW)).system.entries).toEqual([]);
  });
});

test("a rock and a roar from a format 1 world get their new rules", async () => {
  const items = [
    { name: "Rock", type: "weapon", system: { formatVersion: 1, slug: "medium-rock" } },
    { name: "Spear", type: "weapon", system: { formatVersion: 1, slug: "stone-spear" } },
    { name: "Roar", type: "power", system: { formatVersion: 1, slug: "old-roar" } },
  ];
  const { aila } = await openCamp({ items });
  expect(aila.items.map(({ system }) => system)).toMatchObject([
    { endless: true },
    { endless: false },
    { manyTargets: true, results: [{ status: "terrified", resist: { skill: "courage", ud: 7 } }] },
  ]);
});

describe("the way of attacking", () => {
  test("is remembered by the dialog, and not by a macro", async () => {
    const { attack, dialog } = await openHunt(["small-rock"]);
    expect((await dialog()).situation.params.mode).toBe("melee");
    await attack(MISS, THROW);
    expect((await dialog()).situation.params.mode).toBe("ranged");
    expect((await attack(MISS)).system.params.mode).toBe("melee");
  });

  test("is throwing out of reach, and melee again once the target has closed in", async () => {
    const { gm, aila, boar, attack, dialog } = await openHunt(["small-rock"]);
    await placeToken(gm, aila);
    const [far, near] = [await placeToken(gm, boar, { metres: 8 }), await placeToken(gm, boar, { metres: 2 })];
    expect((await dialog({ target: far.actor })).situation.params.mode).toBe("ranged");
    expect((await attack(MISS, { target: far.actor })).system.params.mode).toBe("melee");
    await attack(MISS, { ...THROW, target: far.actor });
    expect((await dialog({ target: near.actor })).situation.params.mode).toBe("melee");
  });
});

test("a pack helps by its mates beside the prey, and the card keeps the count when they leave", async () => {
  const { table, gm, aila } = await openCamp();
  const items = [{ name: "Pack", type: "trait", system: { kind: "talent", packBonus: 1 } }];
  const wolf = await createCreature(gm, "Wolf", { items });
  await placeToken(gm, aila, { metres: 4 });
  const wolves = [];
  for (const metres of [2, 6, 6, 14]) wolves.push(await placeToken(gm, wolf, { metres }));
  await wolves[2].actor.applyDamage(25);
  table.dice.script(2, 4, 3);
  const card = await wolves[0].actor.rollUnarmed({ ...NOW, target: aila });
  expect([card.system.params.packmates, card.rolls[0].total]).toEqual([1, 7]);
  expect((await gm.read(card)).words).toContain("Pack");
  await wolves[1].delete();
  await card.applyChanges();
  expect(stamina(aila)).toBe(21);
});

test("a player's roar costs its Magic at once, asks each foe for Courage, and terrifies who fails", async () => {
  const { table, gm, aila, boar, player, settled } = await openHunt([]);
  const [roar] = await giveItems(gm, aila, ["old-roar"]);
  const bull = await createCreature(gm, "Bull");
  await table.settle();
  const card = gm.own(
    await settled(player.own(roar).use({ ...NOW, targets: [boar, bull].map((one) => player.own(one)) })),
  );
  expect(aila.system.magic.value).toBe(6);
  table.dice.script(...MISS, ...HIT);
  for (const foe of [boar, bull]) expect(await card.answer(foe, NOW)).toBe(true);
  await card.applyChanges();
  expect([statusesOf(boar), statusesOf(bull)]).toEqual([["terrified"], []]);
  await card.undoChanges();
  expect([statusesOf(boar), aila.system.magic.value]).toEqual([[], 10]);
});
