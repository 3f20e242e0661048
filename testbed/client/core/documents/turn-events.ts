import type { Data } from "../../../common/objects.ts";
import { REGION_EVENTS } from "../constants.ts";
import { game } from "../game.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { tellRegionsOfTurn } from "./region-events.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

const TURN_EVENTS = { _onStartTurn: "TOKEN_TURN_START", _onEndTurn: "TOKEN_TURN_END" } as const;
const ROUND_EVENTS = { _onStartRound: "TOKEN_ROUND_START", _onEndRound: "TOKEN_ROUND_END" } as const;

/** One GM runs the combat's own method, and then regions hear of it on every client. With no GM, nothing happens. */
export async function turnEvent(
  combat: Combat,
  method: keyof typeof TURN_EVENTS,
  combatant: Combatant,
  context: Data,
): Promise<void> {
  const gm = game.users.activeGM;
  if (gm?.isSelf) await combat[method](combatant, context);
  if (gm) tellRegionsOfTurn(REGION_EVENTS[TURN_EVENTS[method]], [combatant], context, gm);
}

async function roundEvent(combat: Combat, method: keyof typeof ROUND_EVENTS, context: Data): Promise<void> {
  const gm = game.users.activeGM;
  if (gm?.isSelf) await combat[method](context);
  if (gm) tellRegionsOfTurn(REGION_EVENTS[ROUND_EVENTS[method]], combat.turns, context, gm);
}

/** Walks forward one turn at a time, so skipped combatants get their events too. Stepping back has none. */
export async function runTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const { turns } = combat;
  const goal = to.turn ?? 0;
  let [round, turn] = [from.round, from.turn ?? 0];
  let passing = false;
  while (round < to.round || (round === to.round && turn < goal)) {
    const ending = passing ? turns[turn] : combat.combatants.get(from.combatantId);
    if (round > 0 && ending) await turnEvent(combat, "_onEndTurn", ending, { round, turn, skipped: passing });
    if (round > 0 && (turn + 1 < turns.length || round === to.round)) turn++;
    else {
      if (round > 0) await roundEvent(combat, "_onEndRound", { round, skipped: round !== from.round });
      [round, turn] = [round + 1, 0];
      await roundEvent(combat, "_onStartRound", { round, skipped: round !== to.round });
    }
    passing = round !== to.round || turn !== goal;
    const starting = turns[turn];
    if (starting) await turnEvent(combat, "_onStartTurn", starting, { round, turn, skipped: passing });
  }
}
