// What a tribe's chronicle notes by itself, and what it takes back.
import { expect, test } from "vitest";
import { createCreature, DAY, openClan, placeToken, QUICK } from "./support/index.ts";

async function linesFor(client, tribe) {
  const { chronicleView } = await client.import("sheets/tribe-chronicle.ts");
  return chronicleView(client.own(tribe)).years.flatMap(({ lines }) => lines.map(({ text }) => text));
}

test.each([
  ["a card", ({ orok }) => orok.applyDamage(99), (_clan, card) => card.undoChanges()],
  [
    "a correction",
    async ({ orok }) => {
      const card = await orok.applyDamage(20);
      await card.mend({ amount: "double" });
      return card;
    },
    (_clan, card) => card.mend({ amount: "" }),
  ],
  ["the token's HUD", ({ orok }) => orok.toggleStatusEffect("dead"), ({ orok }) => orok.toggleStatusEffect("dead")],
  [
    "a typed pool",
    ({ orok }) => orok.update({ "system.stamina.value": -30 }),
    ({ orok }) => orok.perform("recover", QUICK),
  ],
])("a death by %s is noted once, and struck out when they live again", async (_how, kill, revive) => {
  const clan = await openClan();
  const card = await clan.settled(kill(clan));
  await clan.pass({ days: 1 });
  expect(await linesFor(clan.gm, clan.tribe)).toEqual(["Orok dies, aged 20."]);
  await clan.settled(revive(clan, card));
  expect(clan.chronicle()).toEqual([]);
});

test("each viewer reads it in their language, with today's names, and it outlives those it names", async () => {
  const { table, gm, orok, aila, tribe, marry, settled } = await openClan();
  await marry();
  await settled(orok.applyDamage(99));
  await settled(Promise.all([orok.delete(), aila.update({ name: "Ayla" })]));
  await settled(gm.api.addToChronicle(tribe, " <b>A comet</b> {name} "));
  expect(await linesFor(await table.join("Player 1", { lang: "es" }), tribe)).toEqual([
    "<b>A comet</b> {name}",
    "Orok muere a los 20 años.",
    "Ayla se casa con Orok.",
  ]);
});

test("only a GM adds a line, and never a blank one", async () => {
  const { table, gm, tribe, settled, chronicle } = await openClan();
  await settled(tribe.update({ ownership: { default: 3 } }));
  const player = await table.join("Player 1");
  const added = [await player.api.addToChronicle(player.own(tribe), "Mine"), await gm.api.addToChronicle(tribe, "  ")];
  expect([added, chronicle()]).toEqual([[false, false], []]);
});

test("a great kill is noted, by a party too, and a small one is not", async () => {
  const { table, gm, aila, tribe, applied, undo, settled } = await openClan({ land: "valley", stores: { food: 0 } });
  await settled(gm.api.formParty(tribe, { members: [aila], dialog: false }));
  const butcher = async (name, food) => {
    const { actor } = await placeToken(gm, await createCreature(gm, name, { system: { yield: { food } } }));
    await settled(actor.applyDamage(99));
    table.dice.script(4, 4);
    return applied(aila.perform("butcher", { ...QUICK, target: actor }));
  };
  await butcher("Wolf", 15);
  const card = await butcher("Mammoth", 400);
  expect([tribe.system.stores.food, await linesFor(gm, tribe)]).toEqual([0, ["A great kill: Mammoth, for 400 food."]]);
  await undo(card);
  expect(tribe.system.milestones).toEqual([]);
});

test("moves and hard winters are noted, and undone time takes them back and brings later lines sooner", async () => {
  const { gm, tribe, pass, undo, chronicle, settled, now } = await openClan({
    land: "mountains",
    camp: { movesWhenTired: true },
  });
  const start = now();
  const card = await pass({ years: 1 });
  expect(new Set(chronicle())).toEqual(new Set(["move", "winter"]));
  expect((await linesFor(gm, tribe)).at(-1)).toMatch(/^The tribe moves camp \d times.$/);
  await settled(gm.api.addToChronicle(tribe, "Afterwards"));
  await undo(card);
  expect(tribe.system.milestones).toMatchObject([{ kind: "note", at: start }]);
});

test("it stays small over a century", { timeout: 60_000 }, async () => {
  const { aila, orok, tribe, pass, settled, chronicle, now } = await openClan({
    land: "mountains",
    camp: { movesWhenTired: true },
  });
  for (let quarter = 0; quarter < 4; quarter++) {
    for (const one of [aila, orok]) await settled(one.update({ "system.age": 18 }));
    await pass({ years: 25 });
  }
  expect(chronicle()).toHaveLength(40);
  expect(now() - tribe.system.milestones.at(-1).at).toBeLessThan(365 * DAY);
  expect(JSON.stringify(tribe.toObject().system.chronicle).length).toBeLessThan(3000);
});

test("an elder dies on the day that age claims them, however late a GM confirms it", async () => {
  const { orok, tribe, pass, settled, now } = await openClan({ land: "forest" });
  await settled(orok.update({ "system.age": 99 }));
  await pass({ years: 3 });
  const deaths = () => tribe.system.milestones.filter(({ kind }) => kind === "death");
  const before = deaths();
  await settled(orok.perform("passAway", QUICK));
  const next = await pass({ seasons: 1 });
  expect([deaths(), next.system.summary.stories[0].seasonEnd.died]).toEqual([before, []]);
  expect(now() - before[0].at).toBeGreaterThan(2 * 365 * DAY);
});

test("Undo brings back the lines that a long span had crowded out, but none that was struck out", async () => {
  const { gm, tribe, pass, undo, settled } = await openClan({ land: "forest", camp: { movesWhenTired: true } });
  await pass({ seasons: 2 });
  const { requestNote } = await gm.import("writer/later-jobs.ts");
  const before = tribe.system.milestones;
  const long = await pass({ years: 3 });
  expect(tribe.system.milestones).not.toContainEqual(before[0]);
  await undo(long);
  expect(tribe.system.milestones).toEqual(before);
  await settled(requestNote({ tribe: tribe.uuid, ids: [before[0].id] }));
  await undo(await pass({ seasons: 2 }));
  expect(tribe.system.milestones).toEqual(before.slice(1));
});

test("a line that stands for several moves is struck out whole", async () => {
  const { gm, tribe, pass, settled } = await openClan({ land: "forest", camp: { movesWhenTired: true } });
  await pass({ seasons: 1 });
  const [{ chronicleView }, { requestNote }] = [
    await gm.import("sheets/tribe-chronicle.ts"),
    await gm.import("writer/later-jobs.ts"),
  ];
  const [{ text, ids }] = chronicleView(tribe).years[0].lines;
  await settled(requestNote({ tribe: tribe.uuid, ids: ids.split(",") }));
  expect([text, tribe.system.milestones]).toEqual([expect.stringMatching(/\d times/), []]);
});

test("a tribe that is imported with its dead under new ids lists each death once", async () => {
  const { gm, orok, tribe, settled } = await openClan();
  await settled(orok.applyDamage(99));
  const packed = [tribe, orok].map((actor) => ({
    ...actor.toObject(),
    _stats: { compendiumSource: `Compendium.world.saved.${actor.uuid}` },
  }));
  for (const actor of [orok, tribe]) await settled(actor.delete());
  const copies = [];
  for (const data of packed) copies.push(await settled(gm.Actor.implementation.create(data)));
  const [clan, ancestor] = copies;
  await settled(gm.api.passTime({ actors: [clan], days: 1 }));
  expect(clan.system.members).toContain(ancestor.uuid);
  expect(await linesFor(gm, clan)).toEqual(["Orok dies, aged 20."]);
});
