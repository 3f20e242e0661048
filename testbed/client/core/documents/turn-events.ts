import type { Combat } from "./combat.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** Walks forward one turn at a time, so skipped combatants get their events too. Stepping back has none. */
export async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const { turns } = combat;
  const goal = to.turn ?? 0;
  let [round, turn] = [from.round, from.turn ?? 0];
  let passing = false;
  while (round < to.round || (round === to.round && turn < goal)) {
    const ending = passing ? turns[turn] : combat.combatants.get(from.combatantId);
    if (round > 0 && ending) await combat._onEndTurn(ending, { round, turn, skipped: passing });
    if (round > 0 && (turn + 1 < turns.length || round === to.round)) turn++;
    else {
      if (round > 0) await combat._onEndRound({ round, skipped: round !== from.round });
      [round, turn] = [round + 1, 0];
      await combat._onStartRound({ round, skipped: round !== to.round });
    }
    passing = round !== to.round || turn !== goal;
    const starting = turns[turn];
    if (starting) await combat._onStartTurn(starting, { round, turn, skipped: passing });
  }
}
