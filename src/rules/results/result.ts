/** One thing that a weapon, a power or a piece of gear does. A row is flat, so that menus can edit it. */
import { type Outcome, OUTCOMES, succeeded, UD } from "../outcome.ts";
import type { StatusId } from "../statuses/table.ts";
import type { Characteristic, Pool, Skill } from "../vocabulary.ts";

export const RESULT_WHENS = ["always", "success", "brilliant", "critical", "failure", "catastrophe"] as const;
export const RESULT_ONS = ["target", "self"] as const;
/** `tell` changes nothing: the card says that the GM tells what comes of it. */
export const RESULT_WHATS = ["damage", "heal", "lose", "restore", "gain", "end", "tell"] as const;
/** `sunset` is the next one, and takes no formula. */
export const DURATION_UNITS = ["turns", "minutes", "hours", "days", "sunset"] as const;

export interface Result {
  /** A success means that one or better, and a failure that one or worse. */
  when: (typeof RESULT_WHENS)[number];
  on: (typeof RESULT_ONS)[number];
  what: (typeof RESULT_WHATS)[number];
  /** How much damage or healing, or how much of the pool. */
  formula: string;
  pool: Pool;
  status: StatusId | "";
  /** The status's detail, such as a severity or the UD of bonds. With 0 it is the usual one. */
  level: number;
  /** With a blank formula, the status lasts as long as it usually does. */
  duration: { formula: string; unit: (typeof DURATION_UNITS)[number] };
  /** Whoever passes this check is spared. With neither a skill nor a characteristic, there is none. */
  resist: { skill: Skill | ""; characteristic: Characteristic | ""; ud: number };
}

export type GivenResult = Partial<Omit<Result, "duration" | "resist">> & {
  duration?: Partial<Result["duration"]>;
  resist?: Partial<Result["resist"]>;
};

/** A whole row, with the defaults for whatever is left out. */
export function resultOf({ duration, resist, ...given }: GivenResult = {}): Result {
  return {
    when: "success",
    on: "target",
    what: "damage",
    formula: "1d6",
    pool: "effort",
    status: "",
    level: 0,
    ...given,
    duration: { formula: "", unit: "turns", ...duration },
    resist: { skill: "", characteristic: "", ud: UD.usual, ...resist },
  };
}

/** Only a target resists, and there is nothing to resist in being told something. */
export function canBeResisted({ on, what }: Result): boolean {
  return on === "target" && what !== "tell";
}

export function isResisted(result: Result): boolean {
  return canBeResisted(result) && !!(result.resist.skill || result.resist.characteristic);
}

/** Something that needs no check counts as a plain success. */
export function happensOn({ when }: Result, outcome: Outcome = "success"): boolean {
  if (when === "always") return true;
  const above = OUTCOMES.indexOf(outcome) - OUTCOMES.indexOf(when);
  return succeeded(when) ? above >= 0 : above <= 0;
}
