/** Four seasons out of any calendar: its own where it has them, or else quarters of its year. */
import { type Season, SEASONS, sum } from "./vocabulary.ts";

/** One of a calendar's seasons, as Foundry describes it. Months and days count from 1. */
export interface CalendarSeason {
  name?: string | undefined;
  monthStart?: number | null | undefined;
  dayStart?: number | null | undefined;
}

/** One year of a calendar, leap day included. */
export interface YearShape {
  days: number;
  /** The length of each month. */
  months: readonly number[];
  seasons: readonly CalendarSeason[];
}

export interface SeasonStart {
  season: Season;
  /** The day of the year, from 0. */
  start: number;
}

export interface SeasonDay {
  season: Season;
  /** From 1. */
  day: number;
  /** Of the whole season, in days. */
  length: number;
}

/** In the order of `SEASONS`. Foundry's own names are translation keys that end in the English word. */
const NAMES = [/spring|primavera/i, /summer|verano/i, /autumn|fall|otoño/i, /winter|invierno/i];

/** A day goes with its month when there is one, and is otherwise a day of the year. */
function startOf({ monthStart, dayStart }: CalendarSeason, { days, months }: YearShape): number {
  return (sum(months.slice(0, Math.max(1, monthStart ?? 1) - 1)) + Math.max(1, dayStart ?? 1) - 1) % days;
}

const byStart = (a: { start: number }, b: { start: number }): number => a.start - b.start;

/** The four seasons, in the order in which they begin. The last may run on into the next year. */
export function seasonsOf(year: YearShape): SeasonStart[] {
  const own = year.seasons
    .map((one) => ({ index: NAMES.findIndex((name) => name.test(one.name ?? "")), start: startOf(one, year) }))
    .sort(byStart);
  // "Low summer" and "High summer" are one summer, and a season that we cannot name continues the one before.
  const named = own
    .filter(({ index }) => index >= 0)
    .filter(({ index }, at, all) => all.at(at - 1)?.index !== index || all.length === 1);
  const [anchor = { index: 0, start: own[0]?.start ?? 0 }] = named;
  const isFour = (list: typeof own): boolean => list.length === 4 && new Set(list.map(({ start }) => start)).size === 4;
  const found = [named, own].find(isFour)?.map(({ start }) => start);
  return SEASONS.map((season, index) => {
    const after = (index - anchor.index + 4) % 4;
    const start = found?.[(found.indexOf(anchor.start) + after) % 4];
    return { season, start: start ?? (anchor.start + Math.floor((after * year.days) / 4)) % year.days };
  }).sort(byStart);
}

/** @param day The day of the year, from 0. */
export function seasonDay(day: number, year: number, shapeOf: (year: number) => YearShape): SeasonDay {
  let offset = -shapeOf(year - 1).days;
  const starts = [year - 1, year, year + 1].flatMap((each) => {
    const [shape, first] = [shapeOf(each), offset];
    offset += shape.days;
    return seasonsOf(shape).map(({ season, start }) => ({ season, start: first + start }));
  });
  const next = starts.findIndex(({ start }) => start > day);
  const { season, start } = starts[next - 1] ?? { season: "spring", start: 0 };
  return { season, day: day - start + 1, length: (starts[next]?.start ?? offset) - start };
}
