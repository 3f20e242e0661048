/** Birthdays, ageing and wisdom. */
import { label, term } from "../label.ts";
import { SCORE } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { addCause } from "../statuses/causes.ts";
import type { Characteristic } from "../vocabulary.ts";
import { type Arrival, logNotable, rollInto } from "./process.ts";

export const AGEING = { from: 45, perYear: 2, wisdomEvery: 3, lossesForWisdom: 2 } as const;

/** A roll below the first row does nothing. */
export const AGEING_TABLE: readonly { from: number; result: Characteristic | "death" }[] = [
  { from: 56, result: "strength" },
  { from: 61, result: "agility" },
  { from: 66, result: "dexterity" },
  { from: 71, result: "constitution" },
  { from: 76, result: "presence" },
  { from: 81, result: "appearance" },
  { from: 86, result: "power" },
  { from: 91, result: "size" },
  { from: 96, result: "death" },
];

export const WISDOM_TABLE: readonly { from: number; result: Characteristic }[] = [
  { from: 70, result: "power" },
  { from: 85, result: "culture" },
];

function lookUp<T>(table: readonly { from: number; result: T }[], total: number): T | undefined {
  return table.findLast(({ from }) => total >= from)?.result;
}

/** Returns whether a point was lost. */
function decline(draft: ActorState, yearsPast: number, arrival: Arrival): boolean {
  const formula = yearsPast ? `1d100+${yearsPast * AGEING.perYear}` : "1d100";
  const result = lookUp(
    AGEING_TABLE,
    rollInto(arrival, formula, label("UMBRAL.Time.Ageing", { age: draft.stats.age })),
  );
  if (!result) return false;
  const score = result === "death" ? undefined : draft.stats.characteristics[result];
  if (score) score.value = Math.max(0, score.value - 1);
  if (score)
    arrival.log.push({
      at: arrival.now,
      text: label("UMBRAL.Change.Lose", { amount: 1, pool: term("Characteristic", result) }),
    });
  if (!score?.value) addCause(draft, "dying", { source: "age" }, arrival);
  return !!score;
}

function growWise(draft: ActorState, arrival: Arrival): void {
  const result = lookUp(WISDOM_TABLE, rollInto(arrival, "1d100", label("UMBRAL.Time.Wisdom")));
  if (!result) return;
  const score = draft.stats.characteristics[result];
  score.value = Math.min(SCORE.max, score.value + 1);
  logNotable(arrival, label("UMBRAL.Time.Wiser", { characteristic: term("Characteristic", result) }));
}

export function haveBirthday(draft: ActorState, arrival: Arrival): void {
  const { stats } = draft;
  const yearsPast = ++stats.age - AGEING.from;
  if (yearsPast < 0) return;
  // Each three birthdays share one count, which the next wisdom roll reads and clears.
  const reckoning = yearsPast % AGEING.wisdomEvery === 0;
  const earned = reckoning && yearsPast > 0 && stats.tallies.declines >= AGEING.lossesForWisdom;
  if (reckoning) stats.tallies.declines = 0;
  if (decline(draft, yearsPast, arrival)) stats.tallies.declines++;
  if (earned && !draft.causes.dying) growWise(draft, arrival);
}
