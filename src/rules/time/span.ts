/** Time that somebody asks to spend. */
import { DAY, type Land, type Need, NEEDS, recordOf } from "../vocabulary.ts";
import type { Doing } from "./process.ts";
import { withMealBreaks } from "./sleep.ts";

export const ASKS_AFTER = 30 * DAY;

export const MOST_YEARS = 100;

/** A tribe or a party on its way somewhere. `tribe` and `guide` are UUIDs. */
export interface Journey {
  tribe: string;
  guide: string;
  km: number;
  /** The kilometres behind them. */
  done: number;
  /** Where it leads, or "" for more of the same land. */
  land: Land | "";
}

/** Time that somebody has asked to spend. For `sleep`, `seconds` is the time slept, and meal breaks are added. */
export interface Span {
  seconds: number;
  doing: Doing;
  /** Who spends it this way. Everyone else lives as usual. */
  actors: string[];
  without: Record<Need, string[]>;
  /** It stops at the first thing that the table must play. */
  stopEarly?: boolean;
  /** What has stopped it already, and so is no news when it goes on. */
  heeded?: string[];
  /** It always stops at a meeting and on arrival, so `seconds` is only the longest that it may take. */
  journey?: Journey;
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

/** How much of a span's own `seconds` is left after so long. Meal breaks are no part of a sleep. */
function secondsLeft(span: Span, elapsed: number): number {
  let [left, clock] = [span.seconds, elapsed];
  for (const { seconds, doing } of legsOf(span)) {
    if (doing === span.doing) left -= Math.max(0, Math.min(seconds, clock));
    clock -= seconds;
  }
  return left;
}

/** What is left of spans that began together, as one. A journey goes on until it arrives, however long that takes. */
export function restOf(spans: readonly Span[], elapsed: number, journey?: Journey): Span | undefined {
  const open = spans.filter((span) => journey ?? secondsLeft(span, elapsed) > 0);
  const [first] = open;
  const among = (list: (span: Span) => string[]): string[] => [...new Set(open.flatMap(list))];
  return (
    first && {
      ...first,
      seconds: secondsLeft(first, elapsed) || first.seconds,
      actors: among(({ actors }) => actors),
      without: recordOf(NEEDS, (need) => among(({ without }) => without[need])),
      ...(journey && { journey }),
    }
  );
}
