/** A span of time for everyone at once, with the stores that tribes share. */
import { isSame, type Patch } from "../changes/patch.ts";
import type { ActorState, Stats } from "../state.ts";
import { isLifeless, statusesWith } from "../statuses/active.ts";
import type { StatusId } from "../statuses/table.ts";
import { DAY, NEEDS, recordOf, STORES } from "../vocabulary.ts";
import { live, type World } from "./live.ts";
import type { Happening } from "./log.ts";
import type { Doing, Plan } from "./process.ts";
import { isCounted, type Larder, ration } from "./rations.ts";
import { legsOf, type Span } from "./span.ts";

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

/** Lives spans that all begin at `start`, and draws the larders down. Yields the time reached, now and then. */
export function* passage(lives: Life[], tribes: Larder[], start: number, spans: readonly Span[]): Generator<number> {
  const larders = tribes.filter(isCounted);
  let legs = spans.flatMap((span) => legsFrom(start, span));
  for (let now = start; (legs = legs.filter(({ until }) => until > now)).length;) {
    const current = legs.filter(({ from }) => from <= now);
    const mouths = new Map(lives.map((life) => [life.draft.uuid, { ...life, plan: planOf(life.draft, current) }]));
    const rations = larders.map((larder) => ({ larder, taken: ration(larder, mouths) }));
    now = Math.min(
      now + PROGRESS_EVERY,
      ...current.map(({ until }) => until),
      ...larders.map(({ dayStart }) => dayStart + DAY),
    );
    for (const { draft, plan, world, log, stretches } of mouths.values()) {
      live(draft, now, plan, world, log);
      addStretch(stretches, { until: now, plan: plan ?? null });
    }
    for (const { larder, taken } of rations.filter(({ larder }) => larder.dayStart + DAY <= now)) {
      larder.dayStart += DAY;
      for (const store of STORES) larder[store] &&= larder[store] - taken[store];
    }
    yield now;
  }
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
