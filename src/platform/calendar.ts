/** The world's calendar, as the rules need it. */
import type { World } from "../rules/time/live.ts";
import { MOST_YEARS } from "../rules/time/span.ts";
import { DAY } from "../rules/vocabulary.ts";
import { throwDie } from "./gather.ts";
import { daysPerYear } from "./seasons.ts";
import { isOn } from "./settings.ts";

export { dateAt, daysPerYear, seasonAt, secondsLeftInSeason, secondsOfSeasons, secondsOfYears } from "./seasons.ts";

/** With room for a leap day in every fourth year. */
export function longestSpan(): number {
  return MOST_YEARS * (daysPerYear() + 0.25) * DAY;
}

/** Counting from 1. */
export function dayOfYear(time: number = game.time.worldTime): number {
  return game.time.calendar.timeToComponents(time).day + 1;
}

export function worldOf(die: World["die"] = throwDie): World {
  const { calendar } = game.time;
  const found = new Map<number, { after: number; at: number }>();
  const find = (birthday: number, time: number): number => {
    const { year } = calendar.timeToComponents(time);
    const day = Math.min(birthday, daysPerYear()) - 1;
    const dates = [year, year + 1].map((candidate) => calendar.componentsToTime({ year: candidate, day }));
    return dates.find((date) => date > time) ?? time + daysPerYear() * DAY;
  };
  return {
    die,
    childless: !isOn("family"),
    // A long span asks about the same birthday once a day.
    nextBirthday(birthday, time) {
      let known = found.get(birthday);
      if (!known || time < known.after || time >= known.at)
        found.set(birthday, (known = { after: time, at: find(birthday, time) }));
      return known.at;
    },
  };
}
