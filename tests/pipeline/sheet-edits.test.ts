import { expect, test } from "vitest";
import { createCreature, giveItems, openCamp, placeToken } from "./support/index.ts";

const maximumBy = (by: number) => ({
  name: "Charm",
  changes: [{ key: "system.stamina.max", mode: 2, value: String(by) }],
});
const bar = ({ system: { stamina } }) => `${stamina.value}/${stamina.max}`;

test("points healed under an item's higher maximum go with the item", async () => {
  const { gm, aila, settled } = await openCamp();
  const [charm] = await settled(giveItems(gm, aila, [{ name: "Charm", type: "clothing", effects: [maximumBy(10)] }]));
  for (const part of [() => charm.update({ "system.equipped": false }), () => charm.delete()]) {
    await settled(charm.update({ "system.equipped": true }));
    expect(bar(aila)).toBe("24/34");
    await settled(aila.heal(10));
    expect(bar(aila)).toBe("34/34");
    await settled(part());
    expect(bar(aila)).toBe("24/24");
  }
});

test.each([
  { before: 0, under: 0, ends: "24/24" },
  { before: 4, under: 0, ends: "20/24" },
  { before: 10, under: 0, ends: "14/24" },
  { before: 0, under: 5, ends: "19/24" },
])("a lower maximum neither wounds nor heals: $before before it and $under under it end at $ends", async (row) => {
  const { aila, settled } = await openCamp();
  if (row.before) await settled(aila.applyDamage(row.before));
  const [curse] = await settled(aila.createEmbeddedDocuments("ActiveEffect", [maximumBy(-10)]));
  expect(bar(aila)).toBe("14/14");
  if (row.under) await settled(aila.applyDamage(row.under));
  for (const disabled of [true, false, true]) await settled(curse.update({ disabled }));
  expect(bar(aila)).toBe(row.ends);
});

test("a weapon that is given a range can be thrown, until its maker says otherwise", async () => {
  const { gm, aila, settled } = await openCamp();
  const [stick, dart] = await giveItems(gm, aila, [
    { name: "Stick", type: "weapon" },
    { name: "Dart", type: "weapon", system: { range: 5 } },
  ]);
  await settled(stick.update({ "system.range": 10 }));
  for (const { system } of [stick, dart]) expect([...system.modes]).toEqual(["melee", "ranged"]);
  const card = await settled(stick.rollAttack({ dialog: false, mode: "ranged", distance: 8 }));
  expect(card.system.params.mode).toBe("ranged");
  await settled(stick.update({ "system.modes": ["melee"] }));
  await settled(stick.update({ "system.range": 12 }));
  expect([...stick.system.modes]).toEqual(["melee"]);
});

test("tokens that had an actor's name follow it, and others keep theirs", async () => {
  const { table, gm, aila, settled } = await openCamp();
  const wolf = await createCreature(gm, "Wolf");
  const tokens = [await placeToken(gm, aila), await placeToken(gm, aila, { name: "Stranger" })];
  for (let count = 0; count < 3; count++) tokens.push(await placeToken(gm, wolf));
  const player = await table.join("Player 1");
  await settled(player.own(aila).update({ name: "Sela" }));
  await settled(tokens[4].actor.update({ name: "Fang" }));
  await settled(wolf.update({ name: "Jackal" }));
  expect(tokens.map(({ name }) => name)).toEqual(["Sela", "Stranger", "Jackal", "Jackal (2)", "Fang"]);
  expect([aila, wolf].map(({ prototypeToken }) => prototypeToken.name)).toEqual(["Sela", "Jackal"]);
});

test("an item whose data is a module's keeps its own damage", async () => {
  const { gm, settled } = await openCamp();
  const { abstract, data } = gm.foundry;
  // The testbed has no module subtypes, so a module's model stands in for one of ours.
  gm.CONFIG.Item.dataModels.trait = class extends abstract.TypeDataModel {
    static defineSchema = () => ({ damage: new data.fields.StringField() });
  };
  const trap = await settled(
    gm.Item.implementation.create({ name: "Trap", type: "trait", system: { damage: "severe" } }),
  );
  await settled(trap.update({ "system.damage": "mortal" }));
  expect(trap.system.damage).toBe("mortal");
});
