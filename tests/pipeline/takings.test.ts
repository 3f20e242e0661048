import { expect, test } from "vitest";
import { createCharacter, createCreature, createTribe, DAY, openCamp, placeToken } from "./support/index.ts";

async function openHunt(system = {}) {
  const camp = await openCamp();
  const { table, gm, aila, settled } = camp;
  const brun = await createCharacter(gm, "Brun");
  const tribe = await settled(
    createTribe(gm, "Clan", [aila, brun], { system: { stores: { food: 16, water: 4, hides: 0 }, ...system } }),
  );
  const beast = await createCreature(gm, "Wolf", { system: { yield: { food: 15, hides: 2, bone: 0 } } });
  const { actor: wolf } = await placeToken(gm, beast);
  await settled(wolf.applyDamage(200));
  const perform = (id: string, options: object) => {
    table.dice.script(5, 5);
    return settled(aila.perform(id, { dialog: false, ...options }));
  };
  const butcher = () => perform("butcher", { target: wolf });
  const send = async (options = {}) => {
    const card = await settled(gm.api.formParty(tribe, { members: [aila], ...options }));
    return gm.game.actors.find(({ uuid }) => uuid === card.system.actor);
  };
  return { ...camp, brun, tribe, wolf, perform, butcher, send };
}

test.each(["a rejoining", "a party's share", "a thing made"])(
  "%s that took what a butchering gave is in the way of its Undo",
  async (taker) => {
    const { gm, tribe, wolf, perform, butcher, send, settled } = await openHunt();
    const party = taker === "a rejoining" ? await send() : undefined;
    const stock = () => [tribe, party].map((one) => one?.toObject().system.stores);
    const before = stock();
    const card = await butcher();
    await settled(card.applyChanges());
    if (party) await settled(gm.api.rejoin(party));
    else if (taker === "a party's share") await send({ hides: 1 });
    else {
      const made = await perform("make", { recipe: "hide-tunic" });
      await settled(made.applyChanges());
      expect((await gm.read(made)).words).toContain("Uses up 2 hides");
    }
    const after = stock();
    expect([await settled(card.undoChanges()), stock(), wolf.system.tallies.butchered]).toEqual([false, after, 1]);
    expect(await settled(card.undoChanges({ later: true }))).toBe(true);
    expect([stock(), wolf.system.tallies.butchered]).toEqual([before, 0]);
  },
);

test("a share that the stores held anyway is not in the way", async () => {
  const { tribe, butcher, send, settled } = await openHunt();
  const card = await butcher();
  await settled(card.applyChanges());
  await send({ food: 10 });
  expect([await settled(card.undoChanges()), tribe.system.stores.food]).toEqual([true, 6]);
});

test("a second card for a carcass promises nothing while the first stands", async () => {
  const { gm, butcher, settled } = await openHunt();
  const [first, second] = [await butcher(), await butcher()];
  await settled(first.applyChanges());
  const spent = await gm.read(second);
  expect(spent.words).toContain("Has been butchered");
  expect(spent.words).not.toMatch(/hides/i);
  expect(spent.actions).not.toContain("apply");
  await settled(first.undoChanges());
  const open = await gm.read(second);
  expect(open.words).toMatch(/Is butchered.*hides/s);
  expect(open.actions).toContain("apply");
});

test("a long deed warns of water only if the day's work will not bring enough", async () => {
  const { gm, tribe, brun, settled } = await openHunt();
  const { shortages } = await gm.import("dialogs/shortages.ts");
  const warned = () => shortages(3 * DAY).map(({ text }) => [text.key, text.args.days]);
  expect(warned()).toEqual([["UMBRAL.Short.water", 2]]);
  await settled(tribe.update({ "system.land": "valley" }));
  await settled(brun.update({ "system.task": "camp" }));
  expect(warned()).toEqual([]);
  await settled(tribe.update({ "system.stores.food": 0 }));
  expect(warned()).toEqual([["UMBRAL.Short.food", 0]]);
});
