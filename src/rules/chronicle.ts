/** A tribe's chronicle: a list of milestones, which each viewer's client words for itself. */
import type { Child } from "./activities/child.ts";

export const MILESTONES = ["birth", "marriage", "death", "kill", "winter", "move", "note"] as const;

export interface Milestone {
  /** The same event always has the same id, which is how Undo finds it. */
  id: string;
  kind: (typeof MILESTONES)[number];
  /** The world time. */
  at: number;
  /** Their names are kept for when they are gone. */
  people?: { uuid: string; name: string }[];
  /** An age, food, days or kilometres. */
  count?: number;
  /** A creature's name, a land's id, or what a GM wrote. */
  text?: string;
}

/** A kill is great if it gives this much food. */
export const GREAT_KILL = 100;
/** A winter is hard if it has this many days of hunger or blizzard. */
export const HARD_WINTER = 15;

/** These come every year, so only the latest of each are kept. People's milestones and a GM's notes always are. */
const RECURRING: readonly Milestone["kind"][] = ["kill", "winter", "move"];
export const RECURRING_KEPT = 20;

export function abridged(milestones: readonly Milestone[]): Milestone[] {
  const dropped = new Set(
    RECURRING.flatMap((kind) => milestones.filter((one) => one.kind === kind).slice(0, -RECURRING_KEPT)),
  );
  return milestones.filter((one) => !dropped.has(one));
}

/** Those of `earlier` that a chronicle has dropped to make room. Any other that it lacks was struck out. */
export function crowdedOut(milestones: readonly Milestone[], earlier: readonly Milestone[]): Milestone[] {
  return RECURRING.flatMap((kind) => {
    const kept = milestones.filter((one) => one.kind === kind);
    const oldest = kept.length < RECURRING_KEPT ? -Infinity : (kept[0]?.at ?? -Infinity);
    return earlier.filter((one) => one.kind === kind && one.at <= oldest);
  });
}

/** It goes in by its date, but after any that lie ahead because the calendar has been set back. */
export function withMilestone(milestones: readonly Milestone[], added: Milestone, now: number): readonly Milestone[] {
  if (milestones.some(({ id }) => id === added.id)) return milestones;
  return milestones.toSpliced(milestones.findLastIndex(({ at }) => at <= added.at || at > now) + 1, 0, added);
}

export function birthOf({ uuid, name, mother }: Child, at: number): Milestone {
  return { id: `birth ${uuid}`, kind: "birth", at, people: [{ uuid, name }, mother] };
}

export function childrenIn(milestones: readonly Milestone[]): string[] {
  return milestones.flatMap(({ kind, people }) => (kind === "birth" && people?.[0]?.uuid) || []);
}

export function deathIdOf(uuid: string): string {
  return `death ${uuid}`;
}

/** The same milestone, about the copies that stand for its people. */
export function recast(milestone: Milestone, copies: ReadonlyMap<string, string>): Milestone {
  const copyOf = (uuid: string): string => copies.get(uuid) ?? uuid;
  const people = milestone.people?.map(({ uuid, name }) => ({ uuid: copyOf(uuid), name }));
  return people ? { ...milestone, id: milestone.id.split(" ").map(copyOf).join(" "), people } : milestone;
}
