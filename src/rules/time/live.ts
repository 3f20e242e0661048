/** One actor lives from their own `livedUntil` to a later time, from one boundary to the next. */
import { settle } from "../changes/settle.ts";
import type { Die } from "../dice.ts";
import { label, term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { activeStatuses } from "../statuses/active.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { haveBirthday } from "./ageing.ts";
import type { Happening } from "./log.ts";
import { needs } from "./needs.ts";
import type { Arrival, Plan, Process, Step } from "./process.ts";
import { RECOVERIES } from "./recovery.ts";
import { sleep, WAKING_DAY } from "./sleep.ts";
import { elapseStatuses, nextStatusTime } from "./statuses.ts";

export interface World {
  die: Die;
  /** The first time after `time` at which this day of the year begins. */
  nextBirthday: (dayOfYear: number, time: number) => number;
}

/** Recovery goes first, so that a step's gains never count time from before that step's losses. */
const PROCESSES: readonly Process[] = [...RECOVERIES, needs, sleep];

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

/** With no plan, only the statuses follow the clock: nobody drives this actor's needs. */
export function live(draft: ActorState, time: number, plan: Plan | undefined, world: World, log: Happening[]): void {
  const { stats } = draft;
  // Whole seconds keep the timers exact, however the clock is stopped.
  const until = Math.floor(time);
  stats.livedUntil = Math.floor(stats.livedUntil);
  let statuses = [...activeStatuses(draft).keys()];
  let birthday: number | undefined;
  while (stats.livedUntil < until) {
    const from = stats.livedUntil;
    const step = plan && !statuses.some((id) => STATUSES[id].lifeless) ? stepOf(draft, plan, statuses) : undefined;
    const ages = !!step && draft.type === "character";
    if (ages) birthday ??= world.nextBirthday(stats.birthday, from);
    const statusTime = nextStatusTime(draft);
    let next = Math.min(until, statusTime, (ages ? birthday : undefined) ?? Infinity);
    if (step) for (const process of PROCESSES) next = Math.min(next, from + Math.ceil(process.wait(draft, step)));

    const now = Math.max(from, next);
    const arrival: Arrival = { id: `t${now}`, now, die: world.die, log };
    stats.livedUntil = now;
    let changed = statusTime <= now;
    if (step) for (const process of PROCESSES) changed = process.run(draft, step, now - from, arrival) || changed;
    if (statusTime <= now) elapseStatuses(draft, arrival);
    if (ages && birthday === now) {
      haveBirthday(draft, arrival);
      birthday = undefined;
      changed = true;
    }
    if (changed) statuses = conclude(draft, arrival, statuses);
  }
}
