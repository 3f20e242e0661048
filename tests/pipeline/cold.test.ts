import { expect, test } from "vitest";
import { causesOf, createCharacter, createTribe, DAY, giveItems, openCamp, stamina } from "./support/index.ts";

const NOW = { dialog: false };
const chill = (actor) => causesOf(actor, "chilled")[0]?.level ?? 0;

async function shiftClick(client, text: string) {
  const { readOwnLink } = await client.import("rules/catalogue/links.ts");
  const { inAnyLanguage } = await client.import("platform/names.ts");
  const { follow } = await client.import("links/follow.ts");
  return follow(readOwnLink(text, await inAnyLanguage()), false);
}

test("each sufferer has a check against the cold, in their own clothes, and Undo takes it back", async () => {
  const { table, gm, aila, settled, tick } = await openCamp();
  const orok = await createCharacter(gm, "Orok");
  await giveItems(gm, orok, ["bearskin-cloak"]);
  const storm = async (...dice: number[]) => {
    table.dice.script(...dice);
    const card = await settled(aila.sufferHazard("cold", { ...NOW, ud: 9, targets: [aila, orok] }));
    await settled(card.applyChanges());
    return card;
  };
  const state = () => [aila, orok].map((one) => [chill(one), one.system.effort.value, stamina(one)]);

  await storm(3, 4, 2, 3, 4);
  const once = state();
  expect(once).toEqual([
    [1, 13, 24],
    [0, 15, 24],
  ]);
  const second = await storm(3, 4, 1, 5, 1, 2, 3);
  expect(state()).toEqual([
    [2, 12, 19],
    [1, 12, 24],
  ]);
  await settled(second.undoChanges());
  expect(state()).toEqual(once);
  await tick(DAY);
  expect(chill(aila)).toBe(0);
});

test("cold cards add up whenever they were rolled, and undoing one leaves what the others alone would", async () => {
  const { table, gm, aila, settled } = await openCamp();
  const storm = (...dice: number[]) => {
    table.dice.script(...dice);
    return settled(aila.sufferHazard("cold", { ...NOW, ud: 9 }));
  };
  const state = () => [chill(aila), aila.system.effort.value, stamina(aila)];
  const [first, second] = [await storm(3, 4, 1), await storm(3, 4, 2)];
  await settled(first.applyChanges());
  // The second was rolled with no Stamina die, and now needs one.
  table.dice.script(4);
  await settled(second.applyChanges());
  expect(state()).toEqual([2, 12, 20]);
  expect((await gm.read(second)).words).toMatch(/level 2 of 4.*24 → 20/s);

  const third = await storm(3, 4, 3, 5, 6);
  await settled(third.applyChanges());
  expect(state()).toEqual([3, 9, 9]);
  await settled(first.undoChanges());
  expect(state()).toEqual([2, 10, 19]);
  await settled(second.undoChanges());
  expect(state()).toEqual([1, 12, 24]);
  expect(causesOf(aila, "chilled")).toMatchObject([{ until: DAY }]);

  await settled((await storm(5, 5)).applyChanges());
  expect(state()).toEqual([0, 12, 24]);
  await settled(third.undoChanges());
  expect(state()).toEqual([0, 15, 24]);
});

test("a link adds to a tribe's food or takes from it, in either language, for a GM only", async () => {
  const { table, gm, aila, settled } = await openCamp();
  expect(await shiftClick(gm, "food 5")).toBeNull();
  const tribe = await createTribe(gm, "Ford", [aila], { system: { stores: { food: 10 } } });
  const followed = async (text: string) => {
    const card = await settled(shiftClick(gm, text));
    await settled(card.applyChanges());
    return card;
  };
  await followed("food 60");
  expect(tribe.system.stores.food).toBe(70);
  const loss = await followed("comida pierde 100 raciones");
  expect(tribe.system.stores.food).toBe(0);
  await settled(loss.undoChanges());
  expect(tribe.system.stores.food).toBe(70);

  expect(await shiftClick(await table.join("Player 1"), "food 5")).toBeNull();
  await settled(tribe.update({ "system.stores.food": null }));
  expect(await shiftClick(gm, "food 5")).toBeNull();
  expect(JSON.stringify(gm.notifications)).toMatch(/no tribe with members.*Nobody counts/);
});

test("a player tends several patients on one card, and the worst hurt gets the last poultice", async () => {
  const hurt = (value: number) => ({ owner: "Player 2", system: { stamina: { value } } });
  const { table, gm, aila, settled, cards } = await openCamp({ system: { stamina: { value: 20 } } });
  await giveItems(gm, aila, [{ name: "Poultice", type: "gear", system: { use: "poultice", quantity: 1 } }]);
  const patients = [aila];
  for (const value of [15, 8, 24]) patients.push(await createCharacter(gm, `Hurt to ${value}`, hurt(value)));
  const player = await table.join("Player 1");
  const targets = patients.map((one) => player.own(one));
  const tend = () => settled(player.own(aila).performActivity("healing", { ...NOW, targets, poultice: true }));
  const state = () => [...patients.map(stamina), aila.items.contents[0].system.quantity];

  // At UD 9 with a poultice, then at UD 7 a failure and a success.
  table.dice.script(4, 5, 6, 2, 3, 3, 4, 2);
  const card = await tend();
  expect(cards()).toHaveLength(1);
  expect(state()).toEqual([22, 15, 14, 24, 0]);
  expect(await tend()).toBeNull();
  await settled(gm.game.messages.get(card.id).undoChanges());
  expect(state()).toEqual([20, 15, 8, 24, 1]);
});
