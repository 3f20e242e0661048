// Things that come into being as days pass, or that have changed hands by the time that their card is undone.
import { expect, test } from "vitest";
import { createCharacter, createTribe, DAY, GENERATIONS, giveItems, openCamp } from "./support/index.ts";

const held = (actor) => actor.items.map(({ name, system }) => `${name} ${system.quantity}`).sort();
const SKILLED = { skills: { crafting: { value: 3 }, foraging: { value: 3 } } };

/** Midsummer in the forest, whose nights are all mild. */
async function openSummer(system: object, { hides = 2, generation = 14 as 13 | 14 } = {}) {
  const camp = await openCamp({ system: { ...SKILLED, ...system } }, { generation });
  const { gm, aila, settled } = camp;
  await camp.tick(200 * DAY);
  await settled(camp.cards("jump")[0].answerJump({ live: false }));
  const orok = await createCharacter(gm, "Orok");
  const tribe = await settled(createTribe(gm, "Clan", [aila], { system: { land: "forest", stores: { hides } } }));
  const pass = async (days: number, ...faces: number[]) => {
    if (faces.length) camp.table.dice.script(...faces);
    await settled(gm.api.passTime({ actors: [tribe], days }));
    return camp.cards("time").at(-1);
  };
  const { requestHandover } = await gm.import("writer/later-jobs.ts");
  const give = (from, to, quantity = 1) =>
    settled(
      requestHandover({ item: from.items.contents[0].uuid, to: to.uuid, quantity, id: gm.foundry.utils.randomID() }),
    );
  const make = async (recipe: string) => {
    camp.table.dice.script(4, 5);
    const card = await aila.perform("make", { dialog: false, recipe });
    await settled(card.applyChanges());
    return card;
  };
  return { ...camp, orok, tribe, pass, give, make, hides: () => tribe.system.stores.hides };
}

const crafting = (item: string) => ({ task: "craft", making: { item } });

test.each(GENERATIONS)("a crafter finishes one thing for the tribe, and Undo deletes it, on %i", async (generation) => {
  const { aila, tribe, pass, hides, settled } = await openSummer(crafting("hide-tunic"), { generation });
  await pass(2);
  expect([held(tribe), aila.system.making.days]).toEqual([[], 2]);
  const card = await pass(5, 4, 5);
  expect([held(tribe), hides(), aila.system.making.item]).toEqual([["Hide tunic 1"], 0, ""]);
  await settled(card.undoChanges());
  expect([held(tribe), hides(), { ...aila.system.making }]).toEqual([[], 2, { item: "hide-tunic", days: 2 }]);
});

test("a Failure begins again, a Catastrophe wastes the hides, and then the work waits", async () => {
  const { gm, aila, tribe, pass, hides } = await openSummer({ ...crafting("hide-tunic"), skills: {} });
  expect((await gm.read(await pass(3, 1, 2))).words).toContain("Has to begin again: Hide tunic");
  expect(hides()).toBe(2);
  const { words } = await gm.read(await pass(9, 1, 1));
  expect([held(tribe), hides(), aila.system.making.days]).toEqual([[], 0, 0]);
  expect(words).toMatch(/Ruined 2 hides.*lacking 2 hides/s);
});

test("work on a deleted item is given up, and the card says why", async () => {
  const { gm, aila, pass } = await openSummer(crafting("Item.0123456789abcdef"));
  expect((await gm.read(await pass(2))).words).toContain("its item has been deleted");
  expect(aila.system.making.item).toBe("");
});

test("gatherers keep five poultices among the tribe and its people", async () => {
  const { gm, aila, tribe, pass, settled } = await openSummer({ task: "gather" });
  await giveItems(gm, aila, ["poultice"]);
  const card = await pass(4, ...Array<number>(8).fill(6));
  expect(held(tribe)).toEqual(["Poultice 2"]);
  await settled(card.undoChanges());
  expect(held(tribe)).toEqual([]);
});

test("undoing the days takes their work from whoever it was handed to", async () => {
  const { aila, tribe, pass, give, hides, settled } = await openSummer(crafting("hide-tunic"));
  const card = await pass(3, 4, 5);
  await give(tribe, aila);
  await settled(card.undoChanges());
  expect([held(tribe), held(aila), hides()]).toEqual([[], [], 2]);
});

test("undoing a card takes its things from whoever they were handed to, and no others", async () => {
  const { gm, aila, orok, make, give, settled } = await openSummer({});
  await giveItems(gm, orok, ["torch"]);
  const card = await make("torch");
  await give(aila, orok, 2);
  expect([held(aila), held(orok)]).toEqual([["Resin torch 1"], ["Resin torch 5"]]);
  await settled(card.undoChanges());
  expect([held(aila), held(orok)]).toEqual([[], ["Resin torch 3"]]);
});

test.each([false, true])(
  "a thing that was lent and came back is undone too (borrower has a ledger: %s)",
  async (hurt) => {
    const { aila, orok, make, give, settled } = await openSummer({});
    if (hurt) await settled(orok.applyDamage(1));
    const card = await make("club");
    await give(aila, orok);
    await give(orok, aila);
    await settled(card.undoChanges());
    expect([held(aila), held(orok)]).toEqual([[], []]);
  },
);
