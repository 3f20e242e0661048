/** Builders for a land's day. */
import type { Die } from "../../../src/rules/dice.ts";
import type { ActorState, TribeState } from "../../../src/rules/state.ts";
import type { Day, Member } from "../../../src/rules/time/day.ts";
import { DAY, type Task } from "../../../src/rules/vocabulary.ts";
import { reckonDay } from "../../../src/rules/year/day.ts";
import { actor, scriptedDice } from "../support.ts";

export const worker = (task: Task, { stats, ...rest }: Parameters<typeof actor>[0] = {}) =>
  actor({ name: task, ...rest, stats: { task, ...stats } });

export interface Setting extends Partial<Pick<Day, "land" | "season" | "weather" | "index" | "catastrophe">> {
  stores?: Partial<TribeState["stats"]["stores"]>;
  camp?: Partial<TribeState["stats"]["camp"]>;
  history?: string[];
  /** Those who were told to travel. */
  away?: ActorState[];
}

/** A mild spring day in a fresh valley, with empty stores. The people are its drafts, so it changes them. */
export function dayOf(
  people: ActorState[],
  die: Die,
  { stores, camp, history = [], away = [], ...rest }: Setting = {},
): Day {
  const { land = "valley", index = 1 } = rest;
  const now = (index + 1) * DAY;
  const arrival = () => ({ id: `t${now}`, now, die, log: [] });
  const members = people.map((draft): Member => ({
    draft,
    plan: { doing: "travel", food: true, water: true, sleep: true, journey: away.includes(draft) },
    arrival: arrival(),
  }));
  const stats: TribeState["stats"] = {
    stores: { food: 0, water: 0, hides: 0, bone: 0, ...stores },
    members: people.map(({ uuid }) => uuid),
    land,
    camp: { days: 0, moving: 0, movesWhenTired: false, ...camp },
    history,
    partyOf: "",
    meetings: "",
    livedUntil: now,
  };
  return {
    tribe: { uuid: "Actor.Tribe", name: "Tribe", type: "tribe", stats, causes: {}, items: [] },
    land,
    members,
    index,
    season: "spring",
    weather: "mild",
    arrival: arrival(),
    eaten: { food: 0, water: 0 },
    short: { food: [], water: [] },
    ...rest,
  };
}

/** Reckons one day. `faces` are every die in order, and all must be used. */
export function reckon(people: ActorState[], faces: number[] = [], setting: Setting = {}) {
  const { die, left } = scriptedDice(faces);
  const day = dayOf(people, die, setting);
  const { record } = reckonDay(day);
  if (left.length) throw new Error(`The day left these faces unused: ${left.join(", ")}.`);
  return { record, ...day.tribe.stats, logs: day.members.map(({ arrival }) => arrival.log.map(({ text }) => text)) };
}
