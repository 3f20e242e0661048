/** The time that the world has lived up to. It is the clock's, unless the clock has been set to another date. */
import { SYSTEM_ID } from "./system.ts";

export interface ClockState {
  /** The time lived, while the clock shows a date that nobody has accepted. */
  reached: number | null;
  /** The card on which a GM is asked whether to live through a jump. */
  question: string;
  /** Seconds of that jump whose date has been accepted meanwhile, and which can still be lived. */
  owed: number;
  /** Poisons, flames and the like that the GMs have been told are unresolved. */
  noticed: string[];
}

export function clockState(): ClockState {
  return { reached: null, question: "", owed: 0, noticed: [], ...game.settings.get(SYSTEM_ID, "clock") };
}

/** Where the clock stood before the moves that the writer has yet to follow. */
let unfollowed: number | undefined;

export function present(): number {
  return clockState().reached ?? unfollowed ?? Math.floor(game.time.worldTime);
}

export function noteMoveFrom(time: number): void {
  unfollowed ??= Math.floor(time);
}

export function forgetMoves(): void {
  unfollowed = undefined;
}

/** For time that has been lived, or undone, already. */
export async function moveClock(seconds: number): Promise<void> {
  unfollowed = (unfollowed ?? Math.floor(game.time.worldTime)) + seconds;
  await game.time.advance(seconds);
}
