import { describe, expect, test } from "vitest";
import {
  causesOf,
  createCharacter,
  createCreature,
  createTribe,
  DAY,
  HOUR,
  MINUTE,
  openCamp,
  placeToken,
  stamina,
  statusesOf,
} from "./support/index.ts";

const NOW = { dialog: false };

describe("undoing out of order", () => {
  test("a hit and then its healing leaves 24", async () => {
    const { aila } = await openCamp();
    const [hit, heal] = [await aila.applyDamage(10), await aila.heal(10)];
    for (const card of [hit, heal]) {
      expect(await card.undoChanges()).toBe(true);
      expect(stamina(aila)).toBe(24);
    }
  });

  test("take 10, heal 10, take 6: without the first hit it is 18", async () => {
    const { aila } = await openCamp();
    const [hit] = [await aila.applyDamage(10), await aila.heal(10), await aila.applyDamage(6)];
    await hit.undoChanges();
    expect(stamina(aila)).toBe(18);
  });

  test("without the first of three ticks, 3 of 5 turns are left", async () => {
    const { aila } = await openCamp();
    await aila.addCondition("hysterical", { turns: 5 });
    const ticks = [];
    for (let turn = 0; turn < 3; turn++) ticks.push(await aila.perform("endTurn", NOW));
    await ticks[0].undoChanges();
    expect(causesOf(aila, "hysterical")[0].turns).toBe(3);
  });

  test("without the blow that made a later one fell her, she never fell", async () => {
    const { aila } = await openCamp();
    const [first] = [await aila.applyDamage(20), await aila.applyDamage(6)];
    await first.undoChanges();
    expect([stamina(aila), statusesOf(aila)]).toEqual([18, []]);
  });

  test("a typed value stands, and a typed move still moves", async () => {
    const { aila, settled } = await openCamp();
    const first = await aila.applyDamage(10);
    await settled(aila.modifyTokenAttribute("stamina", -3, true));
    await first.undoChanges();
    expect(stamina(aila)).toBe(21);
    const second = await aila.applyDamage(10);
    await settled(aila.update({ "system.stamina.value": 15 }));
    await second.undoChanges();
    expect(stamina(aila)).toBe(15);
  });

  test("any of the last 200 cards can be undone, whatever the calendar did meanwhile", async () => {
    const { gm, aila, tick } = await openCamp({ system: { stamina: { max: 500 } } });
    const hits = [];
    for (let count = 0; count < 201; count++) {
      hits.push(await aila.applyDamage(1));
      await tick(MINUTE);
    }
    expect([await hits[0].undoChanges(), await hits[0].applyChanges(), stamina(aila)]).toEqual([false, false, 299]);
    expect(gm.notifications.at(-1).text).toMatch(/Too much has happened to Aila/);
    expect([await hits[1].undoChanges(), stamina(aila)]).toEqual([true, 300]);
  });

  test("a card with two targets is not undone when one of its receipts is too old", async () => {
    const { gm, aila } = await openCamp();
    const orok = await createCharacter(gm, "Orok");
    const fall = await aila.sufferHazard("fall", { targets: [aila, orok], meters: 3, ...NOW });
    await fall.applyChanges();
    for (let count = 0; count < 200; count++) await orok.spendMagic(0);
    const before = stamina(aila);
    expect([await fall.undoChanges(), stamina(aila), statusesOf(aila)]).toEqual([false, before, ["prone"]]);
  });

  test("a token's cards are its own", async () => {
    const { gm } = await openCamp();
    const base = await createCreature(gm, "Wolf");
    const { actor: wolf } = await placeToken(gm, base);
    const [own, based, again] = [await wolf.applyDamage(5), await base.applyDamage(2), await wolf.applyDamage(1)];
    await own.undoChanges();
    await based.undoChanges();
    expect([wolf, base].map(stamina)).toEqual([23, 24]);
    await again.undoChanges();
    expect(stamina(wolf)).toBe(24);
  });
});

describe("undoing time", () => {
  async function hungryCamp() {
    const camp = await openCamp();
    const others = await Promise.all(["Orok", "Sela", "Brun"].map((name) => createCharacter(camp.gm, name)));
    const tribe = await camp.settled(
      createTribe(camp.gm, "Clan", [camp.aila, ...others], { system: { stores: { food: 20, water: 32 } } }),
    );
    return { ...camp, tribe, pass: (days) => camp.settled(camp.gm.api.passTime({ actors: [tribe], days })) };
  }

  test("later time is in the way and is named; undoing both leads back to day 1", async () => {
    const { table, gm, aila, tribe, pass, settled, now } = await hungryCamp();
    const first = await pass(14);
    await settled(tribe.update({ "system.stores": { food: 100, water: 100 } }));
    await pass(6);
    const before = table.snapshot();
    expect(await first.undoChanges()).toBe(false);
    expect([table.snapshot(), gm.notifications.at(-1).text]).toEqual([
      before,
      expect.stringMatching(/in the way: Rest.* \(6 days\)/),
    ]);
    expect(await settled(first.undoChanges({ later: true }))).toBe(true);
    expect([now(), stamina(aila), statusesOf(aila), { ...tribe.system.stores }]).toEqual([
      0,
      24,
      [],
      { food: 100, water: 100, hides: 0, bone: 0 },
    ]);
    expect((await gm.read(first)).words).not.toMatch(/run out|Undo$/);
  });

  test("the date goes back although the clock has ticked since, and timers keep what they had left", async () => {
    const { aila, tribe, pass, settled, tick, now } = await hungryCamp();
    const card = await pass(14);
    await tick(5 * MINUTE);
    await aila.addCondition("blinded", { hours: 1, force: true });
    await tick(5 * MINUTE);
    expect(await settled(card.undoChanges())).toBe(true);
    expect([now(), statusesOf(aila), tribe.system.stores.food]).toEqual([10 * MINUTE, ["blinded"], 20]);
    expect([causesOf(aila, "blinded")[0].until, aila.system.timers.unfed]).toEqual([5 * MINUTE + HOUR, 0]);
  });

  test("a death of old age that was confirmed goes with the years", async () => {
    const { gm, aila, settled } = await openCamp({ system: { age: 90 } });
    const years = await settled(gm.api.passTime({ actors: [aila], days: 3650 }));
    await aila.perform("passAway", NOW);
    expect(statusesOf(aila)).toContain("dead");
    await settled(years.undoChanges());
    expect([aila.system.age, statusesOf(aila)]).toEqual([90, []]);
  });

  test("a hit is undone after a rest, which is lived again; a death is not, since the stores fed one fewer", async () => {
    const { gm, aila, tribe, pass } = await hungryCamp();
    const hit = await aila.applyDamage(10);
    const day = await pass(1);
    await hit.undoChanges();
    expect([stamina(aila), (await gm.read(day)).words]).toEqual([24, expect.not.stringContaining("Natural healing")]);
    const kill = await aila.applyDamage(40);
    await pass(1);
    expect([await kill.undoChanges(), await kill.undoChanges({ later: true })]).toEqual([false, true]);
    expect([stamina(aila), tribe.system.stores.food, gm.game.time.worldTime]).toEqual([24, 16, DAY]);
  });
});

describe("undoing after a handover", () => {
  async function give(gm, item, to, quantity) {
    const { requestHandover } = await gm.import("writer/later-jobs.ts");
    await requestHandover({ item: item.uuid, to: to.uuid, quantity, id: gm.foundry.utils.randomID() });
  }
  const counts = (...actors) => actors.map(({ items }) => items.map(({ system }) => system.quantity));

  test("a dose comes back although the rest of the stack was given away", async () => {
    const { gm, aila } = await openCamp({
      items: [{ name: "Mead", type: "gear", system: { use: "drink", quantity: 3 } }],
    });
    const orok = await createCharacter(gm, "Orok");
    const sip = await aila.items.getName("Mead").use(NOW);
    await give(gm, aila.items.getName("Mead"), orok, 2);
    expect(counts(aila, orok)).toEqual([[], [2]]);
    await sip.undoChanges();
    expect(counts(aila, orok)).toEqual([[1], [2]]);
  });

  test("a spear that was broken and passed on twice is whole again", async () => {
    const { table, gm, aila } = await openCamp({ items: ["javelin"] });
    const [orok, sela] = [await createCharacter(gm, "Orok"), await createCharacter(gm, "Sela")];
    await orok.applyDamage(1);
    table.dice.script(1, 1, 1);
    const mishap = await aila.items.contents[0].rollAttack({ target: null, ...NOW });
    await mishap.applyChanges();
    await give(gm, aila.items.contents[0], orok, 1);
    await give(gm, orok.items.contents[0], sela, 1);
    expect(sela.items.contents[0].system.broken).toBe(true);
    await mishap.undoChanges();
    expect([counts(aila, orok, sela), sela.items.contents[0].system.broken]).toEqual([[[], [], [1]], false]);
  });
});

describe("corrections", () => {
  async function hit() {
    const camp = await openCamp({ items: ["stone-spear"] });
    const [wolf, bear] = [await createCreature(camp.gm, "Wolf"), await createCreature(camp.gm, "Bear")];
    camp.table.dice.script(4, 4, 5, 3);
    const [spear] = camp.aila.items;
    return { ...camp, wolf, bear, spear, card: await spear.rollAttack({ target: wolf, ...NOW }) };
  }

  test("halving a fire after getting clear changes only the amount", async () => {
    const { table, aila } = await openCamp();
    table.dice.script(4, 4);
    const fire = await aila.sufferHazard("fire", NOW);
    await fire.applyChanges();
    await aila.perform("getClear", NOW);
    await fire.mend({ amount: "half" });
    expect([stamina(aila), statusesOf(aila)]).toEqual([20, []]);
  });

  test("the same dice come back after a miss, and after the weapon is edited", async () => {
    const { wolf, bear, spear, card } = await hit();
    await card.mend({ ud: 15 });
    expect(card.rolls).toHaveLength(1);
    await card.mend({ ud: null });
    await card.applyChanges();
    await spear.update({ "system.damage": "1d4" });
    await card.mend({ target: bear.uuid });
    expect([wolf, bear].map(stamina)).toEqual([24, 16]);
  });

  test("half of a typed 5 is 3", async () => {
    const { wolf, card } = await hit();
    await card.applyChanges();
    await card.mend({ amount: 5 });
    await card.mend({ amount: "half" });
    expect(stamina(wolf)).toBe(21);
  });

  test("a typed UD stays hidden from players who could not see the Defence", async () => {
    const { table, card } = await hit();
    const player = await table.join("Player 1");
    await card.mend({ ud: 8 });
    await table.settle();
    expect((await player.read(card)).words).toContain("UD ?");
  });
});

test("a beast that is stunned on its HUD after a span is not stunned for longer when the span is undone", async () => {
  const { gm, aila, settled, tick } = await openCamp();
  const { actor: wolf } = await placeToken(gm, await createCreature(gm, "Wolf"));
  const span = await settled(gm.api.passTime({ actors: [aila], days: 5 }));
  await settled(wolf.toggleStatusEffect("stunned"));
  await settled(span.undoChanges());
  await tick(HOUR);
  expect(statusesOf(wolf)).toEqual([]);
});

test.each([
  ["the clock is set back", ({ tick }) => tick(-3 * HOUR)],
  ["the span is undone", ({ settled }, span) => settled(span.undoChanges())],
])("a beast that was placed after a span keeps a condition's time when %s", async (_how, goBack) => {
  const camp = await openCamp();
  const { gm, aila, settled, now } = camp;
  const span = await settled(gm.api.passTime({ actors: [aila], hours: 3 }));
  const { actor: wolf } = await placeToken(gm, await createCreature(gm, "Wolf"));
  await goBack(camp, span);
  await settled(aila.applyDamage(1));
  await settled(wolf.toggleStatusEffect("hysterical"));
  await settled(wolf.addCondition("prone", { dialog: false }));
  expect(causesOf(wolf, "hysterical").map(({ since }) => since)).toEqual([now()]);
});
