import type { Label } from "../label.ts";
import type { StatusId } from "../statuses/table.ts";

/** One thing that happened to an actor as time passed. */
export interface Happening {
  /** The world time. */
  at: number;
  text: Label;
  /** Worth a line in the summary, and not only among the rolls. */
  notable?: boolean;
}

export interface LifeLog {
  happenings: Happening[];
  /** Statuses that act each turn, which passing time leaves for the GM to settle. */
  unresolved: StatusId[];
}

const MOST_HAPPENINGS = 80;

/** A card is not an archive: of a long log it keeps the notable things and the latest. */
export function abridge(log: readonly Happening[]): Happening[] {
  return log
    .filter(({ notable }, index) => notable || index >= log.length - MOST_HAPPENINGS)
    .slice(-2 * MOST_HAPPENINGS);
}
