/** A span of time for everyone at once, with the stores that tribes share. */
import { isSame, type Patch } from "../changes/patch.ts";
import type { ActorState, Stats } from "../state.ts";
import { isLifeless, statusesWith } from "../statuses/active.ts";
import type { StatusId } from "../statuses/table.ts";
import { DAY, NEEDS, recordOf } from "../vocabulary.ts";
import type { Stop, DayEnd } from "./day.ts";
import { live, type World } from "./live.ts";
import type { Happening } from "./log.ts";
import { type Camp, drawRations, type Living, reckon } from "./midnight.ts";
import type { Doing, Plan } from "./process.ts";
import { hasDays, type Larder, ration } from "./rations.ts";
import { legsOf, restOf, type Span } from "./span.ts";
import { nextRisk, troublesOf, Watch } from "./stops.ts";

const PROGRESS_EVERY = 30 * DAY;

/** Part of a life, lived under one plan. With no plan, nobody drove their needs. */
export interface Stretch {
  until: number;
  plan: Plan | null;
}

export interface Life {
  draft: ActorState;
  world: World;
  log: Happening[];
  /** How it was lived, with short rations counted in, so that it can be lived again alone. */
  stretches: Stretch[];
  /** It has been through a land's day, so it can never be lived again alone. */
  reckoned?: boolean;
}

export function addStretch(stretches: Stretch[], stretch: Stretch): void {
  const last = stretches.at(-1);
  if (last && isSame(last.plan, stretch.plan)) stretches.pop();
  stretches.push(stretch);
}

/** An ordinary day is spent up and about, so only its night is rest. */
export function usualPlan({
  driven,
  stats: { without },
}: {
  driven?: boolean;
  stats: Pick<Stats, "without">;
}): Plan | undefined {
  return driven ? { doing: "travel", food: !without.food, water: !without.water, sleep: !without.sleep } : undefined;
}

interface Leg {
  from: number;
  until: number;
  doing: Doing;
  span: Span;
}

function legsFrom(start: number, span: Span): Leg[] {
  let until = start;
  return legsOf(span).map(({ seconds, doing }) => ({ from: until, until: (until += seconds), doing, span }));
}

function planOf(draft: ActorState, legs: readonly Leg[]): Plan | undefined {
  const leg = legs.find(({ span }) => span.actors.includes(draft.uuid));
  if (!leg) return usualPlan(draft);
  const needs = recordOf(NEEDS, (need) => !leg.span.without[need].includes(draft.uuid));
  return { doing: leg.doing, ...needs, ...(leg.doing === "travel" && { journey: true }) };
}

function mouthsOf(lives: readonly Life[], legs: readonly Leg[]): Map<string, Living> {
  return new Map(lives.map((life) => [life.draft.uuid, { life, draft: life.draft, plan: planOf(life.draft, legs) }]));
}

/** Whoever the day brings into the world is added to `lives`. */
function endDay(camp: Camp, lives: Life[], { stops = [], born = [] }: Pick<DayEnd, "stops" | "born">): Stop[] {
  lives.push(...born.map((draft) => ({ draft, world: camp.world, log: [], stretches: [] })));
  return stops;
}

/** They were ordinary days, whatever is asked for now. */
function reckonOwedDays(camp: Camp, lives: Life[]): void {
  const { draft, larder, world } = camp;
  const today = larder.dayStart;
  for (; world.almanac && draft.stats.daysOwed; draft.stats.daysOwed--) {
    larder.dayStart = today - draft.stats.daysOwed * DAY;
    const mouths = mouthsOf(lives, []);
    endDay(camp, lives, reckon(camp, ration(larder, mouths), mouths, undefined));
  }
  larder.dayStart = today;
}

/** Where a passage ended, and why, if that was early. */
export interface Reached {
  now: number;
  stops: Stop[];
  /** What is still to be spent. */
  rest?: Span | undefined;
}

/**
 * Lives spans that all begin at `start`, and draws the larders down. A land's days and empty stores are seen to only for
 * the larders that have a camp. Children who are born are added to `lives`. Yields the time reached, now and then.
 */
export function* passage(
  lives: Life[],
  tribes: Larder[],
  start: number,
  spans: readonly Span[],
  camps: readonly Camp[] = [],
): Generator<number, Reached> {
  const larders = tribes
    .filter(hasDays)
    .map((larder) => ({ larder, camp: camps.find((one) => one.larder === larder) }));
  for (const camp of camps) reckonOwedDays(camp, lives);
  const [first] = spans;
  const journey = first?.journey && { ...first.journey };
  const watch = first?.stopEarly ? new Watch(first.heeded ?? [], start) : undefined;
  let legs = spans.flatMap((span) => legsFrom(start, span));
  let [now, stops]: [number, Stop[]] = [start, []];
  for (;;) {
    legs = legs.filter(({ until }) => until > now);
    const current = legs.filter(({ from }) => from <= now);
    const mouths = mouthsOf(lives, current);
    const people = [...mouths.values()];
    const served = larders.map((one) => ({ ...one, serving: ration(one.larder, mouths) }));
    const watched = watch ? people.filter(({ plan }) => plan) : [];
    if (watch && legs.length) {
      const stores = served.flatMap(({ camp, serving }) => (camp ? [{ camp, serving }] : []));
      stops.push(...watch.look(troublesOf(watched, stores), now));
    }
    if (stops.length || !legs.length) break;

    now = Math.min(
      now + PROGRESS_EVERY,
      ...current.map(({ until }) => until),
      ...larders.map(({ larder }) => larder.dayStart + DAY),
      ...watched.map((one) => nextRisk(one, now)),
    );
    for (const { life, draft, plan } of people) {
      live(draft, now, plan, life.world, life.log);
      addStretch(life.stretches, { until: now, plan: plan ?? null });
    }
    for (const { larder, camp, serving } of served.filter(({ larder }) => larder.dayStart + DAY <= now)) {
      if (!larder.landed) drawRations(larder, serving);
      else if (camp) stops = [...stops, ...endDay(camp, lives, reckon(camp, serving, mouths, journey))];
      larder.dayStart += DAY;
    }
    yield now;
  }
  const arrived = stops.some(({ why }) => why === "arrival");
  const rest = arrived ? undefined : restOf(spans, now - start, journey);
  return { now, stops, rest: rest && watch ? { ...rest, heeded: watch.memory } : rest };
}

function isTimerPath(path: string): boolean {
  return path === "livedUntil" || path.startsWith("timers.");
}

/** Whether more than timers moved. */
export function crossesBoundary({ fields, causes, items }: Patch): boolean {
  return causes.length > 0 || items.length > 0 || fields.some(({ path }) => !isTimerPath(path));
}

export function unresolvedIn(state: ActorState): StatusId[] {
  return isLifeless(state) ? [] : [...statusesWith(state, "tick"), ...statusesWith(state, "ongoing")];
}
