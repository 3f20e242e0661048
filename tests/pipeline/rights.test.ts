import { expect, test } from "vitest";
import { createCharacter, createCreature, createTribe, openCamp, stamina, statusesOf } from "./support/index.ts";

const NOW = { dialog: false };
const POULTICE = { type: "gear", name: "Moss", system: { use: "poultice", quantity: 2 } };

async function openBand() {
  const camp = await openCamp({ items: [POULTICE] });
  const { table, gm, aila } = camp;
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const [dog, wolf] = [await createCreature(gm, "Dog"), await createCreature(gm, "Wolf")];
  const tribe = await createTribe(gm, "Clan", [aila, orok, dog], { owner: "Player 1" });
  for (const actor of [orok, dog, wolf]) await actor.applyDamage(5);
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  const treat = (...faces: number[]) => {
    table.dice.script(...faces);
    return camp.settled(one.own(aila).performActivity("healing", { ...NOW, poultice: true, target: one.own(orok) }));
  };
  return { ...camp, orok, dog, wolf, tribe, one, two, treat, doses: () => aila.items.getName("Moss").system.quantity };
}

test("a player's help lands on a friend, and waits for the GM on a foe", async () => {
  const { orok, dog, wolf, one, settled } = await openBand();
  const before = [orok, dog, wolf].map(stamina);
  for (const actor of [orok, dog]) await settled(one.own(actor).heal(2));
  const card = await settled(one.own(wolf).heal(2));
  expect([(await one.read(card)).actions, await card.applyChanges()]).toEqual([[], false]);
  expect([orok, dog, wolf].map((actor, index) => stamina(actor) - before[index])).toEqual([2, 2, 0]);
});

test("a player takes back their help only until something relies on it", async () => {
  const { gm, orok, one, settled } = await openBand();
  expect(await (await settled(one.own(orok).heal(5))).undoChanges()).toBe(true);
  const help = await settled(one.own(orok).heal(5));
  await settled(orok.applyDamage(45));
  expect([(await one.read(help)).actions, await help.undoChanges(), stamina(orok)]).toEqual([[], false, -21]);
  expect(await gm.own(help).undoChanges()).toBe(true);
});

test("only a GM undoes a failed healing", async () => {
  const { gm, one, two, treat, doses } = await openBand();
  const card = await treat(1, 2);
  for (const client of [one, two]) expect(await client.own(card).undoChanges()).toBe(false);
  expect([one.notifications.at(-1).text, doses()]).toEqual([expect.stringContaining("The roll stands"), 1]);
  expect([await gm.own(card).undoChanges(), doses()]).toEqual([true, 2]);
});

test("a dose comes back only with the healing that it paid for", async () => {
  const { gm, orok, treat, doses, settled } = await openBand();
  const card = await treat(5, 5, 3);
  await settled(gm.own(card).applyChanges());
  expect([await card.undoChanges(), doses(), stamina(orok)]).toEqual([false, 1, 22]);
  await settled(gm.own(card).undoChanges());
  await settled(card.applyChanges());
  expect([await settled(card.undoChanges()), doses(), stamina(orok)]).toEqual([true, 2, 19]);
});

test("a ceremony's die stays spent", async () => {
  const { table, aila, one, settled } = await openBand();
  table.dice.script(5, 5);
  await settled((await aila.performActivity("ceremony", { ...NOW, skill: "fishing", target: aila })).applyChanges());
  table.dice.script(4, 4, 4);
  const card = await settled(one.own(aila).rollCheck({ ...NOW, skill: "fishing" }));
  expect([await card.undoChanges(), statusesOf(aila)]).toEqual([false, []]);
});

test("each owner applies and undoes their own part of a GM's hazard", async () => {
  const { aila, orok, one, two, settled } = await openBand();
  const card = await settled(aila.sufferHazard("fall", { ...NOW, meters: 4, targets: [aila, orok] }));
  for (const client of [one, two]) await settled(client.own(card).applyChanges());
  const fallen = stamina(orok);
  expect(await settled(one.own(card).undoChanges())).toBe(true);
  expect([stamina(aila), stamina(orok), fallen < 19]).toEqual([24, fallen, true]);
});

test("a player moves only their own character into or out of a tribe", async () => {
  const { aila, orok, dog, wolf, tribe, one, settled } = await openBand();
  const keep = (client, ...members) => settled(client.update({ "system.members": members.map(({ uuid }) => uuid) }));
  await keep(one.own(tribe), aila, dog);
  await keep(one.own(tribe), aila, orok, dog, wolf);
  expect(one.notifications.map(({ text }) => text)).toEqual(["You do not own Orok.", "You do not own Wolf."]);
  await keep(one.own(tribe), orok, dog);
  expect(tribe.system.members).toEqual([orok.uuid, dog.uuid]);
  await keep(tribe, dog);
  expect(tribe.system.members).toEqual([dog.uuid]);
});
