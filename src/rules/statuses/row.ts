import type { Die } from "../dice.ts";
import type { Label } from "../label.ts";
import type { Adjustment, Fit } from "../modifiers.ts";
import type { ActorState } from "../state.ts";
import type { BodyLocation, Skill } from "../vocabulary.ts";

/** Kinds of thing that a status can forbid. `escape` is taking a condition's way out. */
export type Act = "act" | "attack" | "defend" | "move" | "run" | "power" | "effort" | "concentrate" | "escape";

/** One reason why a status is on an actor. The status lasts until every cause has ended. */
export interface Cause {
  id: string;
  /** Names the cause, through `UMBRAL.Cause.<source>`. */
  source: string;
  /** The world time at which it began. */
  since: number;
  /** Ends after this many more of the bearer's turns. */
  turns?: number;
  /** The bearer's turn during which it began, which does not count. */
  bornIn?: string;
  /** Ends at this world time. */
  until?: number;
  /** A severity, a strength or a bonus. */
  level?: number;
  ud?: number;
  /** Its damage each turn. */
  formula?: string;
  /** The actor at its other end. */
  partner?: string;
  text?: string;
  skill?: Skill;
  locations?: BodyLocation[];
  /** Rounds or doses so far. */
  count?: number;
  /** A yes-or-no detail whose meaning the status's row gives. */
  marked?: boolean;
}

export type CauseDetails = Partial<Omit<Cause, "id" | "since">>;

/** Causes that come from somebody else's Active Effect. The rules obey them but never end them. */
export const FOREIGN = "effect";

export interface Moment {
  now: number;
  die: Die;
}

export interface StatusRow {
  icon: string;
  /** Statuses that last exactly as long as this one. */
  includes?: readonly string[];
  /** While this other status is on, nothing is included. */
  suspendedBy?: string;
  /** A status that comes with this one and stays afterwards. */
  brings?: string;
  /** A status left behind when a cause runs out. */
  leaves?: (cause: Cause) => string | undefined;
  forbids?: readonly Act[];
  /** Something of the bearer's that lifts a ban. */
  permits?: (state: ActorState, act: Act) => boolean;
  modifiers?: (causes: readonly Cause[], state: ActorState) => (Adjustment & Fit & { label?: Label })[];
  /** Causes, by source, that are there exactly while their test holds. */
  follows?: Readonly<Record<string, (state: ActorState) => boolean>>;
  /** Details for a cause that arrives without them. */
  begin?: (given: CauseDetails, state: ActorState, moment: Moment) => CauseDetails;
  endsOnDamage?: boolean;
  /** Halves movement. */
  slows?: boolean;
  /** Counts as sleep and as rest. */
  sleeps?: boolean;
  /** Shown over the whole token. */
  overlay?: boolean;
}
