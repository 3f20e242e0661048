import { expect, test } from "vitest";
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

async function thirstyCamp() {
  const camp = await openCamp();
  const tribe = await camp.settled(
    createTribe(camp.gm, "Clan", [camp.aila], { system: { stores: { food: 2, water: 2 } } }),
  );
  return { ...camp, tribe };
}

test("a poisoned wolf and an hour of ticks are one notice to the GMs, and no receipt", async () => {
  const { table, gm, aila, tick, cards } = await openCamp();
  const { actor: wolf } = await placeToken(gm, await createCreature(gm, "Wolf"));
  await wolf.addCondition("poisoned");
  const hit = await aila.applyDamage(3);
  const { count } = table.writes;
  for (let minute = 0; minute < 61; minute++) await tick(MINUTE);
  expect(cards("time").map(({ whisper, system }) => [whisper.length > 0, system.entries.length])).toEqual([[true, 0]]);
  expect(table.writes.count - count - 61).toBeLessThan(6);
  expect([await hit.undoChanges(), stamina(aila)]).toEqual([true, 24]);
});

test("Effort comes back by ticks with no card", async () => {
  const { aila, tick, cards } = await openCamp();
  await aila.spendEffort(5);
  for (let step = 0; step < 48; step++) await tick(30 * MINUTE);
  expect([aila.system.effort.value, cards("time")]).toEqual([15, []]);
});

test("back and forward with nothing between lives nothing twice, even across a reload", async () => {
  const { table, gm, tribe, tick } = await thirstyCamp();
  await tick(DAY);
  await tick(-DAY);
  await table.reload(gm);
  await tick(DAY);
  expect(gm.own(tribe).system.stores.food).toBe(1);
  await tick(DAY);
  expect(gm.own(tribe).system.stores.food).toBe(0);
});

test("after going back, the first card accepts the date for everyone, and timers keep what they had left", async () => {
  const { gm, aila, tick, settled, now } = await openCamp();
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  await tick(7 * DAY);
  await orok.addCondition("stressed", { hours: 12 });
  await tick(HOUR);
  await tick(-7 * DAY);
  await aila.addCondition("blinded", { hours: 1 });
  await aila.spendEffort(5);
  expect(causesOf(orok, "stressed")[0].until - now()).toBe(11 * HOUR);
  await settled(gm.api.passTime({ actors: [aila], hours: 10 }));
  expect([statusesOf(aila), aila.system.effort.value, statusesOf(orok)]).toEqual([[], 15, ["stressed"]]);
});

test.each([
  ["lived", true, ["dead"]],
  ["only set", false, []],
])(
  "a move that would kill waits on a GM's card, through a reload and more ticks, and is %s",
  async (_answer, live, dead) => {
    const { table, gm, aila, tick, cards, settled } = await thirstyCamp();
    await settled(aila.update({ "system.stamina.max": 8 }));
    await tick(28 * DAY);
    await table.reload(gm);
    await tick(1);
    const [question, ...others] = cards();
    expect([statusesOf(gm.own(aila)), others, (await gm.read(question)).words]).toEqual([
      [],
      [],
      expect.stringContaining("Aila might not survive"),
    ]);
    await settled(question.answerJump({ live }));
    await tick(1);
    expect(statusesOf(gm.own(aila)).filter((id) => id === "dead")).toEqual(dead);
    expect([gm.game.time.worldTime, (await gm.read(question)).actions]).toEqual([28 * DAY + 2, []]);
  },
);

test("play can go on while a jump is in question, and it can still be lived", async () => {
  const { aila, tick, cards, settled } = await openCamp();
  await tick(400 * DAY);
  await aila.applyDamage(5);
  expect([aila.system.age, stamina(aila)]).toEqual([20, 19]);
  await settled(cards("jump")[0].answerJump({ live: true }));
  expect([aila.system.age, stamina(aila), aila.system.livedUntil]).toEqual([21, 24, 400 * DAY]);
});

test("an imported character's conditions are as they were", async () => {
  const { gm, aila, tick, settled, now } = await openCamp();
  await aila.addCondition("sick");
  await aila.addCondition("blinded", { hours: 1 });
  const exported = aila.toObject();
  await aila.delete();
  await tick(20 * DAY);
  const back = await settled(gm.Actor.implementation.create(exported));
  await tick(MINUTE);
  expect([causesOf(back, "sick")[0].level, causesOf(back, "blinded")[0].until - now()]).toEqual([1, 59 * MINUTE]);
});

test("absurd stored numbers hang nobody", async () => {
  const { aila, tick, settled } = await openCamp();
  await settled(
    aila.update({ "system.timers.effort": 1e308, "system.effort.value": -1e12, "system.timers.healing": 1e308 }),
  );
  await tick(1);
  await tick(DAY);
  expect(aila.system.livedUntil).toBe(DAY + 1);
});

test("life goes on in a negative year", async () => {
  const { gm, aila, tick, settled } = await openCamp();
  await tick(-400 * DAY);
  await aila.applyDamage(3);
  const rest = await settled(gm.api.passTime({ actors: [aila], days: 3 }));
  expect(stamina(aila)).toBe(24);
  await settled(rest.undoChanges());
  expect([stamina(aila), gm.game.time.worldTime]).toEqual([21, -400 * DAY]);
});

test.each([
  [8, [8, 8]],
  [12, [8, 12]],
])("two players ask for the same night, of 8 and %i hours, and the GM spends both", async (hours, clocks) => {
  const { gm, aila, settled, now } = await openCamp();
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  for (const sleeper of [aila, orok]) await sleeper.spendEffort(9);
  const requests = [await aila.perform("rest", { hours: 8, ...NOW }), await orok.perform("rest", { hours, ...NOW })];
  for (const [index, request] of requests.entries()) {
    await settled(request.spendTime());
    expect(now() / HOUR).toBe(clocks[index]);
  }
  expect([aila, orok].map(({ system }) => system.effort.value)).toEqual([14, Math.min(15, 6 + hours)]);
});

test("time is not lived twice when the GM's page closes just as the clock goes back", async () => {
  const { table, gm, tribe, tick } = await thirstyCamp();
  await tick(DAY);
  table.cutBefore(gm, 2);
  void gm.game.time.advance(-DAY);
  await table.settle();
  await table.reload(gm);
  await tick(DAY);
  expect(gm.own(tribe).system.stores.food).toBe(1);
});

test("a clock that is put back over a birthday ages nobody, and the next birthday comes", async () => {
  const { gm, aila, tick, settled } = await openCamp();
  for (let again = 0; again < 2; again++) {
    await tick(-HOUR - gm.game.time.worldTime);
    await settled(gm.api.passTime({ actors: [aila], hours: 8 }));
  }
  expect(aila.system.age).toBe(20);
  await settled(gm.api.passTime({ actors: [aila], days: 365 }));
  expect(aila.system.age).toBe(21);
});
