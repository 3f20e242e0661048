import { expect, test } from "vitest";
import { createCharacter, createTribe, DAY, giveItems, openCamp, packedItem } from "./support/index.ts";

const NOW = { dialog: false };
const [CATASTROPHE, FAILS, PASSES] = [
  [1, 1],
  [1, 2],
  [4, 5],
];
const held = (actor) => actor.items.map(({ name, system }) => `${name} ${system.quantity}`).sort();

async function openWorkshop({ items = [] as unknown[], lang = "en" } = {}) {
  const camp = await openCamp({ items });
  const { table, gm, aila, settled } = camp;
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const tribe = await createTribe(gm, "Clan", [aila, orok], { system: { stores: { hides: 3, bone: 2 } } });
  const player = await table.join("Player 1", { lang });
  const make = (recipe: string, faces = PASSES, client = gm) => {
    table.dice.script(...faces);
    return settled(client.own(aila).perform("make", { ...NOW, recipe }));
  };
  const made = async (recipe: string) => {
    const card = await make(recipe);
    await settled(card.applyChanges());
    return card;
  };
  const said = (who = gm) => who.notifications.at(-1)?.text;
  return { ...camp, orok, tribe, player, make, made, said, hides: () => tribe.system.stores.hides };
}

test("a made thing is whole, costs its materials and days, and Undo deletes it", async () => {
  const { aila, made, hides } = await openWorkshop();
  const card = await made("hide-tunic");
  const { description } = packedItem("hide-tunic").system;
  expect([held(aila), hides(), card.system.span.seconds]).toEqual([["Hide tunic 1"], 1, 3 * DAY]);
  expect(aila.items.contents[0].system).toMatchObject({ description, cold: 1, equipped: false });
  expect([await card.undoChanges(), held(aila), hides()]).toEqual([true, [], 3]);
  expect([await card.applyChanges(), held(aila), hides()]).toEqual([true, ["Hide tunic 1"], 1]);
});

test("a Failure costs no materials, and a Catastrophe costs them without a click", async () => {
  const { aila, make, hides, player } = await openWorkshop();
  expect([(await make("hide-tunic", FAILS, player)).system.entries, hides()]).toEqual([[], 3]);
  await make("hide-tunic", CATASTROPHE, player);
  expect([held(aila), hides()]).toEqual([[], 1]);
});

test("what is lacking is said before the roll, and again at Apply", async () => {
  const { aila, make, said, player } = await openWorkshop();
  expect([await make("bearskin-cloak", [], player), said(player)]).toEqual([
    null,
    expect.stringContaining("short by 1 hide."),
  ]);
  const [first, second] = [await make("hide-tunic"), await make("fur-leggings")];
  expect([await first.applyChanges(), await second.applyChanges()]).toEqual([true, false]);
  expect([held(aila), said()]).toEqual([["Hide tunic 1"], expect.stringContaining("short by 1 hide.")]);
});

test("things join a stack of their like, in any order of Undo, but a spear keeps its own row", async () => {
  const { aila, made } = await openWorkshop({ items: ["stone-spear"] });
  const [first, second] = [await made("torch"), await made("torch"), await made("stone-spear")];
  const spears = ["Stone spear 1", "Stone spear 1"].map((text) =>
    text.replace("Stone spear", packedItem("stone-spear").name),
  );
  expect(held(aila)).toEqual(["Resin torch 6", ...spears]);
  const { id } = aila.items.getName("Resin torch");
  await first.undoChanges();
  expect([held(aila), aila.items.has(id)]).toEqual([["Resin torch 3", ...spears], true]);
  await second.undoChanges();
  expect(held(aila)).toEqual(spears);
});

test("undoing an earlier card leaves a made thing as it was edited, or deleted", async () => {
  const { aila, made, settled } = await openWorkshop();
  const blow = await settled(aila.applyDamage(2));
  for (const recipe of ["club", "torch"]) await made(recipe);
  await aila.items.getName("Resin torch").delete();
  await aila.items.contents[0].update({ name: "Thumper" });
  expect([await blow.undoChanges(), held(aila)]).toEqual([true, ["Thumper 1"]]);
});

test("a player who reads Spanish makes a thing for a GM who reads English", async () => {
  const { aila, make, player, hides, settled } = await openWorkshop({ lang: "es" });
  const card = await make("hide-tunic", PASSES, player);
  expect([await settled(card.applyChanges()), held(aila), hides()]).toEqual([true, ["Túnica de piel 1"], 1]);
});

test.each(["result", "spent"])("a player's card gives no other thing than its recipe's, as entry %s", async (id) => {
  const { gm, aila, make, player, settled } = await openWorkshop();
  const card = await make("club", PASSES, player);
  const [entry] = structuredClone(card.system.entries);
  entry.changes[0].source = JSON.stringify(packedItem("ivory-spear"));
  await settled(card.update({ system: { entries: [{ ...entry, id }] } }));
  for (const client of [player, gm]) expect(await settled(client.own(card).applyChanges())).toBe(false);
  expect(held(aila)).toEqual([]);
});

test("a world's item is made by those who can see it, until it is deleted", async () => {
  const { gm, aila, make, player, said, settled } = await openWorkshop();
  const drum = await settled(
    gm.Item.implementation.create({ type: "gear", name: "Drum", system: { recipe: { days: 2, hides: 1 } } }),
  );
  const gone = expect.stringContaining("its item has been deleted");
  expect([await make(drum.uuid, [], player), said(player)]).toEqual([null, gone]);
  await settled(drum.update({ ownership: { default: 2 } }));
  await settled((await make(drum.uuid, PASSES, player)).applyChanges());
  const late = await make(drum.uuid);
  await settled(drum.delete());
  expect([await late.applyChanges(), said(), held(aila)]).toEqual([false, gone, ["Drum 1"]]);
});

test("a GM's correction of the UD takes the thing and its cost back, or gives them again", async () => {
  const { aila, made, hides } = await openWorkshop();
  const card = await made("hide-tunic");
  await card.mend({ ud: 8 });
  expect([held(aila), hides()]).toEqual([["Hide tunic 1"], 1]);
  await card.mend({ ud: 12 });
  expect([held(aila), hides()]).toEqual([[], 3]);
});

test("a player mends a friend's weapon", async () => {
  const { gm, table, aila, orok, player, said, settled } = await openWorkshop();
  const mend = () => settled(player.own(aila).perform("repairFor", { ...NOW, target: player.own(orok) }));
  expect([await mend(), said(player)]).toEqual([null, "Orok has no broken weapon."]);
  const [axe] = await giveItems(gm, orok, ["stone-axe"]);
  await settled(axe.update({ "system.broken": true }));
  table.dice.script(...PASSES);
  const card = await mend();
  expect(axe.system.broken).toBe(false);
  expect([await settled(card.undoChanges()), axe.system.broken]).toEqual([true, true]);
});

test("a released row comes back whole, with its effects", async () => {
  const paint = { type: "gear", name: "Paint", system: { quantity: 2 }, effects: [{ name: "Red" }] };
  const { gm, aila, tribe, settled } = await openWorkshop({ items: [paint] });
  const [item] = aila.items.contents;
  const moved = { name: "Paint", source: JSON.stringify(item.toObject()), count: 2 };
  const entries = [
    { id: "result", actor: aila.uuid, name: "Aila", changes: [{ kind: "release", item: item.id, ...moved }] },
    { id: "result", actor: tribe.uuid, name: "Clan", changes: [{ kind: "receive", ...moved }] },
  ];
  const { postCard } = await gm.import("writer/cards/post.ts");
  const card = await settled(postCard({ entries }, { visibility: "public" }));
  expect([await card.applyChanges(), held(aila), held(tribe)]).toEqual([true, [], ["Paint 2"]]);
  expect([await card.undoChanges(), held(aila), held(tribe)]).toEqual([true, ["Paint 2"], []]);
  expect(aila.items.get(item.id).effects.map(({ name }) => name)).toEqual(["Red"]);
});

test("a thing that was given away and then unmade does not come back with an earlier Undo", async () => {
  const { gm, aila, orok, made, settled } = await openWorkshop();
  const { requestHandover } = await gm.import("writer/later-jobs.ts");
  const hit = await settled(aila.applyDamage(1));
  const card = await made("hide-tunic");
  await settled(requestHandover({ id: "gift", item: aila.items.contents[0].uuid, to: orok.uuid, quantity: 1 }));
  expect([held(aila), held(orok)]).toEqual([[], ["Hide tunic 1"]]);
  for (const one of [card, hit]) expect(await settled(one.undoChanges())).toBe(true);
  expect([held(aila), held(orok)]).toEqual([[], []]);
});
