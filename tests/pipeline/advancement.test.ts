// Prestige, practice, and the card that ends a season.
import { describe, expect, test } from "vitest";
import { createCreature, openClan, placeToken, QUICK, startCombat } from "./support/index.ts";

const reasonsOf = ({ system }) => system.honours.map((json) => JSON.parse(json).reason);

describe("prestige", () => {
  test("an award lands at once for all to see, and Undo takes back that one alone", async () => {
    const { gm, aila, orok, tribe, settled, undo } = await openClan();
    const first = await settled(gm.api.award({ actors: [orok, aila, orok], prestige: 7, reason: "The <ford>" }));
    await settled(gm.api.award({ actors: [tribe], prestige: "−2", reason: "A lie" }));
    expect([first.whisper, aila.system.prestige, orok.system.prestige]).toEqual([[], 55, 55]);
    expect((await gm.read(first)).words).toMatch(/Prestige \+7.*The <ford>.*Prestige: 50 → 57/s);
    await undo(first);
    expect([aila.system.prestige, reasonsOf(aila)]).toEqual([48, ["A lie"]]);
  });

  test("a player neither undoes an award nor applies it again", async () => {
    const { table, gm, aila, settled, undo } = await openClan();
    const player = await table.join("Player 1");
    const card = await settled(gm.api.award({ actors: [aila], prestige: -5 }));
    expect([await undo(player.own(card)), aila.system.prestige]).toEqual([false, 45]);
    await undo(card);
    expect([await settled(player.own(card).applyChanges()), aila.system.prestige]).toEqual([false, 50]);
  });

  test("a sheet keeps the five latest reasons", async () => {
    const { gm, aila, settled } = await openClan();
    for (const reason of "abcdefg") await settled(gm.api.award({ actors: [aila], prestige: 1, reason }));
    expect(reasonsOf(aila).join("")).toBe("cdefg");
  });

  test("a player, a bad amount and a bad actor are each refused with the cause", async () => {
    const { table, gm, aila, settled, told } = await openClan();
    const player = await table.join("Player 1");
    for (const [client, options, cause] of [
      [player, { actors: [player.own(aila)], prestige: 5 }, "Only a GM"],
      [gm, { actors: [aila], prestige: 0 }, "change nothing"],
      [gm, { actors: [aila], prestige: 1.5 }, "whole"],
      [gm, { actors: [aila], prestige: 1000 }, "999"],
      [gm, { actors: [], prestige: 5 }, "Choose"],
      [gm, { actors: [aila, "Orok"], prestige: 5 }, "character"],
    ])
      expect([await settled(client.api.award(options)), told(client)]).toEqual([null, expect.stringContaining(cause)]);
    expect(aila.system.prestige).toBe(50);
  });

  test("butchering offers a GM 1 for each 40 food, once, to those who fought", async () => {
    const { table, gm, aila, orok, add, settled, applied } = await openClan({ stores: { food: 0 } });
    const [archer, idler] = [await add("Sela"), await add("Tiko")];
    const bison = await placeToken(gm, await createCreature(gm, "Bison", { system: { yield: { food: 130 } } }));
    await startCombat(gm, [orok, bison]);
    await settled(archer.rollUnarmed({ ...QUICK, force: true, target: bison.actor }));
    await settled(bison.actor.applyDamage(99));

    const player = await table.join("Player 1");
    table.dice.script(4, 4);
    const card = await applied(player.own(aila).perform("butcher", { ...QUICK, target: player.own(bison.actor) }));
    expect((await gm.read(card)).words).toContain("3 prestige for those who fought");
    expect((await player.read(card)).actions).not.toContain("offer");
    const [offer] = card.system.offers;
    const take = () =>
      settled(aila.perform(offer.deed, { ...QUICK, ...offer.input, target: bison.actor, offeredBy: card.id }));
    await take();
    expect(await take()).toBeNull();
    expect([orok, archer, idler, aila].map(({ system }) => system.prestige)).toEqual([53, 53, 50, 50]);
  });
});

describe("a season's end", () => {
  const practise = (being, options = {}) =>
    being.perform("practise", { ...QUICK, firstSkill: "tracking", secondSkill: "cold", ...options });

  test("one card tells of the whole season, and offers each player their practice", async () => {
    const { table, gm, aila, orok, tribe, add, pass, giveBirth, settled, cards } = await openClan({ land: "valley" });
    await pass({ days: 20 });
    await giveBirth();
    const newcomer = await add("Ila");
    await settled(tribe.update({ "system.members": [...tribe.system.members, newcomer.uuid] }));
    await settled(orok.applyDamage(99));
    const before = cards().length;
    const card = await pass({ seasons: 1 });
    expect(cards()).toHaveLength(before + 1);
    expect((await gm.read(card)).words).toMatch(
      /Season.{1,6}s end Summer Born Nim Older Aila\s\(21\) Died Orok\s\(20\)/,
    );
    expect(card.system.offers.map(({ deed, actor }) => [deed, actor])).toEqual([["practise", aila.uuid]]);
    expect((await (await table.join("Player 1", { lang: "es" })).read(card)).words).toContain("Aila: Practicar");
    expect((await (await table.join("Player 2")).read(card)).actions).not.toContain("offer");
  });

  test("a tribe with no land has none", async () => {
    const { aila, pass } = await openClan();
    const card = await pass({ years: 1 });
    expect([card.system.offers, aila.system.tallies.practices]).toEqual([[], 0]);
  });

  test("a player practises once a season, and cannot roll again by undoing it", async () => {
    const { table, aila, pass, settled, told } = await openClan({ land: "valley" });
    await settled(aila.update({ "system.skills.tracking.value": 3 }));
    const season = await pass({ seasons: 1 });
    const player = await table.join("Player 1");
    const levels = () => [aila.system.skills.tracking.value, aila.system.skills.cold.value];
    table.dice.script(5, 5, 3, 3);
    const card = await settled(practise(player.own(aila), { offeredBy: season.id }));
    expect(levels()).toEqual([4, 0]);
    await settled(card.undoChanges());
    expect([await settled(practise(player.own(aila))), told(player)]).toEqual([
      null,
      expect.stringContaining("no practice waiting"),
    ]);
    expect(levels()).toEqual([3, 0]);
  });

  test("practice that was not used is kept, and a season that is undone and passed again gives no second one", async () => {
    const { table, aila, pass, settled, undo } = await openClan({ land: "valley" });
    await pass({ seasons: 5 });
    const last = await pass({ seasons: 1 });
    table.dice.script(...Array(16).fill(6));
    await settled(practise(aila));
    table.dice.script(...Array(4).fill(6));
    await settled(practise(aila));
    table.dice.seed(1);
    expect([aila.system.skills.tracking.value, aila.system.tallies.practices]).toEqual([5, 0]);
    await undo(last);
    await pass({ seasons: 1 });
    expect([aila.system.skills.tracking.value, aila.system.tallies.practices]).toEqual([5, 0]);
  });
});

test.each([
  ["an award", (gm, aila) => gm.api.award({ actors: [aila], prestige: 5 }), [55, 1]],
  [
    "practice",
    (_gm, aila) => aila.perform("practise", { ...QUICK, firstSkill: "cold", secondSkill: "brawl" }),
    [50, 0],
  ],
])("%s whose page closes once its card is posted waits on Apply, and lands once", async (_name, act, applied) => {
  const { table, gm, aila, settled } = await openClan();
  await settled(aila.update({ "system.tallies.practices": 1 }));
  void table.cutBefore(gm, 2);
  void act(gm, aila);
  await table.settle();
  expect(gm.closed).toBe(true);
  const next = await table.join();
  const card = next.game.messages.contents.at(-1);
  const seen = () => [next.own(aila).system.prestige, next.own(aila).system.tallies.practices];
  expect([seen(), (await next.read(card)).actions]).toEqual([[50, 1], expect.arrayContaining(["apply"])]);
  for (let count = 0; count < 2; count++) await settled(card.applyChanges());
  expect(seen()).toEqual(applied);
});
