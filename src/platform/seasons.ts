/**
 * Dates by season. Foundry's own `components.season` is out of range on some days in 13, and its leap years convert
 * back wrongly, so only the year and the day of the year are asked of it.
 */
import { type SeasonDay, seasonDay, type YearShape } from "../rules/seasons.ts";
import { type Season, SEASONS, sum } from "../rules/vocabulary.ts";

/** The year is the calendar's, so it turns in the middle of a winter that wraps round it. */
export interface SeasonDate extends SeasonDay {
  year: number;
}

export function daysPerYear(): number {
  return game.time.calendar.days.daysPerYear ?? 365;
}

export function secondsPerDay(): number {
  const { hoursPerDay = 24, minutesPerHour = 60, secondsPerMinute = 60 } = game.time.calendar.days;
  return hoursPerDay * minutesPerHour * secondsPerMinute;
}

function shapeOf(year: number): YearShape {
  const { calendar } = game.time;
  const [values, isLeap] = [calendar.months?.values ?? [], calendar.isLeapYear(year)];
  const common = values.map(({ days }) => days ?? 0);
  const months = isLeap ? values.map(({ days, leapDays }) => leapDays ?? days ?? 0) : common;
  return { days: daysPerYear() + sum(months) - sum(common), months, seasons: calendar.seasons?.values ?? [] };
}

/**
 * A long span asks about every day, so the last season found is kept, with the time at which it began. It is kept only
 * within its year: 13.351 skips a leap year's last day, and a page that counted across it would differ from a new one.
 */
let known: { calendar: object; year: number; from: number; date: SeasonDay } | undefined;

export function dateAt(time: number): SeasonDate {
  const { calendar } = game.time;
  const { year, day } = calendar.timeToComponents(time);
  const today = Math.floor(time / secondsPerDay());
  if (
    known?.calendar !== calendar ||
    known.year !== year ||
    today < known.from ||
    today >= known.from + known.date.length
  ) {
    const date = seasonDay(day, year, shapeOf);
    known = { calendar, year, date, from: today - date.day + 1 };
  }
  return { ...known.date, year, day: today - known.from + 1 };
}

export function seasonAt(time: number): Season {
  return dateAt(time).season;
}

/** From a time to the same day and hour of a later season. */
export function secondsOfSeasons(count: number, from: number = game.time.worldTime): number {
  const first = from - (dateAt(from).day - 1) * secondsPerDay();
  let seconds = 0;
  for (let left = count; left > 0; left--)
    seconds += Math.min(1, left) * dateAt(first + seconds).length * secondsPerDay();
  return Math.round(seconds);
}

export function secondsOfYears(count: number, from: number = game.time.worldTime): number {
  return secondsOfSeasons(count * SEASONS.length, from);
}

/** Until the midnight at which the next season begins. */
export function secondsLeftInSeason(from: number = game.time.worldTime): number {
  const { day, length } = dateAt(from);
  return (Math.floor(from / secondsPerDay()) + length - day + 1) * secondsPerDay() - from;
}
