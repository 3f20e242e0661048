/** What has ended between two places on the combat tracker. */

/** A round number can be typed, and nobody means to play a million of them. */
export const MOST_ROUNDS = 100;

export interface Place {
  round: number;
  /** An index into `order`. One past the last means that only the round is left to end. */
  turn: number;
  /** The combatants' ids. */
  order: string[];
}

/** The end of one fighter's turn or, with no fighter, of the round. */
export interface Stop {
  round: number;
  fighter: string | undefined;
  after: Place;
}

/** When fighters join, leave or roll again, the tracker keeps either the same fighter or the same row. */
export function isSameTurn(from: Place, to: Place): boolean {
  return from.round === to.round && (from.turn === to.turn || from.order[from.turn] === to.order[to.turn]);
}

/** Where a place is in a new order. If its fighter has left, it is that of the next one who has not. */
function turnIn(order: readonly string[], { turn, order: old }: Place): number {
  const next = old.slice(turn).find((id) => order.includes(id));
  return next ? order.indexOf(next) : order.length;
}

/** Nothing ends on the way back, or before the first round. */
export function stopsBetween(from: Place, to: Place): Stop[] {
  const { order } = to;
  const stops: Stop[] = [];
  const first = Math.max(1, from.round, to.round - MOST_ROUNDS);
  for (let passed = 0; passed <= to.round - first; passed++) {
    const round = first + passed;
    const last = round === to.round ? to.turn : order.length;
    for (let turn = round === from.round ? turnIn(order, from) : 0; turn < last; turn++)
      stops.push({ round, fighter: order[turn], after: { round, turn: turn + 1, order } });
    if (round < to.round) stops.push({ round, fighter: undefined, after: { round: round + 1, turn: 0, order } });
  }
  return stops;
}

export const BEFORE_THE_FIGHT = { round: 0, turn: 0, order: [], begun: true };
