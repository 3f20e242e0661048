/** A span of time for everyone at once, with the stores that tribes share. */
import type { Patch } from "../changes/patch.ts";
import { type ActorState, DATE_TALLIES } from "../state.ts";
import { causesOf, isLifeless, statusesWith } from "../statuses/active.ts";
import { endCauses } from "../statuses/causes.ts";
import type { StatusId } from "../statuses/table.ts";
import { DAY, type Need, NEEDS, recordOf } from "../vocabulary.ts";
import { live, type World } from "./live.ts";
import type { Happening } from "./log.ts";
import type { Doing, Plan } from "./process.ts";
import { withMealBreaks } from "./sleep.ts";

export const ASKS_AFTER = 30 * DAY;
export const MOST_YEARS = 100;
const STORED = ["food", "water"] as const;
const PROGRESS_EVERY = 30 * DAY;

/** Time that somebody has asked to spend. For `sleep`, `seconds` is the time slept, and meal breaks are added. */
export interface Span {
  seconds: number;
  doing: Doing;
  /** Who spends it this way. Everyone else lives as usual. */
  actors: string[];
  without: Record<Need, string[]>;
}

export interface Life {
  draft: ActorState;
  /** Whether the clock drives this actor's needs when no span names them. */
  driven: boolean;
  log: Happening[];
}

/** A tribe's stores, in person-days. Null means that nobody counts them. */
export interface Larder extends Record<(typeof STORED)[number], number | null> {
  members: string[];
  /** When the present day's rations began. */
  dayStart: number;
}

export function spanOf(seconds: number): Span {
  return { seconds, doing: "travel", actors: [], without: recordOf(NEEDS, () => []) };
}

function stretchesOf({ seconds, doing }: Span): { seconds: number; doing: Doing }[] {
  return doing === "sleep" ? withMealBreaks(seconds) : [{ seconds, doing }];
}

export function lengthOf(span: Span): number {
  return stretchesOf(span).reduce((total, { seconds }) => total + seconds, 0);
}

/** An ordinary day is spent up and about, so only its night is rest. */
function planOf({ draft, driven }: Life, span?: Span, doing: Doing = "travel"): Plan | undefined {
  if (span?.actors.includes(draft.uuid))
    return { doing, ...recordOf(NEEDS, (need) => !span.without[need].includes(draft.uuid)) };
  return driven ? { doing: "travel", ...recordOf(NEEDS, (need) => !draft.stats.without[need]) } : undefined;
}

/** Whoever sees a day begin has that day's ration. */
function diedBy(state: ActorState, time: number): boolean {
  return statusesWith(state, "lifeless").some((status) => causesOf(state, status).some(({ since }) => since <= time));
}

/** Shares out the stores in the order of the members, and returns how many person-days that takes of each. */
function ration(larder: Larder, plans: Map<string, [Life, Plan | undefined]>): Record<(typeof STORED)[number], number> {
  return recordOf(STORED, (need) => {
    const stock = larder[need];
    let served = 0;
    for (const uuid of stock === null ? [] : larder.members) {
      const [life, plan] = plans.get(uuid) ?? [];
      if (!plan?.[need] || life?.draft.type !== "character" || diedBy(life.draft, larder.dayStart)) continue;
      if (served + 1 <= (stock ?? 0)) served++;
      else plan[need] = false;
    }
    return served;
  });
}

/** Lives everyone up to `until` under one set of plans, yielding the time reached now and then. */
function* liveUntil(
  lives: Life[],
  larders: Larder[],
  from: number,
  until: number,
  plan: (life: Life) => Plan | undefined,
  world: World,
): Generator<number> {
  let now = from;
  do {
    const plans = new Map(
      lives.map((life): [string, [Life, Plan | undefined]] => [life.draft.uuid, [life, plan(life)]]),
    );
    const rations = larders.map((larder) => ({ larder, taken: ration(larder, plans) }));
    now = Math.min(until, now + PROGRESS_EVERY, ...larders.map(({ dayStart }) => dayStart + DAY));
    for (const [{ draft, log }, lifePlan] of plans.values()) live(draft, now, lifePlan, world, log);
    for (const { larder, taken } of rations.filter(({ larder }) => larder.dayStart + DAY <= now)) {
      larder.dayStart += DAY;
      for (const need of STORED) larder[need] &&= larder[need] - taken[need];
    }
    yield now;
  } while (now < until);
}

/**
 * Lives a span that begins at `start`. Nothing is written until a boundary is crossed, so everyone first lives, as
 * usual, whatever they had left of the time before it.
 */
export function* passage(lives: Life[], tribes: Larder[], start: number, span: Span, world: World): Generator<number> {
  const larders = tribes.filter((larder) => STORED.some((need) => larder[need] !== null));
  for (const larder of larders) larder.dayStart += Math.max(0, Math.floor((start - larder.dayStart) / DAY)) * DAY;
  yield* liveUntil(lives, larders, start, start, (life) => planOf(life), world);

  let from = start;
  for (const { seconds, doing } of stretchesOf(span)) {
    if (seconds > 0) yield* liveUntil(lives, larders, from, from + seconds, (life) => planOf(life, span, doing), world);
    from += seconds;
  }
  if (span.doing !== "sleep") return;
  for (const life of lives) if (planOf(life, span, "sleep")?.doing === "sleep") endCauses(life.draft, "asleep");
}

/** Anyone whom the clock drives is written at least once a day, so a longer gap is time that nobody drove. */
export function skipUndrivenTime({ draft: { stats }, driven }: Life, start: number): void {
  if (stats.livedUntil <= start - (driven ? DAY : 0)) stats.livedUntil = start;
}

function isTimerPath(path: string): boolean {
  return path === "livedUntil" || path.startsWith("timers.");
}

/** Whether more than timers moved. */
export function crossesBoundary({ fields, causes }: Patch): boolean {
  return causes.length > 0 || fields.some(({ path }) => !isTimerPath(path));
}

export function unresolvedIn(state: ActorState): StatusId[] {
  return isLifeless(state) ? [] : [...statusesWith(state, "tick"), ...statusesWith(state, "ongoing")];
}

/** The date changes and nobody lives through it, so whatever had an hour left still has. */
export function shiftDates({ stats, causes }: ActorState, seconds: number, now: number): void {
  stats.livedUntil = now;
  for (const tally of DATE_TALLIES) if (stats.tallies[tally]) stats.tallies[tally] += seconds;
  for (const cause of Object.values(causes).flat()) {
    cause.since += seconds;
    if (cause.until !== undefined) cause.until += seconds;
  }
}
