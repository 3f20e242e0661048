import { expect, test } from "vitest";
import { createCreature, createTribe, HOUR, openCamp, placeToken, startCombat, statusesOf } from "./support/index.ts";

const NOW = { dialog: false };
const BISON = { system: { yield: { food: 120, hides: 3, bone: 4 } } };
const [FAILS, PASSES] = [
  [1, 2],
  [4, 5],
];

async function openKill({ stores = { food: 10, water: null } as object | null, damage = 200 } = {}) {
  const camp = await openCamp();
  const { table, gm, aila, settled } = camp;
  const tribe = stores && (await createTribe(gm, "Clan", [aila], { system: { stores } }));
  const beast = await createCreature(gm, "Bison", BISON);
  const tokens = [await placeToken(gm, beast), await placeToken(gm, beast, { metres: 4 })];
  const [bison, other] = tokens.map(({ actor }) => actor);
  if (damage) await settled(bison.applyDamage(damage));
  const player = await table.join("Player 1");
  const butcher = (faces: number[], target = bison, client = gm) => {
    table.dice.script(...faces);
    return settled(client.own(aila).perform("butcher", { ...NOW, target: client.own(target) }));
  };
  const stock = () => ["food", "hides", "bone"].map((store) => tribe.system.stores[store]);
  return {
    ...camp,
    tribe,
    beast,
    tokens,
    bison,
    other,
    player,
    butcher,
    stock,
    said: (who = gm) => who.notifications.at(-1)?.text,
  };
}

test.each([
  ["half on a failure", FAILS, [70, 2, 2]],
  ["all on a success", PASSES, [130, 3, 4]],
  ["a quarter more on a Critical", [6, 6], [160, 4, 5]],
])("butchering stores %s, and Undo takes it back", async (_name, faces, after) => {
  const { butcher, stock, bison } = await openKill();
  const card = await butcher(faces);
  expect([card.system.span.seconds, await card.applyChanges(), stock()]).toEqual([3 * HOUR, true, after]);
  expect([await card.undoChanges(), stock(), bison.system.tallies.butchered]).toEqual([true, [10, 0, 0], 0]);
});

test("a carcass is butchered once, even if a GM insists, and each token apart", async () => {
  const { butcher, stock, other, beast, said, settled } = await openKill();
  const [first, second] = [await butcher(PASSES), await butcher(PASSES)];
  await first.applyChanges();
  expect([await second.applyChanges({ force: true }), said()]).toEqual([false, "Bison has already been butchered."]);
  expect([await butcher([]), stock(), beast.system.tallies.butchered]).toEqual([null, [130, 3, 4], 0]);
  expect([await butcher([], other), said()]).toEqual([null, "Bison (2) has not fallen yet."]);
  await settled(other.applyDamage(200));
  await (await butcher(PASSES, other)).applyChanges();
  expect(stock()).toEqual([250, 6, 8]);
});

test("a creature with no yield cannot be butchered", async () => {
  const { gm, butcher, said, settled } = await openKill();
  const ghost = await createCreature(gm, "Ghost");
  await settled(ghost.applyDamage(200));
  expect([await butcher([], ghost), said()]).toEqual([null, expect.stringContaining("nothing to butcher")]);
});

test("a player butchers the dead for a tribe that they do not own, and can take it back", async () => {
  const { butcher, stock, bison, player, settled } = await openKill();
  const card = await butcher(PASSES, bison, player);
  expect([await settled(card.applyChanges()), stock()]).toEqual([true, [130, 3, 4]]);
  expect([await settled(card.undoChanges()), stock()]).toEqual([true, [10, 0, 0]]);
});

test("finishing off a beaten creature waits for a GM, and the stores wait with it", async () => {
  const { gm, butcher, stock, bison, player, settled } = await openKill({ damage: 0 });
  await settled(bison.applyDamage(bison.system.stamina.value));
  const card = await butcher(PASSES, bison, player);
  expect([await settled(card.applyChanges()), stock()]).toEqual([false, [10, 0, 0]]);
  expect([await gm.own(card).applyChanges(), statusesOf(bison).includes("dead")]).toEqual([true, true]);
  expect([await gm.own(card).undoChanges(), statusesOf(bison).includes("dead")]).toEqual([true, false]);
});

test("a player's altered card fills no store, whoever applies it", async () => {
  const { gm, butcher, stock, bison, player, settled } = await openKill();
  const card = await butcher(PASSES, bison, player);
  const entries = structuredClone(card.system.entries);
  entries[1].changes[0].amount = 9000;
  await settled(card.update({ system: { entries } }));
  for (const client of [player, gm]) expect(await settled(client.own(card).applyChanges())).toBe(false);
  expect(stock()).toEqual([10, 0, 0]);
});

test("blank food stays blank, and the card says so", async () => {
  const { gm, butcher, stock } = await openKill({ stores: { food: null } });
  const card = await butcher(PASSES);
  await card.applyChanges();
  expect([stock(), (await gm.read(card)).words]).toEqual([[null, 3, 4], expect.stringContaining("is not counted")]);
});

test("with no tribe, the card tells what there was and that nothing is stored", async () => {
  const { gm, butcher } = await openKill({ stores: null });
  const { words } = await gm.read(await butcher(PASSES));
  expect(words).toMatch(/120 food, 3 hides and 4 bone.*Aila is in no tribe/s);
});

test("the card that ends a fight offers each carcass, until it is butchered", async () => {
  const { gm, table, aila, tokens, bison, player, cards, settled } = await openKill();
  const combat = await settled(startCombat(gm, [aila, ...tokens]));
  await settled(combat.delete());
  const ending = cards().findLast(({ system }) => system.deed === "endFight");
  expect(ending.system.offers).toMatchObject([{ deed: "butcher", target: bison.uuid }]);
  expect((await player.read(ending)).words).toContain("Butcher: Bison");
  table.dice.script(...PASSES);
  const options = { ...NOW, target: player.own(bison), offeredBy: ending.id };
  expect(await settled(player.own(aila).perform("butcher", options))).not.toBeNull();
  expect((await player.read(ending)).words).not.toContain("Butcher: Bison");
});
