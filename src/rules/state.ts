/** An actor as the rules see it: plain data, gathered from the documents before each decision. */
import type { ItemState } from "./items.ts";
import type { Modifier } from "./modifiers.ts";
import type { Cause } from "./statuses/row.ts";
import type { StatusId } from "./statuses/table.ts";
import type { Characteristic, Pool, Skill } from "./vocabulary.ts";

/** Counts and dates that the rules keep so that nobody else has to. */
export const TALLIES = ["drinks", "drugs", "nextVigil"] as const;
export type Tally = (typeof TALLIES)[number];

/** The stored values that rules read and change, shaped as in `actor.system`. */
export interface Fields extends Record<Pool, { value: number; max: number }> {
  characteristics: Record<Characteristic, { value: number }>;
  skills: Record<Skill, { value: number }>;
  people: string;
  sex: string;
  age: number;
  prestige: number;
  protection: number;
  movement: { walk: number; run: number };
  sleep: { debt: number };
  tallies: Record<Tally, number>;
}

/** What Active Effects add to stored numbers. Maxima go by their pool's id. */
export type Shifts = Partial<Record<Characteristic | Skill | Pool | "protection" | "walk" | "run", number>>;

export interface ActorState {
  uuid: string;
  name: string;
  type: "character" | "creature";
  fields: Fields;
  shifts: Shifts;
  causes: Partial<Record<StatusId, Cause[]>>;
  items: ItemState[];
  /** From a GM's own Active Effects. */
  modifiers: Modifier[];
  /** Names the combat turn in progress, when it is this actor's. */
  turn?: string | undefined;
  /** In a combat that has started. */
  fighting?: boolean;
}

/** A copy that rules may change freely. */
export function draftOf(state: ActorState): ActorState {
  return {
    ...state,
    fields: structuredClone(state.fields),
    causes: structuredClone(state.causes),
    items: [...state.items],
  };
}
