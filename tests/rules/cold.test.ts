import { expect, test } from "vitest";
import { readLink } from "../../src/rules/catalogue/links.ts";
import { chillOf, coldCost } from "../../src/rules/changes/chill.ts";
import { nightChanges } from "../../src/rules/hazards/chill.ts";
import { live } from "../../src/rules/time/live.ts";
import { DAY, HOUR } from "../../src/rules/vocabulary.ts";
import { changed, refusalOf, settled } from "./support.ts";

const chilled = (level: number, state = settled({ pools: { stamina: 10 } }), until?: number) =>
  level ? changed(state, [{ kind: "gain", status: "chilled", cause: { level, ...(until && { until }) } }]) : state;

function lived(state, ...stops: number[]) {
  const draft = structuredClone(state);
  const plan = { doing: "rest", food: true, water: true, sleep: true } as const;
  for (const time of stops) live(draft, time, plan, { die: () => 1, nextBirthday: () => Infinity }, []);
  return draft;
}

test.each([
  [0, 1, undefined],
  [1, 2, "1d6"],
  [2, 3, "2d6"],
  [3, 4, "3d6"],
  [4, 4, "3d6"],
])("a failure at level %i leaves level %i, and costs %s Stamina", (from, level, stamina) => {
  expect(coldCost(chilled(from), false)).toEqual({ level, effort: "1d3", stamina });
  expect(coldCost(chilled(from), true)).toEqual({ level: Math.max(0, from - 1) });
});

test("a level wears off each day, however time is stepped, and healing waits for the last", () => {
  const start = chilled(3, undefined, 3 * DAY);
  const days = [DAY - 1, DAY, 2 * DAY, 3 * DAY, 4 * DAY].map((time) => lived(start, time));
  expect(days.map(chillOf)).toEqual([3, 2, 1, 0, 0]);
  expect(days.map(({ stats }) => stats.stamina.value)).toEqual([10, 10, 10, 10, 11]);
  expect(lived(start, 5 * HOUR, DAY + 1, 2.5 * DAY, 4 * DAY)).toEqual(days.at(-1));
});

test("a chill that was added by hand stays", () => {
  expect(chillOf(lived(chilled(2), 30 * DAY))).toBe(2);
});

test("a night's chill is still there for the next night to decide, but not for ever", () => {
  const state = chilled(1);
  const after = changed(
    state,
    nightChanges(state, false, () => 2, 0),
  );
  expect([chillOf(after), after.stats.stamina.value]).toEqual([2, 8]);
  expect([DAY, 2 * DAY, 3 * DAY].map((time) => chillOf(lived(after, time)))).toEqual([2, 1, 0]);
});

test.each([
  ["cold", "", { hazard: "cold", ud: 7 }],
  ["cold", "9", { hazard: "cold", ud: 9 }],
  ["cold", "ud=11", { hazard: "cold", ud: 11 }],
  ["food", "60", { way: "gain", formula: "60" }],
  ["food", "+2d6", { way: "gain", formula: "2d6" }],
  ["food", "-2d6", { way: "lose", formula: "2d6" }],
  ["food", "lose 10", { way: "lose", formula: "10" }],
])("[[/%s %s]] is read", (command, rest, input) => {
  expect(readLink(command, rest).input).toEqual(input);
});

test.each(["cold -3", "cold 99", "cold 9 9", "cold very", "food", "food plenty"])("[[/%s]] is refused", (text) => {
  expect(refusalOf(() => readLink(text, ""))).toBeTruthy();
});
