import type { Data } from "../../common/objects.ts";
import { TIME_SETTING } from "../../common/protocol.ts";
import { request } from "./connection.ts";
import { refuseDuringPreparation, state } from "./state.ts";
import { fault, strict } from "./strict.ts";

const DAY = 86400;
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const LEAP = { start: 8, interval: 4 };

type Components = Record<"year" | "day" | "hour" | "minute" | "second" | "month" | "dayOfMonth" | "dayOfWeek", number>;

const isLeapYear = (year: number): boolean => year >= LEAP.start && (year - LEAP.start) % LEAP.interval === 0;
const daysBefore = (year: number): number => year * 365 + Math.max(0, Math.ceil((year - LEAP.start) / LEAP.interval));

function timeToComponents(time = 0): Components & { leapYear: boolean } {
  const days = Math.floor(time / DAY);
  const seconds = time - days * DAY;
  let year = Math.floor(days / 365);
  while (daysBefore(year) > days) year--;
  const [day, leapYear] = [days - daysBefore(year), isLeapYear(year)];
  let [month, dayOfMonth] = [0, day];
  for (const length of MONTH_LENGTHS.with(1, leapYear ? 29 : 28)) {
    if (dayOfMonth < length) break;
    [month, dayOfMonth] = [month + 1, dayOfMonth - length];
  }
  const [hour, minute, second] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return { year, day, hour, minute, second, month, dayOfMonth, dayOfWeek: ((days % 7) + 7) % 7, leapYear };
}

function componentsToTime({ year = 0, day = 0, hour = 0, minute = 0, second = 0 }: Partial<Components>): number {
  return (daysBefore(year) + day) * DAY + hour * 3600 + minute * 60 + second;
}

const toSeconds = (time: number | Partial<Components>): number =>
  typeof time === "object" ? componentsToTime(time) : time;

const days = { daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 };

const months = MONTH_LENGTHS.map((days, index) => ({
  ordinal: index + 1,
  days,
  leapDays: index === 1 ? 29 : undefined,
}));
const seasons = ["Spring", "Summer", "Fall", "Winter"].map((name, index) => ({
  name: `CALENDAR.GREGORIAN.${name}`,
  monthStart: 3 * index + 3,
  monthEnd: ((3 * index + 4) % 12) + 1,
  dayStart: null,
  dayEnd: null,
}));

export const time = strict("game.time", {
  calendar: strict("game.time.calendar", {
    days: strict("game.time.calendar.days", days),
    months: { values: months },
    seasons: { values: seasons },
    isLeapYear,
    timeToComponents,
    componentsToTime,
  }),
  get worldTime(): number {
    return Number(state.world.settings[TIME_SETTING]);
  },
  get components(): Components {
    return timeToComponents(this.worldTime);
  },
  advance(delta: number | Partial<Components>, options: Data = {}): Promise<number> {
    return this.set(this.worldTime + toSeconds(delta), options);
  },
  async set(moment: number | Partial<Components>, options: Data = {}): Promise<number> {
    refuseDuringPreparation("game.time.set");
    const value = toSeconds(moment);
    if (!Number.isFinite(value)) fault(`The world time cannot be ${value}.`);
    await request({ kind: "setting", key: TIME_SETTING, value, options });
    return this.worldTime;
  },
});
