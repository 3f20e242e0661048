/** What an actor's state means in a fight: Defence, Protection and movement. */
import { bestWorn } from "../clothing.ts";
import { label, type Label, term } from "../label.ts";
import { penaltyOf } from "../modifiers.ts";
import { currentScore, modifierOf, skillBonus } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { forbiddenBy, statusesWith } from "../statuses/active.ts";
import { sum } from "../vocabulary.ts";
import { circumstances } from "./check.ts";

export const DEFENCE = { base: 7, min: 3 } as const;

export interface Defence {
  value: number;
  parts: { label: Label; value: number }[];
}

export function defenceOf(state: ActorState): Defence {
  const helpless = forbiddenBy(state, "defend");
  if (helpless)
    return { value: DEFENCE.min, parts: [{ label: term("Status", helpless, state.stats.sex), value: DEFENCE.min }] };
  const penalties = circumstances(state, { skill: "dodge" }).map((modifier) => ({
    label: modifier.label,
    value: -penaltyOf([modifier]),
  }));
  const parts = [
    { label: label("UMBRAL.Sheet.Base"), value: DEFENCE.base },
    { label: term("Characteristic", "agility"), value: modifierOf(currentScore(state, "agility")) },
    { label: term("Skill", "dodge"), value: skillBonus(state, "dodge") },
    ...penalties,
  ].filter((part) => part.value);
  return { value: Math.max(DEFENCE.min, sum(parts.map((part) => part.value))), parts };
}

export function protectionOf(state: ActorState): number {
  const natural = state.stats.protection + (state.shifts.protection ?? 0);
  return Math.max(0, natural + sum(bestWorn(state, "protection").map((clothing) => clothing.protection)));
}

export interface Movement {
  walk: number;
  run: number;
  hindrances: Label[];
}

export function movementOf(state: ActorState): Movement {
  const held = forbiddenBy(state, "move");
  if (held) return { walk: 0, run: 0, hindrances: [term("Status", held, state.stats.sex)] };
  const slowing = statusesWith(state, "slows");
  const noRun = forbiddenBy(state, "run");
  const speed = (pace: "walk" | "run"): number =>
    Math.max(0, state.stats.movement[pace] + (state.shifts[pace] ?? 0)) / 2 ** slowing.length;
  const hindrances = [...new Set(noRun ? [...slowing, noRun] : slowing)].map((id) =>
    term("Status", id, state.stats.sex),
  );
  return { walk: speed("walk"), run: noRun ? 0 : speed("run"), hindrances };
}
