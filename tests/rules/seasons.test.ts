import { expect, test } from "vitest";
import { type CalendarSeason, seasonDay, seasonsOf, type YearShape } from "../../src/rules/seasons.ts";
import { SEASONS, sum } from "../../src/rules/vocabulary.ts";

const byMonth = (starts: Record<string, number>): CalendarSeason[] =>
  Object.entries(starts).map(([name, monthStart]) => ({ name, monthStart }));

const GREGORIAN = byMonth({ "CALENDAR.GREGORIAN.Spring": 3, "X.Summer": 6, "X.Fall": 9, "X.Winter": 12 });

function yearOf(seasons: CalendarSeason[], leap = false): YearShape {
  const months = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return { days: sum(months), months, seasons };
}

const CALENDARS: [string, CalendarSeason[], number[]][] = [
  ["Foundry's own", GREGORIAN, [59, 151, 243, 334]],
  ["one with no seasons", [], [0, 91, 182, 273]],
  ["one with a winter alone", byMonth({ Winter: 12 }), [60, 151, 242, 334]],
  ["one with a summer and a winter", byMonth({ Summer: 5, Winter: 11 }), [28, 120, 211, 302]],
  ["one with two of other names", byMonth({ Wet: 2, Dry: 8 }), [31, 122, 213, 304]],
  ["one with four of other names", byMonth({ Thaw: 2, Sun: 5, Rut: 8, Dark: 11 }), [31, 120, 212, 304]],
  ["one with four, of which only winter is known", byMonth({ Winter: 1, A: 4, B: 7, C: 10 }), [90, 181, 273, 0]],
  ["a southern one, in Spanish", byMonth({ Otoño: 3, Invierno: 6, Primavera: 9, Verano: 12 }), [243, 334, 59, 151]],
  [
    "one with six",
    byMonth({ "Late winter": 1, Spring: 3, "Low summer": 5, "High summer": 7, Autumn: 9, "Early winter": 11 }),
    [59, 120, 243, 304],
  ],
  ["one with six of other names", byMonth({ A: 1, B: 3, C: 5, D: 7, E: 9, F: 11 }), [0, 91, 182, 273]],
  ["one by days of the year", SEASONS.map((name, at) => ({ name, dayStart: 80 + 90 * at })), [79, 169, 259, 349]],
  ["one by days of the month", GREGORIAN.map((season) => ({ ...season, dayStart: 21 })), [79, 171, 263, 354]],
  ["one whose seasons have no dates", SEASONS.map((name) => ({ name })), [0, 91, 182, 273]],
];

test.each(CALENDARS)("the seasons of %s", (_name, seasons, starts) => {
  const found = seasonsOf(yearOf(seasons));
  expect(SEASONS.map((id) => found.find(({ season }) => season === id)?.start)).toEqual(starts);
});

test.each(CALENDARS)("in %s, each day follows the last, through leap years", (_name, seasons) => {
  const shapeOf = (year: number) => yearOf(seasons, year % 4 === 0);
  const dates = [3, 4, 5].flatMap((year) =>
    Array.from({ length: shapeOf(year).days }, (_, day) => seasonDay(day, year, shapeOf)),
  );
  const following = dates.map(({ season, day, length }) =>
    day < length ? [season, day + 1] : [SEASONS[(SEASONS.indexOf(season) + 1) % 4], 1],
  );
  expect(dates.slice(1).map(({ season, day }) => [season, day])).toEqual(following.slice(0, -1));
});

test("Foundry's year begins on day 32 of a winter, which holds the leap day", () => {
  const shapeOf = (year: number) => yearOf(GREGORIAN, year === 8);
  expect([seasonDay(0, 0, shapeOf), seasonDay(59, 8, shapeOf), seasonDay(59, 9, shapeOf)]).toEqual([
    { season: "winter", day: 32, length: 90 },
    { season: "winter", day: 91, length: 91 },
    { season: "spring", day: 1, length: 92 },
  ]);
});
