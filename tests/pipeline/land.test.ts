// A land's days on the real pipeline: when they are reckoned, how they are undone, and stopping early.
import { expect, test } from "vitest";
import { createCharacter, createTribe, DAY, HOUR, openCamp, stamina, statusesOf } from "./support/index.ts";

/** Midsummer, when the forest's nights are all mild. */
const SUMMER = 200 * DAY;

/** A keeper of the camp and a child: they drink 1.5 a day, and have too much water to fetch more. */
async function landedCamp(system = {}) {
  const camp = await openCamp({ system: { task: "camp" } });
  const { gm, aila, settled } = camp;
  await camp.tick(SUMMER + 6 * HOUR);
  await settled(camp.cards("jump")[0].answerJump({ live: false }));
  const child = await createCharacter(gm, "Nim", { system: { age: 8 } });
  const tribe = await settled(
    createTribe(gm, "Clan", [aila, child], { system: { land: "forest", stores: { water: 100 }, ...system } }),
  );
  const pass = (options) => settled(gm.api.passTime({ actors: [tribe], ...options }));
  const { subjectStateOf } = await gm.import("platform/gather.ts");
  const world = () => structuredClone([camp.now(), ...[aila, child, tribe].map(subjectStateOf)]);
  return { ...camp, child, tribe, pass, world, water: () => tribe.system.stores.water };
}

test("a day is reckoned at midnight, whether the time is asked for, ticks by or is jumped", async () => {
  const { tribe, pass, tick, water, cards, settled } = await landedCamp();
  await pass({ hours: 17 });
  expect(water()).toBe(100);
  await pass({ hours: 1 });
  expect(water()).toBe(98.5);
  const posted = cards("time").length;
  for (let step = 0; step < 8; step++) await tick(3 * HOUR);
  expect([water(), cards("time").length - posted]).toEqual([97, 1]);
  await tick(31 * DAY);
  await settled(cards("jump").at(-1).answerJump({ live: true }));
  expect([tribe.system.camp.days, tribe.system.stores.food]).toEqual([33, null]);
});

test("with blank stores a ticking calendar still brings the day, on a card that undoes it", async () => {
  const { tribe, tick, cards, settled } = await landedCamp({ stores: {} });
  for (let step = 0; step < 7; step++) await tick(3 * HOUR);
  expect([tribe.system.camp.days, cards("time").length]).toEqual([1, 1]);
  await settled(cards("time")[0].undoChanges());
  expect(tribe.system.camp.days).toBe(0);
});

test("years of work are one card, small steps and one exact Undo", async () => {
  const { aila, tribe, pass, world, cards, settled } = await landedCamp({ stores: { food: 5000 } });
  await settled(aila.update({ "system.task": "gather", "system.skills.foraging.value": 3 }));
  const before = world();
  const card = await pass({ years: 3 });
  expect([cards("time").length, card.system.summary.seconds >= 3 * 365 * DAY]).toEqual([1, true]);
  for (const { system } of [aila, tribe])
    expect(system.storedLedger.steps.at(-1)).toMatchObject({ reckoned: true, stretches: [{ plan: null }] });
  expect(aila.system.storedLedger.steps.at(-1).dice).toEqual({});
  await settled(card.undoChanges());
  expect(world()).toEqual(before);
});

test("a reckoned day is in the way of an earlier Undo, and an hour's rest is not", async () => {
  const { aila, pass, water, settled, now } = await landedCamp();
  const first = await aila.applyDamage(2);
  await pass({ hours: 1 });
  expect(await settled(first.undoChanges())).toBe(true);
  const [second, then] = [await aila.applyDamage(9), now()];
  await pass({ days: 2 });
  expect(await settled(second.undoChanges())).toBe(false);
  expect(await settled(second.undoChanges({ later: true }))).toBe(true);
  expect([stamina(aila), water(), now()]).toEqual([24, 100, then]);
});

test("a midnight that an Undo moves into time already ticked by is reckoned at the next tick", async () => {
  const { pass, tick, water, settled } = await landedCamp();
  await pass({ hours: 16 });
  const night = await pass({ hours: 8, doing: "sleep" });
  await tick(3 * HOUR);
  await settled(night.undoChanges());
  expect(water()).toBe(100);
  await tick(1);
  await tick(HOUR);
  expect(water()).toBe(98.5);
});

test("a clock put back over midnight does not bring that day twice", async () => {
  const { pass, tick, water } = await landedCamp();
  await pass({ hours: 19 });
  await tick(-3 * HOUR);
  await pass({ hours: 4 });
  expect(water()).toBe(98.5);
  await pass({ days: 1 });
  expect(water()).toBe(97);
});

test("a land set or cleared in mid-day changes the ration day, and nobody eats twice", async () => {
  const { tribe, pass, water, settled } = await landedCamp({ land: "" });
  await pass({ hours: 10 });
  await settled(tribe.update({ "system.land": "forest" }));
  await pass({ hours: 20 });
  expect(water()).toBe(98.5);
  await settled(tribe.update({ "system.land": "" }));
  await pass({ hours: 11 });
  expect(water()).toBe(98.5);
  await pass({ hours: 1 });
  expect(water()).toBe(96.5);
});

test("each tribe has its own day, with the living members who are in no earlier tribe", async () => {
  const { gm, aila, child, tribe, pass, water, settled } = await landedCamp();
  const keeper = (name) => createCharacter(gm, name, { system: { task: "camp" } });
  const [orok, dead, gone] = [await keeper("Orok"), await keeper("Dead"), await keeper("Gone")];
  const system = { land: "forest", stores: { water: 100 } };
  const other = await settled(createTribe(gm, "Others", [aila, orok, dead, gone], { system }));
  await settled(dead.applyDamage(99));
  await settled(gone.delete());
  await pass({ days: 2 });
  // Whoever saw a day begin has its ration.
  expect([water(), other.system.stores.water]).toEqual([97, 97]);
  const late = await keeper("Late");
  await settled(tribe.update({ "system.members": [aila, child, late].map(({ uuid }) => uuid) }));
  await pass({ days: 1 });
  expect(water()).toBe(94.5);
});

test("a span stops at empty stores and at a collapse, goes on once each time, and Undo reopens it", async () => {
  const { gm, aila, child, tribe, pass, cards, settled, now } = await landedCamp({ land: "", stores: { food: 6 } });
  await settled(tribe.update({ "system.members": [aila.uuid] }));
  await settled(child.delete());
  const start = now();
  const goOn = async (card) => {
    await settled(Promise.all([card.spendTime(), card.spendTime()]));
    return cards("time").at(-1);
  };
  const reasons = ({ system }) => (system.summary.stops ?? []).map(({ why }) => why);

  const first = await pass({ days: 100, stopEarly: true });
  expect([reasons(first), now() - start, first.system.span.seconds]).toEqual([["food"], 6 * DAY, 94 * DAY]);
  const second = await goOn(first);
  expect([reasons(second), cards("time").length, statusesOf(aila)]).toEqual([
    ["collapse"],
    2,
    expect.arrayContaining(["unconscious"]),
  ]);
  expect(now() + second.system.span.seconds).toBe(start + 100 * DAY);
  expect(reasons(await goOn(second))).toEqual(["death"]);

  await settled(second.undoChanges({ later: true }));
  expect([now() - start, first.system.spent]).toEqual([6 * DAY, false]);
  await settled(first.undoChanges());
  await goOn(first);
  expect([now(), gm.notifications.at(-1).text]).toEqual([start, expect.stringContaining("has been undone")]);
});

test("without stopEarly nothing stops a span, and bad lengths change nothing", async () => {
  const { gm, pass, now } = await landedCamp({ land: "", stores: { food: 2 } });
  const start = now();
  for (const [options, word] of [
    [{ years: -1 }, "Years"],
    [{ years: 101 }, "Years"],
    [{ seasons: "many" }, "Seasons"],
    [{ years: 100, days: 400 }, "100"],
    [{ days: 1, stopEarly: "yes" }, "stopEarly"],
  ]) {
    expect([await pass(options), now()]).toEqual([null, start]);
    expect(gm.notifications.at(-1).text).toContain(word);
  }
  const { secondsOfSeasons } = await gm.import("platform/calendar.ts");
  const length = secondsOfSeasons(1) + DAY;
  const card = await pass({ seasons: 1, days: 1 });
  expect([now() - start, card.system.span]).toEqual([length, {}]);
});
