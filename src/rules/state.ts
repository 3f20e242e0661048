/** An actor as the rules see it: plain data, gathered from the documents before each decision. */
import type { ItemState } from "./items.ts";
import type { Modifier } from "./modifiers.ts";
import type { Cause, Spot } from "./statuses/row.ts";
import type { StatusId } from "./statuses/table.ts";
import type { BodyLocation, Characteristic, Land, Material, Need, Pool, Skill, Store, Task } from "./vocabulary.ts";

/** Counts and dates that the rules keep so that nobody else has to. */
export const DATE_TALLIES = ["nextVigil", "nextCeremony", "nextBirthday"] as const;
/** Points of each pool that a lowered maximum has cut off for now. */
const WITHHELD = ["staminaWithheld", "effortWithheld", "stunWithheld", "magicWithheld"] as const;
export const TALLIES = [
  "drinks",
  "drugs",
  "declines",
  "treated",
  "butchered",
  "practices",
  ...WITHHELD,
  ...DATE_TALLIES,
] as const;
export type Tally = (typeof TALLIES)[number];

/** Seconds run up toward a boundary. They are as of `livedUntil`. */
export const TIMERS = [
  "awake",
  "slept",
  "roused",
  "unfed",
  "eating",
  "dry",
  "drinking",
  "privation",
  "refeeding",
  "healing",
  "effort",
  "magic",
  "stun",
] as const;
export type Timer = (typeof TIMERS)[number];

export const TIES = ["mother", "father", "spouse"] as const;
export type Tie = (typeof TIES)[number];
/** UUIDs. Children and siblings are worked out from these. */
export type Ties = Record<Tie, string | null>;

/** The scores that a child grows into, beside its maximum Stamina. */
export const GROWING = ["strength", "size", "constitution"] as const;

/** The stored values that rules read and change, shaped as in `actor.system`. */
export interface Stats extends Record<Pool, { value: number; max: number }> {
  characteristics: Record<Characteristic, { value: number }>;
  skills: Record<Skill, { value: number }>;
  people: string;
  sex: string;
  age: number;
  prestige: number;
  /** The latest awards of prestige, oldest first, each as JSON. */
  honours: string[];
  family: Ties;
  /** The UUID that a tie held, while its actor is not in this world. Their children are still siblings. */
  absentKin: Record<Tie, string>;
  wantsChildren: boolean;
  /** A child's scores as an adult, and the age that it has grown to. With no `stamina`, it does not grow. */
  growth: Record<(typeof GROWING)[number] | "stamina" | "age", number>;
  protection: number;
  movement: { walk: number; run: number };
  sleep: { debt: number };
  tallies: Record<Tally, number>;
  /** Points lost by each location. */
  harm: Record<BodyLocation, number>;
  /** Marked as going without, whenever the clock moves. */
  without: Record<Need, boolean>;
  /** `starved`: Effort is not yet full after hunger or thirst. `wasting`: they have cost Stamina, so wounds do not heal. */
  privation: { starved: boolean; wasting: boolean };
  /** Their daily work, in a tribe that has a land. */
  task: Task;
  /** What the `craft` task is making, and the days spent on it so far. */
  making: { item: string; days: number };
  /** What a creature's carcass gives. */
  yield: Record<"food" | Material, number>;
  /** The day of the calendar's year, from 1. */
  birthday: number;
  /** The world time up to which the clock's rules have been applied. */
  livedUntil: number;
  timers: Record<Timer, number>;
}

/** What Active Effects add to stored numbers. Maxima go by their pool's id. */
export type Shifts = Partial<Record<Characteristic | Skill | Pool | "protection" | "walk" | "run", number>>;

export interface ActorState {
  uuid: string;
  name: string;
  type: "character" | "creature";
  stats: Stats;
  shifts: Shifts;
  causes: Partial<Record<StatusId, Cause[]>>;
  items: ItemState[];
  /** From a GM's own Active Effects. */
  modifiers: Modifier[];
  /** Names the combat turn in progress, when it is this actor's. */
  turn?: string | undefined;
  /** In a combat that has started. */
  fighting?: boolean;
  /** The clock sees to its needs, its healing and its age. */
  driven?: boolean;
  /** A player owns it. */
  played?: boolean;
  /** Of its token, in metres. */
  elevation?: number;
  spot?: Spot | undefined;
}

/** A tribe as the rules see it. It has a being's shape, so that one ledger serves both. */
export interface TribeState {
  uuid: string;
  name: string;
  type: "tribe";
  stats: {
    /** In person-days. Null means that nobody counts. */
    stores: Record<Store, number | null> & Record<Material, number>;
    members: string[];
    /** With none, nobody works and there is no weather. */
    land: Land | "";
    /** The days spent in this camp, and those still to go of a move to the next. */
    camp: { days: number; moving: number; movesWhenTired: boolean };
    /** The days of hunger or blizzard in this winter so far. */
    hardDays?: number;
    /** Midnights that an Undo has moved into time that had already ticked by. They are reckoned when the clock next moves. */
    daysOwed?: number;
    /** The food in store, week by week, for a year. */
    history: string[];
    /** For a party: the UUID of the tribe that it left. */
    partyOf: string;
    /** A RollTable's UUID, or "" for the land's own. */
    meetings: string;
    /** When the present day's rations began. */
    livedUntil: number;
  };
  causes: ActorState["causes"];
  items: ItemState[];
}

/** Finds a character who may be anywhere in the world, dead or alive. */
export type FindRelative = (uuid: string | null | undefined) => ActorState | undefined;

/** Whatever a card can change. */
export type Subject = ActorState | TribeState;

/** A deep copy of JSON data, many times quicker than `structuredClone`. */
export function copyOf<T>(value: T): T {
  if (!value || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}

/** A copy that rules may change freely. Items are replaced and never edited, so they are shared. */
export function draftOf<S extends Subject>(state: S): S {
  return { ...state, stats: copyOf(state.stats), causes: copyOf(state.causes), items: [...state.items] };
}
