import { afterEach, expect, test, vi } from "vitest";
import { dateAt } from "../../src/platform/seasons.ts";
import { DAY } from "../../src/rules/vocabulary.ts";

/** As 13.351 is reported to count: a leap year has its 29 February, but only 365 days. */
function openPage(): void {
  const months = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  const calendar = {
    days: { daysPerYear: 365 },
    months: { values: months.map((days) => ({ days, leapDays: days === 28 ? 29 : days })) },
    seasons: { values: ["Spring", "Summer", "Fall", "Winter"].map((name, at) => ({ name, monthStart: 3 * at + 3 })) },
    isLeapYear: (year: number) => year === 8,
    timeToComponents: (time: number) => ({ year: Math.floor(time / DAY / 365), day: Math.floor(time / DAY) % 365 }),
  };
  vi.stubGlobal("game", { time: { calendar } });
}

afterEach(() => void vi.unstubAllGlobals());

test("an old page and a new one agree on the date when the calendar skips a leap year's last day", () => {
  const times = Array.from({ length: 150 }, (_, day) => (8 * 365 + 300 + day) * DAY);
  openPage();
  const onOnePage = times.map(dateAt);
  const onNewPages = times.map((time) => {
    openPage();
    return dateAt(time);
  });
  expect(onOnePage).toEqual(onNewPages);
});
