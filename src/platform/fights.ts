/** Where an actor stands in the running combats. */
import type { Being } from "../documents/actor.ts";
import { isSameTurn, type Place } from "../rules/combat/tracker.ts";
import { beingsAmong } from "./actors.ts";
import { SYSTEM_ID } from "./system.ts";

export type Fighter = Combatant.Implementation;

/** What the writer keeps on a Combat, where no player can write. */
export interface FightFlags {
  /** How far the turns have been dealt with. `begun` is false until the fighter there has had their card. */
  walked?: Place & { begun: boolean };
  /** The scene that was active when the tracker last moved, and a number that is highest on the last fight to move. */
  played?: { during: string; rank: number };
  /** By the id of a turn's or a round's first card: every card that it has had, and the causes that those dealt with. */
  dealt?: Record<string, { cards: string[]; causes: string[] }>;
}

export function flagsOf(combat: Combat.Implementation): FightFlags {
  return combat.flags[SYSTEM_ID] ?? {};
}

export function placeOf({ round, turn, turns }: Combat.Implementation): Place {
  return { round, turn: turn ?? 0, order: turns.map(({ id }) => id ?? "") };
}

export function turnKey(combatant: Fighter, round: number): string {
  return `${combatant.id}-${round}`;
}

/** Hiding a token does not hide a combatant that is already in the tracker. */
export function isHidden({ hidden, token }: Fighter): boolean {
  return hidden || !!token?.hidden;
}

/** The writer has yet to note the tracker's last move. */
function hasJustMoved(combat: Combat.Implementation): boolean {
  const { walked } = flagsOf(combat);
  return !!walked && (!walked.begun || !isSameTurn(walked, placeOf(combat)));
}

/**
 * GMs often activate the next scene without ending the fight. It is then left behind, until they come back or move its
 * tracker. The scene that a user is looking at plays no part, so that every client gives the same answer.
 */
function isLeftBehind(combat: Combat.Implementation, { sceneId }: Fighter): boolean {
  const [scene, active] = [combat.scene?.id ?? sceneId, game.scenes.active?.id];
  if (!scene || !active || scene === active) return false;
  return flagsOf(combat).played?.during !== active && !hasJustMoved(combat);
}

/** Of several, the one that was played last. */
export function combatOf({ uuid }: Being): Combat.Implementation | undefined {
  const rank = (combat: Combat.Implementation): number =>
    hasJustMoved(combat) ? Number.MAX_SAFE_INTEGER : (flagsOf(combat).played?.rank ?? 0);
  return game.combats
    .filter(
      (combat) =>
        combat.started && combat.combatants.some((one) => one.actor?.uuid === uuid && !isLeftBehind(combat, one)),
    )
    .sort((a, b) => rank(b) - rank(a) || String(a.id).localeCompare(String(b.id)))[0];
}

/** Names the turn in progress, if it is this actor's. */
export function turnOf(actor: Being, combat: Combat.Implementation | undefined): string | undefined {
  const acting = combat?.combatant;
  return acting?.actor?.uuid === actor.uuid ? turnKey(acting, combat?.round ?? 0) : undefined;
}

/** Everyone else who is in sight and still in the fight, friend or foe, in turn order. */
export function fellowFighters(actor: Being): Being[] {
  const standing = combatOf(actor)?.turns.filter((fighter) => !isHidden(fighter) && !fighter.isDefeated) ?? [];
  return beingsAmong(standing.map((combatant) => combatant.actor)).filter(({ uuid }) => uuid !== actor.uuid);
}
