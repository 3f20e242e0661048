/** Characteristics, skills and pool maxima. */
import type { ActorState } from "./state.ts";
import { type Characteristic, type Pool, type Skill, SKILLS } from "./vocabulary.ts";

export const SCORE = { usual: 10, peopleMin: 3, peopleMax: 18, max: 40 } as const;
/** Practice goes further than creation does. */
export const SKILL_MAX = { creation: 3, practice: 5 } as const;
export const USUAL_STAMINA = 24;
export const USUAL_MOVEMENT = { walk: 10, run: 20 } as const;
export const EFFORT_PER_RANK = 5;

type Scored = Pick<ActorState, "stats" | "shifts">;

export function rankOf(score: number): number {
  return Math.max(1, Math.ceil(score / 4));
}

export function modifierOf(score: number): number {
  return rankOf(score) - 3;
}

export function currentScore({ stats, shifts }: Scored, id: Characteristic): number {
  return Math.max(0, stats.characteristics[id].value + (shifts[id] ?? 0) - stats.sleep.debt);
}

export function currentRank(state: Scored, id: Characteristic): number {
  return rankOf(currentScore(state, id));
}

/** A skill whose module is switched off is +0, whatever the actor still has stored for it. */
export function skillBonus({ stats, shifts }: Scored, id: Skill): number {
  return SKILLS.includes(id) ? stats.skills[id].value + (shifts[id] ?? 0) : 0;
}

/** Maxima use stored scores, so that a sleepless night shrinks no pool. */
export function poolMax({ stats, shifts }: Scored, pool: Pool): number {
  const { constitution, size, power } = stats.characteristics;
  const shift = shifts[pool] ?? 0;
  if (pool === "stamina") return stats.stamina.max + shift;
  if (pool === "effort") return EFFORT_PER_RANK * rankOf(constitution.value) + shift;
  return (pool === "stun" ? constitution.value + size.value : power.value) + shift;
}
