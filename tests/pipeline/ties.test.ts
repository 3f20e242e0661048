// Ties between relatives, as they are edited, copied, deleted and imported.
import { expect, test } from "vitest";
import { openClan } from "./support/index.ts";

const tie = (being, family) => being.update({ system: { family } });

test("a spouse who is set by hand is married in turn, and parted in turn", async () => {
  const { aila, orok, settled } = await openClan();
  await settled(tie(aila, { spouse: orok.uuid }));
  expect(orok.system.family.spouse).toBe(aila.uuid);
  await settled(tie(orok, { spouse: null }));
  expect(aila.system.family.spouse).toBeNull();
  await tie(aila, { spouse: orok.uuid });
  await settled(tie(orok, { spouse: aila.uuid }));
  expect([aila, orok].map(({ system }) => system.family.spouse)).toEqual([orok.uuid, aila.uuid]);
});

test("an edit that would break a family is refused with its cause", async () => {
  const { table, gm, aila, orok, tribe, add, settled, told } = await openClan();
  const child = await add("Nim", { family: { mother: aila.uuid } });
  const grandchild = await add("Tam", { age: 3, family: { father: child.uuid } });
  const player = await table.join("Player 1");
  for (const [client, family, cause] of [
    [gm, { mother: aila.uuid }, "own kin"],
    [gm, { father: grandchild.uuid }, "own ancestor"],
    [gm, { father: tribe.uuid }, "not a character"],
    [gm, { father: "Actor.nobody" }, "not a character"],
    [gm, { mother: orok.uuid, father: orok.uuid }, "different people"],
    [gm, { mother: (await add("Ulu", { age: 3 })).uuid }, "18"],
    [gm, { spouse: child.uuid }, "close kin"],
    [gm, { spouse: grandchild.uuid }, "18"],
    [player, { spouse: orok.uuid }, "Orok"],
  ]) {
    await settled(tie(client.own(aila), family));
    expect([told(client), aila.system.family]).toEqual([
      expect.stringContaining(cause),
      { mother: null, father: null, spouse: null },
    ]);
  }
});

test("two edits that make a loop between them leave nobody their own ancestor", async () => {
  const { gm, aila, orok, settled } = await openClan();
  const updates = [
    [aila, orok],
    [orok, aila],
  ].map(([{ id }, { uuid }]) => ({ _id: id, "system.family.mother": uuid }));
  await settled(gm.Actor.implementation.updateDocuments(updates));
  expect([aila, orok].filter(({ system }) => system.family.mother).length).toBeLessThan(2);
});

test("a copy is an unmarried sibling, and the original keeps its spouse and children", async () => {
  const { gm, aila, orok, add, marry, settled } = await openClan();
  const mother = await add("Yaga");
  await settled(tie(aila, { mother: mother.uuid }));
  await marry();
  const { _id, ...data } = aila.toObject();
  const copy = await settled(gm.Actor.implementation.create(data));
  expect(copy.system.family).toEqual({ mother: mother.uuid, father: null, spouse: null });
  expect([aila, orok].map(({ system }) => system.family.spouse)).toEqual([orok.uuid, aila.uuid]);
});

test("a deleted relative leaves no tie, and one who is imported again has them all back", async () => {
  const { gm, aila, orok, add, marry, settled } = await openClan();
  const child = await add("Nim", { family: { father: orok.uuid } });
  await marry();
  const exported = orok.toObject();
  const ties = () => [aila.system.family.spouse, child.system.family.father];
  await settled(orok.delete());
  expect(ties()).toEqual([null, null]);
  const back = await settled(gm.Actor.implementation.create(exported, { keepId: true }));
  expect([...ties(), back.system.family.spouse]).toEqual([back.uuid, back.uuid, aila.uuid]);
});

test("a family that is dragged from the compendium one by one, child first, finds each other", async () => {
  const { gm, settled } = await openClan();
  const packed = await gm.game.packs.get("umbral-2d6.characters-en").getDocuments();
  const bring = (name) =>
    settled(gm.Actor.implementation.create(gm.game.actors.fromCompendium(packed.find((one) => one.name === name))));
  const pim = await bring("Pim");
  expect(pim.system.family).toEqual({ mother: null, father: null, spouse: null });
  const [nara, oren] = [await bring("Nara"), await bring("Oren")];
  expect(pim.system.family).toEqual({ mother: nara.uuid, father: oren.uuid, spouse: null });
  expect([nara, oren].map(({ system }) => system.family.spouse)).toEqual([oren.uuid, nara.uuid]);
});

test("a tie that broke with no GM online is mended when one joins", async () => {
  const { table, gm, aila, orok, marry } = await openClan();
  await marry();
  const player = await table.join("Player 1");
  await table.leave(gm);
  await tie(player.own(aila), { spouse: null });
  await table.settle();
  const next = await table.join();
  await table.settle();
  expect(next.own(orok).system.family.spouse).toBeNull();
});

test("a GM gives a player a living adult who has no player, and nobody else", async () => {
  const { table, gm, aila, orok, tribe, giveBirth, children, settled, told } = await openClan();
  await giveBirth();
  await settled(aila.applyDamage(99));
  const player = gm.game.users.getName("Player 1");
  const give = (heir) => settled(gm.api.giveHeir(tribe, { player, heir }));
  expect([await give(children()[0]), await give(aila), told()]).toEqual([
    null,
    null,
    expect.stringContaining("18 or more"),
  ]);
  const client = await table.join("Player 1");
  expect(await client.api.giveHeir(client.own(tribe), { player, heir: orok })).toBeNull();
  expect([await give(orok), await give(orok)]).toEqual([orok, null]);
  expect([client.own(orok).isOwner, client.game.user.character.uuid]).toEqual([true, orok.uuid]);
});
