/** One actor lives from their own `livedUntil` to a later time, from one boundary to the next. */
import { settle } from "../changes/settle.ts";
import { label, term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { activeStatuses } from "../statuses/active.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { haveBirthday } from "./ageing.ts";
import type { Almanac } from "./day.ts";
import { ENDINGS } from "./endings.ts";
import type { Happening } from "./log.ts";
import { needs } from "./needs.ts";
import type { Arrival, Plan, Process, Step } from "./process.ts";
import { RECOVERIES } from "./recovery.ts";
import { sleep, WAKING_DAY } from "./sleep.ts";
import { elapseStatuses, nextStatusTime } from "./statuses.ts";

export interface World {
  /** `at` is the world time of the throw, by which a ledger remembers it. */
  die: (faces: number, at: number) => number;
  /** The first time after `time` at which this day of the year begins. */
  nextBirthday: (dayOfYear: number, time: number) => number;
  /** While steps are done again around undone time: what to add to a time to get its date in the calendar. */
  skew?: number;
  /** With the rules of family switched off, time does not stop for a birth. */
  childless?: boolean;
  /** Loaded only once some tribe has a land. */
  almanac?: Almanac | undefined;
}

/**
 * Recovery goes first, so that a step's gains never count time from before that step's losses. Sleep goes last, so that
 * the endings read its timers as the step found them.
 */
const PROCESSES: readonly Process[] = [...RECOVERIES, needs, ...ENDINGS, sleep];

function stepOf(draft: ActorState, given: Plan, statuses: readonly StatusId[]): Step {
  const plan = draft.type === "creature" ? { ...given, food: true, water: true, sleep: true } : given;
  const deepSleep = (plan.doing === "sleep" && plan.sleep) || statuses.some((id) => STATUSES[id].sleeps);
  const sleeping = deepSleep || (plan.sleep && draft.stats.timers.awake >= WAKING_DAY);
  return {
    plan,
    deepSleep,
    sleeping,
    resting: sleeping || plan.doing !== "travel",
    inDebt: draft.stats.sleep.debt > 0,
  };
}

function conclude(draft: ActorState, arrival: Arrival, before: readonly StatusId[]): StatusId[] {
  settle(draft, arrival);
  const after = [...activeStatuses(draft).keys()];
  const tell = (key: string, ids: StatusId[]): Happening[] =>
    ids.map((id) => ({ at: arrival.now, text: label(key, { status: term("Status", id) }) }));
  arrival.log.push(
    ...tell(
      "UMBRAL.Change.End",
      before.filter((id) => !after.includes(id)),
    ),
    ...tell(
      "UMBRAL.Change.Gain",
      after.filter((id) => !before.includes(id)),
    ),
  );
  return after;
}

/** The same boundary this many times over means that the stored numbers make no sense. */
const MOST_AT_ONCE = 100;

interface Outlook {
  step: Step | undefined;
  statusTime: number;
  birthday: number;
  /** The first time at which anything has to be done. */
  next: number;
}

function outlookOf(draft: ActorState, plan: Plan | undefined, statuses: readonly StatusId[], world: World): Outlook {
  const { livedUntil: from, tallies } = draft.stats;
  const after = Math.max(from, (tallies.nextBirthday || -Infinity) - 1);
  const step = plan && !statuses.some((id) => STATUSES[id].lifeless) ? stepOf(draft, plan, statuses) : undefined;
  const birthday = step && draft.type === "character" ? world.nextBirthday(draft.stats.birthday, after) : Infinity;
  const statusTime = nextStatusTime(draft);
  let next = Math.min(statusTime, birthday);
  if (step) for (const process of PROCESSES) next = Math.min(next, from + Math.ceil(process.wait(draft, step)));
  return { step, statusTime, birthday, next };
}

/** Until this world time, nothing about the actor changes but its timers. */
export function nextBoundary(draft: ActorState, plan: Plan | undefined, world: World): number {
  return outlookOf(draft, plan, [...activeStatuses(draft).keys()], world).next;
}

/** With no plan, only the statuses follow the clock: nobody drives this actor's needs. */
export function live(draft: ActorState, time: number, plan: Plan | undefined, world: World, log: Happening[]): void {
  const { stats } = draft;
  // Whole seconds keep the timers exact, however the clock is stopped.
  const until = Math.floor(time);
  stats.livedUntil = Math.floor(stats.livedUntil);
  let statuses = [...activeStatuses(draft).keys()];
  let stalls = 0;
  while (stats.livedUntil < until) {
    const from = stats.livedUntil;
    const { step, statusTime, birthday, next } = outlookOf(draft, plan, statuses, world);
    stalls = next > from ? 0 : stalls + 1;
    const now = stalls > MOST_AT_ONCE ? until : Math.max(from, Math.min(until, next));
    const arrival: Arrival = { id: `t${now}`, now, die: (faces) => world.die(faces, now), log };
    stats.livedUntil = now;
    let changed = statusTime <= now || birthday === now;
    if (step) for (const process of PROCESSES) changed = process.run(draft, step, now - from, arrival) || changed;
    if (statusTime <= now) elapseStatuses(draft, arrival);
    if (birthday === now) haveBirthday(draft, arrival);
    if (changed) statuses = conclude(draft, arrival, statuses);
  }
}
