/** What the clock hands to a land's rules at midnight, and what it gets back. The rules themselves load on demand. */
import type { Milestone } from "../chronicle.ts";
import type { Label } from "../label.ts";
import type { CatastropheRule } from "../outcome.ts";
import type { ActorState, TribeState, FindRelative } from "../state.ts";
import type { Land, Material, Season, Store, Weather } from "../vocabulary.ts";
import type { Arrival, Plan } from "./process.ts";
import type { Journey } from "./span.ts";

/** A living character of the tribe. Someone in two tribes takes part in the first one's day only. */
export interface Member {
  draft: ActorState;
  /** How they spent the end of the day, less what the stores could not give. With `journey`, they were travelling. */
  plan: Plan;
  /** Their own dice and log, as of midnight. */
  arrival: Arrival;
}

/** A day that has just ended. The rules change its drafts and its journey in place. */
export interface Day {
  tribe: TribeState;
  land: Land;
  /** In the tribe's order. */
  members: Member[];
  /** Whole days from the calendar's start to this one's. */
  index: number;
  season: Season;
  weather: Weather;
  /** It is its season's last. */
  endsSeason: boolean;
  /** The tribe's own dice and log, as of midnight. */
  arrival: Arrival;
  /** The day's rations. The clock served them from the morning's stores, and has taken them out already. */
  eaten: Record<Store, number>;
  /** Those whom a store could not serve. */
  short: Record<Store, string[]>;
  journey?: Journey | undefined;
  /** The world's rule, or else the usual one. */
  catastrophe?: CatastropheRule;
  findRelative: FindRelative;
  /** In a world that plays families: which day of the year it is, for a child's birthday. */
  birthday?: number | undefined;
}

/** What a span's story needs to know of one day. People go by their UUIDs. */
export interface DayRecord extends Pick<Day, "index" | "season" | "endsSeason" | "weather" | "eaten" | "short"> {
  brought: Record<Store | Material, number>;
  spoiled: number;
  /** Those who failed the night's cold check. */
  chilled: string[];
  /** Those whom their work hurt. */
  hurt: string[];
  /** The names of the things that were finished. */
  made: string[];
  /** They reached a new camp. */
  moved: boolean;
  /** Of a journey. */
  km: number;
  milestones: Milestone[];
}

export const STOPS = ["food", "water", "collapse", "death", "birth", "meeting", "arrival"] as const;

/** Something that the table must play. The clock finds the first five itself, and a land's day gives the others. */
export interface Stop {
  why: (typeof STOPS)[number];
  /** The being or the tribe that it happened to. */
  actor: string;
  name: string;
  /** More about it, such as what was met and who is surprised. */
  details?: Label[];
}

export interface DayEnd {
  record: DayRecord;
  /** These end a span whether or not it was asked to stop early. */
  stops?: Stop[];
  /** They are members already, and live from this midnight on. */
  born?: ActorState[];
}

/** The calendar and the rules of a land's year. */
export interface Almanac {
  seasonAt: (time: number) => Season;
  weatherAt: (time: number, land: Land) => Weather;
  endDay: (day: Day) => DayEnd;
}
