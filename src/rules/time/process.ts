/** The parts of living through time. Each has timers that run from their own start and carry their remainder. */
import { throwFormula } from "../dice.ts";
import { label, type Label } from "../label.ts";
import type { ActorState } from "../state.ts";
import type { Occasion } from "../statuses/causes.ts";
import type { Need } from "../vocabulary.ts";
import type { Happening } from "./log.ts";

export const DOINGS = ["rest", "sleep", "travel"] as const;
export type Doing = (typeof DOINGS)[number];

/** How someone spends a stretch of time, and which of their needs are provided for. */
export interface Plan extends Record<Need, boolean> {
  doing: Doing;
  /** They asked to travel. An ordinary day has the same `doing`, and takes nobody away from camp. */
  journey?: boolean;
}

/** What holds throughout one step. */
export interface Step {
  plan: Plan;
  /** Asleep in earnest, as opposed to getting the night's sleep that any day includes. */
  deepSleep: boolean;
  sleeping: boolean;
  resting: boolean;
  inDebt: boolean;
}

export interface Arrival extends Occasion {
  log: Happening[];
}

export interface Process {
  /** Seconds until it next has something to do. */
  wait: (draft: ActorState, step: Step) => number;
  /** Runs its timers for `seconds`, never past its own wait. Returns true when anything but a timer changed. */
  run: (draft: ActorState, step: Step, seconds: number, arrival: Arrival) => boolean;
}

/** Throws a formula and writes the roll into the log. */
export function rollInto({ die, log, now }: Arrival, formula: string, what: Label): number {
  const { total } = throwFormula(formula, die);
  log.push({ at: now, text: label("UMBRAL.Time.Roll", { what, formula, total }) });
  return total;
}

export function logNotable({ log, now }: Arrival, text: Label): void {
  log.push({ at: now, text, notable: true });
}
