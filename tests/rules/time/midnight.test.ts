import fc from "fast-check";
import { expect, test } from "vitest";
import { bookOf } from "../../../src/rules/ledger/book.ts";
import { liveTogether, resultOf } from "../../../src/rules/ledger/living.ts";
import { PREGNANCY_DAYS } from "../../../src/rules/statuses/boons.ts";
import { lengthOf, restOf, type Span, spanOf } from "../../../src/rules/time/span.ts";
import { HEEDED_FOR, Watch } from "../../../src/rules/time/stops.ts";
import { LANDS, SEASONS, TASKS } from "../../../src/rules/vocabulary.ts";
import { reckonDay } from "../../../src/rules/year/day.ts";
import { weatherOn } from "../../../src/rules/year/weather.ts";
import { between, having, settled } from "../support.ts";
import { dayOf } from "../year/day-support.ts";
import { DAY, HOUR, span, world } from "./support.ts";

/** Seasons of five days, so that a short span meets all four. */
const seasonAt = (time) => SEASONS[Math.floor(time / (5 * DAY)) % 4];
const almanac = {
  seasonAt,
  weatherAt: (time, land) => weatherOn({ seed: 1, day: time / DAY, season: seasonAt(time), land }),
  endDay: reckonDay,
};

/** The tribes share their people out in turn. Each book has dice of its own. */
function worldWith(people, tribes, seed = 1) {
  const beings = people.map((state, index) => ({ ...state, uuid: `Actor.${index}`, driven: true }));
  const camps = tribes.map(({ stores, ...stats }, index) => {
    const { tribe } = dayOf([], () => 1, { stores });
    const members = beings.filter((_, place) => place % tribes.length === index).map(({ uuid }) => uuid);
    return { ...tribe, uuid: `Actor.Tribe${index}`, stats: { ...tribe.stats, members, livedUntil: 0, ...stats } };
  });
  const books = [...beings, ...camps].map((state) => bookOf(state));
  const worlds = new Map(
    books.map((book, index) => {
      let state = seed + index;
      const die = (faces) => 1 + ((state = (state * 48271) % 2147483647) % faces);
      return [book, { ...world(die, 20 * DAY), almanac }];
    }),
  );
  let now = 0;
  const spend = (asked: Span) => {
    const reached = resultOf(liveTogether(books, now, [asked], (book) => worlds.get(book)));
    now = reached.now;
    return reached;
  };
  const rest = (seconds, more = {}) => spend({ ...span(beings, seconds, "rest"), ...more });
  return { spend, rest, drafts: books.map(({ draft }) => draft), now: () => now };
}

const stock = fc.option(between(0, 30), { freq: 4 });
const worlds = [
  fc.array(
    fc
      .record({
        pools: fc.record({ stamina: between(1, 24), effort: between(-2, 15) }),
        stats: fc.record({ age: between(4, 60), birthday: between(1, 20), task: fc.constantFrom(...TASKS) }),
      })
      .map((overrides) => settled(overrides)),
    { minLength: 1, maxLength: 5 },
  ),
  fc.array(fc.record({ land: fc.constantFrom("", ...LANDS), stores: fc.record({ food: stock, water: stock }) }), {
    minLength: 1,
    maxLength: 2,
  }),
  between(1, 1e6),
] as const;
const SEEDED = { seed: 13, numRuns: 40 };

test("one long step on the land equals many short ones", () => {
  const length = fc.oneof(between(1, 8 * DAY), fc.constantFrom(HOUR, DAY, 7 * DAY));
  const property = fc.property(...worlds, fc.array(length, { minLength: 2, maxLength: 6 }), (...given) => {
    const [people, tribes, seed, lengths] = given;
    const [split, whole] = [lengths, [lengths.reduce((a, b) => a + b)]].map((steps) => {
      const { rest, drafts } = worldWith(people, tribes, seed);
      const days = steps.flatMap((seconds) => rest(seconds).lived.at(-1).days);
      return { drafts, days };
    });
    expect(split).toEqual(whole);
  });
  fc.assert(property, SEEDED);
}, 30_000);

test("stopping and going on ends where one step would have, and never stops twice running for one thing", () => {
  const property = fc.property(...worlds, (people, tribes, seed) => {
    const [whole, stopped] = [worldWith(people, tribes, seed), worldWith(people, tribes, seed)];
    whole.rest(25 * DAY);
    const reasons = [];
    for (let { rest, stops } = stopped.rest(25 * DAY, { stopEarly: true }); rest; { rest, stops } = stopped.spend(rest))
      reasons.push(...stops.map(({ why, actor }) => `${why} ${actor}`));
    expect([stopped.now(), stopped.drafts, reasons]).toEqual([25 * DAY, whole.drafts, [...new Set(reasons)]]);
  });
  fc.assert(property, SEEDED);
}, 30_000);

test("a birth stops a span at the second that it falls due", () => {
  const mother = having("pregnant", {}, settled({ stats: { sex: "female" } }));
  mother.causes.pregnant[0].since = 3 * DAY + 5 - PREGNANCY_DAYS * DAY;
  const { rest, spend } = worldWith([mother], []);
  const first = rest(10 * DAY, { stopEarly: true });
  expect([first.now, first.stops.map(({ why }) => why)]).toEqual([3 * DAY + 5, ["birth"]]);
  expect(spend(first.rest)).toMatchObject({ now: 10 * DAY, stops: [], rest: undefined });
});

test("stores that were empty from the start stop nothing", () => {
  const { rest } = worldWith([settled()], [{ land: "", stores: { food: 0, water: null } }]);
  expect(rest(2 * DAY, { stopEarly: true }).stops).toEqual([]);
});

test("a trouble is news again once it has long been over", () => {
  const famine = { why: "food", actor: "Actor.Tribe", name: "Tribe" } as const;
  const watch = new Watch(["food Actor.Tribe"], 0);
  const looks = [[], [famine], [], [famine], []].map((troubles, day) => watch.look(troubles, day * DAY));
  expect([looks.flat(), watch.look([famine], 4 * DAY + HEEDED_FOR)]).toEqual([[], [famine]]);
});

test("what is left of a sleep leaves out its meals, and takes along those who joined it", () => {
  const sleep = (hours, uuid): Span => ({ ...spanOf(hours * HOUR), doing: "sleep", actors: [uuid] });
  const spans = [sleep(30, "long"), sleep(25, "middling"), sleep(8, "short")];
  expect(restOf(spans, 20 * HOUR)).toMatchObject({ seconds: 11 * HOUR, actors: ["long", "middling"] });
  expect(restOf(spans, lengthOf(spans[0]))).toBeUndefined();
});
