import fc from "fast-check";
import { expect, test } from "vitest";
import { bookOf, enterChanges, rewind } from "../../src/rules/ledger/book.ts";
import { enterTime, liveAlone } from "../../src/rules/ledger/living.ts";
import { replayAlone, rewound } from "../../src/rules/ledger/replay.ts";
import { CARDS_KEPT, retained, STEPS_KEPT } from "../../src/rules/ledger/steps.ts";
import { actor, between, forAll, scriptedDice } from "./support.ts";
import { DAY, world } from "./time/support.ts";

const PLAN = { doing: "rest", food: true, water: true, sleep: true };
const dice = (...faces) => world(scriptedDice(faces).die);

function enter(book, card, change, posted = 1) {
  const at = book.draft.stats.livedUntil;
  const step = { kind: "changes", card, entry: "result", posted, by: "gm", at, turn: "", changes: [change] };
  enterChanges(book, step, dice());
}

const hit = (amount) => ({ kind: "damage", amount });
const liveTo = (book, until, ...faces) => enterTime(liveAlone(book, [{ until, plan: PLAN }], dice(...faces)));

test("the last 200 cards keep their receipts, and every older one is closed, in whatever order they were posted", () => {
  forAll(fc.array(between(1, 1000), { minLength: CARDS_KEPT + 1, maxLength: CARDS_KEPT + 5 }), (times) => {
    const all = times.map((posted, index) => ({ kind: "changes", card: `card${index}`, posted, changes: [hit(0)] }));
    const { steps, closedAt } = retained(all);
    expect(steps).toEqual(all.slice(-CARDS_KEPT));
    expect(closedAt).toBe(Math.max(...times.slice(0, -CARDS_KEPT)));
  });
});

test("time that nobody asked for takes no card's place, until the ledger is full", () => {
  const first = { kind: "changes", card: "hit", posted: 5, changes: [hit(1)] };
  const days = (length) => Array.from({ length }, (_, day) => ({ kind: "time", card: `day${day}`, asked: false }));
  expect(retained([first, ...days(STEPS_KEPT - 1)])).toMatchObject({ steps: { 0: first }, closedAt: 0 });
  expect(retained([first, ...days(STEPS_KEPT)]).closedAt).toBe(5);
});

test("ticks run together into one step, which goes back exactly", () => {
  const book = bookOf(actor());
  enter(book, "hit", hit(10));
  const before = structuredClone(book.draft.stats);
  for (const day of [1, 2, 3]) liveTo(book, day * DAY, 2);
  expect([book.steps.length, book.draft.stats.stamina.value]).toEqual([2, 20]);
  rewind(book, 1, () => undefined);
  expect(book.draft.stats).toEqual(before);
});

test("time that is lived again keeps the dice that it had", () => {
  const book = bookOf(actor());
  enter(book, "first", hit(3));
  enter(book, "second", hit(10));
  liveTo(book, 2 * DAY, 3, 1);
  const past = rewound(book, 0);
  replayAlone({ ...past, later: past.later.slice(1) }, dice());
  expect(book.draft.stats.stamina.value).toBe(24 - 10 + 3 + 1);
});
