/** One fight to the finish, turn by turn, with everybody in reach of everybody. */
import { hasTicks } from "../../../src/rules/combat/turns.ts";
import { throwFormula } from "../../../src/rules/dice.ts";
import { currentScore, modifierOf } from "../../../src/rules/scores.ts";
import { type ActorState, draftOf } from "../../../src/rules/state.ts";
import { isHelpless, strikesAtRandom } from "../../../src/rules/statuses/active.ts";
import type { Action, Stage } from "../stage.ts";
import { beastActions, hunterActions } from "./tactics.ts";

export interface Matchup {
  hunters: readonly ActorState[];
  beast: ActorState;
  usesBolas: boolean;
}

export interface Ending {
  won: boolean;
  /** Whether a hunter was brought to 0 Stamina. */
  somebodyFell: boolean;
}

function standing(fighters: readonly ActorState[]): ActorState[] {
  return fighters.filter((fighter) => !isHelpless(fighter));
}

function inInitiativeOrder(stage: Stage, fighters: readonly ActorState[]): ActorState[] {
  return fighters
    .map((fighter) => ({
      fighter,
      initiative: throwFormula("2d6", stage.die).total + modifierOf(currentScore(fighter, "agility")),
    }))
    .sort((a, b) => b.initiative - a.initiative)
    .map(({ fighter }) => fighter);
}

async function takeTurn(stage: Stage, fighter: ActorState, turn: string, actions: readonly Action[]): Promise<void> {
  fighter.turn = turn;
  for (const action of actions) if (await stage.perform(fighter, action)) break;
  if (hasTicks(fighter)) await stage.perform(fighter, { deed: "endTurn", input: { turn } });
  fighter.turn = undefined;
}

/** It always ends, since every round costs the hunters Effort. */
export async function fight(stage: Stage, matchup: Matchup): Promise<Ending> {
  const enter = (state: ActorState): ActorState => ({ ...draftOf(state), fighting: true });
  const [hunters, beast] = [matchup.hunters.map(enter), enter(matchup.beast)];
  const order = inInitiativeOrder(stage, [...hunters, beast]);
  const isOver = (): boolean => isHelpless(beast) || !standing(hunters).length;
  let victim: ActorState | undefined;

  for (let round = 0; !isOver(); round++) {
    for (const fighter of order) {
      if (isOver() || isHelpless(fighter)) continue;
      if (!victim || isHelpless(victim)) [victim] = stage.pick(standing(hunters));
      const others = standing(order).filter((other) => other !== fighter);
      const [target] = strikesAtRandom(fighter) ? stage.pick(others) : [fighter === beast ? victim : beast];
      if (!target) continue;
      const actions =
        fighter === beast
          ? beastActions(beast, target, standing(hunters), round)
          : hunterActions(fighter, target, matchup.usesBolas);
      await takeTurn(stage, fighter, `${round}-${fighter.uuid}`, actions);
    }
    if (!isOver()) await stage.perform(beast, { deed: "endRound", targets: hunters });
  }
  return { won: isHelpless(beast), somebodyFell: hunters.some(({ stats }) => stats.stamina.value <= 0) };
}
