import fc from "fast-check";
import { expect, test } from "vitest";
import { draftOf } from "../../../src/rules/state.ts";
import { STATUS_IDS } from "../../../src/rules/statuses/table.ts";
import { live } from "../../../src/rules/time/live.ts";
import { passage, unresolvedIn } from "../../../src/rules/time/passage.ts";
import { spanOf } from "../../../src/rules/time/span.ts";
import { actor, between, forAll, having, settled } from "../support.ts";
import { DAY, HOUR, pass, span, spend, world } from "./support.ts";

const seconds = (days) =>
  fc.oneof(
    between(1, days * DAY),
    between(1, days * 24).map((hours) => hours * HOUR),
  );
const needs = fc.record({ food: fc.boolean(), water: fc.boolean(), sleep: fc.boolean() });
const plans = fc.tuple(fc.constantFrom("rest", "sleep", "travel"), needs).map(([doing, met]) => ({ doing, ...met }));
const stock = fc.option(between(0, 20), { freq: 3 });

/** A short year, so that birthdays fall within the spans. */
function seededWorld(seed) {
  let state = seed;
  return world((faces) => 1 + ((state = (state * 48271) % 2147483647) % faces), 5 * DAY);
}

/** Anyone at all, whose timers are wherever a random past has left them at time 0. */
const people = fc
  .record({
    type: fc.constantFrom("character", "character", "character", "creature"),
    scores: fc.record({ constitution: between(3, 18), size: between(1, 18), power: between(3, 18) }),
    pools: fc.record({
      stamina: between(-2, 24),
      effort: between(-4, 20),
      magic: between(0, 9),
      stun: between(-5, 20),
    }),
    stats: fc.record({
      age: between(40, 56),
      birthday: between(1, 5),
      without: needs,
      sleep: fc.record({ debt: between(0, 4) }),
    }),
    conditions: fc.subarray(
      STATUS_IDS.filter((id) => id !== "dead" && id !== "dying"),
      { maxLength: 3 },
    ),
    past: fc.tuple(seconds(3), plans),
    seed: between(1, 1e6),
  })
  .map(({ conditions, past: [length, plan], seed, ...overrides }) => {
    const state = settled(overrides);
    state.stats.livedUntil = -length;
    live(state, 0, plan, seededWorld(seed), []);
    return { state: conditions.reduce((ill, id) => having(id, {}, ill), state), seed };
  });

/** Everyone, their chronicles and their stores, after the clock has stopped at each of these times. */
function through(band, [food, water], stops, doing, without) {
  const lives = band.map(({ state, seed }, index) => ({
    draft: { ...draftOf(state), uuid: `Actor.${index}`, driven: true },
    world: world(seededWorld(seed).die, 5 * DAY),
    log: [],
    stretches: [],
  }));
  const larder = { food, water, members: lives.map(({ draft }) => draft.uuid), dayStart: 0 };
  let now = 0;
  for (const stop of stops) {
    if (stop > now) Array.from(passage(lives, [larder], now, [span([lives[0].draft], stop - now, doing, without)]));
    now = Math.max(now, stop);
  }
  return { larder, lives: lives.map(({ draft, log }) => ({ ...draftOf(draft), log })) };
}

const cuts = fc.array(seconds(12), { minLength: 2, maxLength: 5 }).map((times) => times.toSorted((a, b) => a - b));
const tribes = [
  fc.array(people, { minLength: 1, maxLength: 3 }),
  fc.tuple(stock, stock),
  cuts,
  fc.constantFrom("rest", "travel"),
  fc.subarray(["food", "water", "sleep"]),
] as const;

test("splitting one life's span anywhere changes nothing", () => {
  forAll(people, plans, cuts, ({ state, seed }, plan, stops) => {
    const [split, whole] = [stops, stops.slice(-1)].map((times) => {
      const [draft, dice, log] = [draftOf(state), seededWorld(seed), []];
      for (const time of times) live(draft, time, plan, dice, log);
      return { draft, log };
    });
    expect(split).toEqual(whole);
  });
}, 30_000);

test("splitting a tribe's span anywhere changes nothing, stores included", () => {
  forAll(...tribes, (band, stores, stops, doing, without) => {
    expect(through(band, stores, stops, doing, without)).toEqual(
      through(band, stores, stops.slice(-1), doing, without),
    );
  });
}, 30_000);

test("time already lived is not lived twice", () => {
  forAll(...tribes, (band, stores, stops, doing, without) => {
    const end = stops.at(-1);
    expect(through(band, stores, [end, stops[0] - 1, end, 0, end + DAY], doing, without)).toEqual(
      through(band, stores, [end, end + DAY], doing, without),
    );
  });
}, 30_000);

test("a death in the middle of a day draws the same stores however the day is split", () => {
  const doomed = settled({ pools: { stamina: -9, effort: -1 } });
  doomed.stats.timers.dry = DAY / 2;
  doomed.stats.privation.starved = true;
  const band = [
    { state: doomed, seed: 1 },
    { state: actor(), seed: 1 },
  ];
  const [split, whole] = [[18 * HOUR, DAY], [DAY]].map((stops) => through(band, [5, null], stops, "rest", ["water"]));
  expect(whole.lives[0].causes.dead).toHaveLength(1);
  expect(split.larder).toEqual(whole.larder);
});

test("passing time runs up no ticks of poison or lack of air, and names them as unresolved", () => {
  const lived = spend(having("suffocating", {}, having("poisoned")), "rest", DAY);
  expect([lived.stats.stamina.value, unresolvedIn(lived)]).toEqual([24, ["poisoned", "suffocating"]]);
});

/** Throws where a stalled simulation would hang the test run. */
function watched(state) {
  const draft = draftOf(state);
  let [time, steps] = [draft.stats.livedUntil, 0];
  Object.defineProperty(draft.stats, "livedUntil", {
    get: () => time,
    set(next) {
      steps = next === time ? steps + 1 : 0;
      if (steps > 1000) throw new Error(`Time stands still at ${time}.`);
      time = next;
    },
  });
  return draft;
}
const PROVIDED = { doing: "travel", food: true, water: true, sleep: true };

test("a clock that stops at fractions of a second still moves on", () => {
  forAll(people, plans, fc.array(between(1, 3e6), { minLength: 1, maxLength: 6 }), ({ state, seed }, plan, tenths) => {
    const draft = watched(state);
    const stops = [...tenths.toSorted((a, b) => a - b).map((time) => time / 10), 20 * DAY];
    for (const time of stops) live(draft, time, plan, seededWorld(seed), []);
    expect(draft.stats.livedUntil).toBe(20 * DAY);
  });
}, 30_000);

test("an end date on a cause that follows a pool does not stop time", () => {
  const draft = watched(settled({ pools: { effort: 3 } }));
  draft.causes.tired[0].until = HOUR;
  live(draft, 2 * HOUR, PROVIDED, seededWorld(1), []);
  expect(draft.stats.livedUntil).toBe(2 * HOUR);
});

test("five days at once are five single days", () => {
  const start = [settled({ pools: { stamina: 3, effort: 2 } })];
  const daily = [0, 1, 2, 3, 4].reduce((band, day) => pass(band, day * DAY, spanOf(DAY)), start);
  expect(daily).toEqual(pass(start, 0, spanOf(5 * DAY)));
  expect(daily[0].stats.stamina.value).toBe(8);
});
