/** Time that somebody asks to spend. */
import { DAY, type Need, NEEDS, recordOf } from "../vocabulary.ts";
import type { Doing } from "./process.ts";
import { withMealBreaks } from "./sleep.ts";

export const ASKS_AFTER = 30 * DAY;

export const MOST_YEARS = 100;

/** Time that somebody has asked to spend. For `sleep`, `seconds` is the time slept, and meal breaks are added. */
export interface Span {
  seconds: number;
  doing: Doing;
  /** Who spends it this way. Everyone else lives as usual. */
  actors: string[];
  without: Record<Need, string[]>;
}

export function spanOf(seconds: number): Span {
  return { seconds, doing: "travel", actors: [], without: recordOf(NEEDS, () => []) };
}

export function legsOf({ seconds, doing }: Span): { seconds: number; doing: Doing }[] {
  return doing === "sleep" ? withMealBreaks(seconds) : [{ seconds, doing }];
}

export function lengthOf(span: Span): number {
  return legsOf(span).reduce((total, { seconds }) => total + seconds, 0);
}
