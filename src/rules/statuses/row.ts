import type { Die } from "../dice.ts";
import type { Power } from "../items.ts";
import type { Label } from "../label.ts";
import type { Adjustment, Fit, NamedAdjustment } from "../modifiers.ts";
import type { ActorState } from "../state.ts";
import type { BodyLocation, Skill } from "../vocabulary.ts";

/** Kinds of thing that a status can forbid. `escape` is taking a condition's way out, and `react` takes only being awake. */
export const ACTS = [
  "act",
  "attack",
  "defend",
  "move",
  "run",
  "power",
  "effort",
  "concentrate",
  "escape",
  "react",
] as const;
export type Act = (typeof ACTS)[number];

/** A point on a scene, in its pixels. */
export interface Spot {
  scene: string;
  x: number;
  y: number;
  elevation: number;
}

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
  /** What clothes that it sets alight will do each turn. */
  flames?: string;
  /** The actor at its other end. */
  partner?: string;
  text?: string;
  words?: string[];
  skill?: Skill;
  locations?: BodyLocation[];
  /** Rounds or doses so far. */
  count?: number;
  /** A sickness whose phases only the GM advances. */
  phased?: boolean;
  /** A fire that sets clothes alight, as boiling water does not. */
  ignites?: boolean;
  /** Of a pregnancy, by UUID. */
  father?: string;
  /** A pregnancy whose day has come. */
  overdue?: boolean;
  /** A sleepwalker who has wandered off, and will wake confused. */
  outOfBed?: boolean;
  /** What on the map keeps it going: a region's behaviour, or a fire. It ends when the bearer leaves that. */
  origin?: string;
  /** Where a fire burns. */
  spot?: Spot;
}

export type CauseDetails = Partial<Omit<Cause, "id" | "since">>;

/** Causes that come from somebody else's Active Effect. The rules obey them but never end them. */
export const FOREIGN = "effect";

/** Causes that somebody added from a sheet, the token HUD, a link or a macro. */
export const BY_HAND = "manual";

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
  /** A status left behind when a cause runs out, or is `broken` off before its time. */
  leaves?: (cause: Cause, broken: boolean) => string | undefined;
  forbids?: readonly Act[];
  /** Something of the bearer's that lifts a ban. */
  permits?: (state: ActorState, act: Act) => boolean;
  modifiers?: (
    causes: readonly Cause[],
    state: ActorState,
  ) => (Adjustment & Fit & Partial<Pick<NamedAdjustment, "id" | "label" | "spends">>)[];
  /** Causes, by source, that are there exactly while their test holds. */
  follows?: Readonly<Record<string, (state: ActorState) => boolean>>;
  /** Details for a cause that arrives without them. */
  initial?: CauseDetails;
  /** Rolled for a cause that arrives with no end of its own. With `exceptByHand`, one added by hand gets none. */
  duration?: {
    formula: string;
    gives: (total: number, state: ActorState, now: number) => CauseDetails;
    exceptByHand?: boolean;
  };
  /** Outside a fight, a bearer who is free to move gets out of it this many seconds after it began. */
  leftAfter?: number;
  /** Counted in turns, it waits this many seconds for a fight to begin, where others wait a minute. */
  awaitsFight?: number;
  /** The damage at the end of each of the bearer's turns. */
  tick?: (causes: readonly Cause[]) => string;
  /** The world time at which a cause changes by itself, and how. */
  due?: (cause: Cause) => number | undefined;
  onDue?: (cause: Cause) => CauseDetails;
  /** What a cause's own details mean, in words. */
  detail?: (cause: Cause) => Label;
  /** Deeds that the bearer can do about it. */
  exits?: readonly string[];
  /** The world time before which sheets do not offer them. */
  exitsFrom?: (cause: Cause) => number;
  /** It joins two actors, who name each other as `partner`. */
  paired?: boolean;
  /** Deeds that somebody else can do about it. */
  aids?: readonly string[];
  /** A fit: the GM plays the bearer, and it can spread to a mind controller. */
  gmPlays?: boolean;
  strikesAtRandom?: boolean;
  /** Whether it gives this power side effects. */
  taints?: (power: Power) => boolean;
  /** Good for its bearer, so that giving it is help. */
  boon?: boolean;
  /** Neither help nor harm: no player gives or takes it from another's actor, and recovery leaves it. */
  neutral?: boolean;
  /** Begins only through its own deed, so the token HUD leaves it out. */
  offHud?: boolean;
  endsOnDamage?: boolean;
  /** It belongs to a place, so setting out on a journey ends it. */
  endsOnTravel?: boolean;
  /** A night's sleep ends it, unless it was added by hand. */
  endsOnSleep?: boolean;
  /** So does a successful check of this skill. */
  endsOnSuccess?: Skill;
  /** It is broken off when anything forbids this. */
  requires?: Act;
  /** Halves movement. */
  slows?: boolean;
  /** Counts as sleep and as rest. */
  sleeps?: boolean;
  /** A hazard that plays a round at the end of each of the bearer's turns. */
  ongoing?: boolean;
  /** Doubles every loss of Effort, and stops it coming back. */
  deprives?: boolean;
  /** Stamina does not come back by itself. Treatment still works. */
  stopsHealing?: boolean;
  /** Time no longer touches the bearer. */
  lifeless?: boolean;
  /** Shown over the whole token. */
  overlay?: boolean;
  /** How many phases it has. A cause's `level` is the one that it is in. */
  phases?: number;
  /** It comes from a GM's condition item, and can change during play. */
  homemade?: boolean;
}

/** A status that arrives by several routes counts once, at its strongest. One that is only included is at 1. */
export function highestLevel(causes: readonly Cause[]): number {
  return causes.length ? Math.max(...causes.map(({ level = 1 }) => level)) : 1;
}
