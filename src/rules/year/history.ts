/** The food in store, week by week, for the past year. Each week is stored as the text "day:food". */
export const WEEK = 7;
export const WEEKS_KEPT = 53;

export interface Week {
  /** Counted from the calendar's start. */
  day: number;
  food: number;
}

export function readHistory(history: readonly string[]): Week[] {
  return history.flatMap((text) => {
    const [day = NaN, food = NaN] = text.split(":").map(Number);
    return Number.isFinite(day) && Number.isFinite(food) ? [{ day, food }] : [];
  });
}

/** Weeks that are not in the year before it are dropped, as after a change of date. */
export function withWeek(history: readonly string[], latest: Week): string[] {
  const kept = readHistory(history).filter(({ day }) => day < latest.day && day > latest.day - WEEKS_KEPT * WEEK);
  return [...kept, latest].map(({ day, food }) => `${day}:${Math.round(food)}`);
}
