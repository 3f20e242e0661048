/** A child grows from a quarter of its adult strength to all of it. A house ruling. */
import { poolMax, SCORE } from "./scores.ts";
import { type ActorState, GROWING } from "./state.ts";
import { recordOf, POOLS } from "./vocabulary.ts";

export const GROWTH = { atBirth: 0.25, grownAt: 15 } as const;

export function shareGrown(age: number): number {
  return GROWTH.atBirth + (1 - GROWTH.atBirth) * Math.min(1, age / GROWTH.grownAt);
}

export function grownTo(adult: number, age: number): number {
  return Math.max(1, Math.round(adult * shareGrown(age)));
}

/** Brings a child's scores up to its age, or down. They move and are not set, so that a GM's edits to them last. */
export function grow(draft: ActorState, lifeless: boolean): void {
  const { stats } = draft;
  const { growth } = stats;
  const age = Math.min(stats.age, GROWTH.grownAt);
  if (!growth.stamina || age === growth.age || lifeless) return;
  const before = recordOf(POOLS, (pool) => poolMax(draft, pool));
  const moved = (value: number, adult: number): number =>
    Math.max(1, value + grownTo(adult, age) - grownTo(adult, growth.age));
  for (const id of GROWING) {
    const score = stats.characteristics[id];
    score.value = Math.min(SCORE.max, moved(score.value, growth[id]));
  }
  stats.stamina.max = moved(stats.stamina.max, growth.stamina);
  growth.age = age;
  for (const pool of POOLS) stats[pool].value += Math.max(0, poolMax(draft, pool) - before[pool]);
}
