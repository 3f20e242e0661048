/** A GM's own condition, as its item stores it. */
import { DAY, HOUR, MINUTE, type Characteristic, type Skill } from "../vocabulary.ts";
import type { Act } from "./row.ts";

export const MAX_PHASES = 9;

/** The seconds in each unit that a duration can be given in. Turns are counted instead. */
export const LASTING = { turns: 0, minutes: MINUTE, hours: HOUR, days: DAY };

/** Who can try the way out. */
export const TRIERS = ["bearer", "helper", "anyone"] as const;

export interface ConditionModifier {
  /** One roll tag. */
  fits: string;
  dice: number;
  bonus: number;
  ud: number;
  /** It applies from this phase on. */
  phase: number;
}

export interface Condition {
  /** The id of its status. */
  slug: string;
  /** Its name for a woman, where that differs. */
  feminine: string;
  boon: boolean;
  /** The damage at the end of each of the bearer's turns, if any. */
  tick: string;
  /** With no formula, it lasts until something ends it. */
  duration: { formula: string; unit: keyof typeof LASTING };
  /** With neither skill nor characteristic, it simply works. */
  exit: {
    by: (typeof TRIERS)[number] | "";
    name: string;
    skill: Skill | "";
    characteristic: Characteristic | "";
    ud: number;
  };
  /** It moves on a phase every so many `days`. With none, only a GM moves it on. */
  phases: { count: number; days: number };
  modifiers: ConditionModifier[];
  forbids: Act[];
  includes: string[];
}

export interface NamedCondition extends Condition {
  name: string;
}
