import { expect, test } from "vitest";
import { createCharacter, createCreature, openCamp, placeToken, startCombat } from "./support/index.ts";

const NOW = { dialog: false };

async function choicesFor(client) {
  const { namedChoices, nearbyBeings } = await client.import("platform/actors.ts");
  return namedChoices(nearbyBeings()).map(({ label }) => label);
}

test("namesakes get numbers that stay, however they come to the scene", async () => {
  const { table, gm, settled } = await openCamp();
  const wolf = await createCreature(gm, "Wolf");
  const [first, second] = [await placeToken(gm, wolf), await placeToken(gm, wolf)];
  const data = { name: "Wolf", actorId: wolf.id };
  await settled(first.parent.createEmbeddedDocuments("Token", [data, data]));
  const cub = { name: "Cub", actorId: wolf.id, hidden: true };
  const cubs = await settled(first.parent.createEmbeddedDocuments("Token", [cub, cub]));
  expect(cubs.map(({ name }) => name)).toEqual(["Cub", "Cub (2)"]);
  for (const one of cubs) await settled(one.delete());
  await settled(second.delete());
  const player = await table.join("Player 1");
  for (const client of [gm, player]) expect(await choicesFor(client)).toEqual(["Aila", "Wolf", "Wolf (3)", "Wolf (4)"]);
  await settled(first.update({ name: "Wolf (4)" }));
  expect(first.name).toBe("Wolf (5)");
  const scene = await settled(first.parent.constructor.create({ name: "Den", tokens: [data, data] }));
  expect(scene.tokens.map(({ name }) => name)).toEqual(["Wolf", "Wolf (2)"]);
});

test("a linked token goes by its own name, even after it has left the map", async () => {
  const { table, gm, settled } = await openCamp();
  const chief = await createCharacter(gm, "Korgath");
  const token = await placeToken(gm, chief, { name: "Stranger" });
  const player = await table.join("Player 1");
  expect(await choicesFor(player)).toEqual(["Aila", "Stranger"]);
  const card = await settled(chief.applyDamage(2, { visibility: "public" }));
  await settled(token.delete());
  expect(card.speaker.alias).toBe("Stranger");
  expect((await player.read(card)).words).toContain("Stranger");
  expect((await player.read(card)).html).not.toContain("Korgath");
});

test("no card names a token that is hidden later, nor once it is deleted", async () => {
  const { table, gm, aila, settled, cards } = await openCamp();
  const token = await placeToken(gm, await createCreature(gm, "Lurker"));
  const lurker = token.actor;
  const player = await table.join("Player 1");
  const both = { ...NOW, targets: [aila, lurker] };
  await aila.sufferHazard("fall", { ...both, meters: 4 });
  await aila.sufferHazard("asphyxia", both);
  await aila.perform("request", { ...both, skill: "courage" });
  await aila.perform("rest", { ...both, hours: 1 });
  await (await aila.rollOpposed({ ...NOW, skill: "brawl", target: lurker })).answer(lurker, NOW);
  await lurker.perform("startTurn", NOW);
  await startCombat(gm, [await placeToken(gm, aila), token]);
  await aila.addCondition("confused");
  await settled(aila.rollUnarmed(NOW));
  const naming = async (client) => {
    const drawn = await Promise.all(cards().map((card) => client.read(card)));
    return drawn.filter(({ html }) => html.includes("Lurker")).map(({ words }) => words);
  };
  expect(await naming(player)).toHaveLength(7);
  await settled(token.update({ hidden: true }));
  expect([await naming(player), await choicesFor(player)]).toEqual([[], ["Aila"]]);
  expect(await naming(gm)).toHaveLength(7);
  await settled(token.delete());
  expect(await naming(player)).toEqual([]);
});
