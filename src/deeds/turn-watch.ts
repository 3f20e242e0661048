/** Hears of a fight's every move, and has the writer walk its turns in order. */
import type { Being } from "../documents/actor.ts";
import { beingsAmong } from "../platform/actors.ts";
import { combatOf, type Fighter, type FightFlags, placeOf } from "../platform/fights.ts";
import { onDemand } from "../platform/on-demand.ts";
import { BEFORE_THE_FIGHT } from "../rules/combat/tracker.ts";
import { onWriter } from "../writer/queue.ts";
import { followUp } from "../writer/upkeep.ts";

type Fight = Combat.Implementation;

const walk = onDemand(() => import("./turn-walk.ts"), "walk");
const closeFight = onDemand(() => import("./fight-end.ts"), "closeFight");

let walking: Promise<unknown> = Promise.resolve();

/** `reordered` means that the fighters have changed and nobody has ended a turn. */
export function followTracker(combat: Fight, reordered = false): void {
  // The tracker may move again before this walk begins.
  const place = placeOf(combat);
  walking = walking.then(() => walk(combat, place, reordered)).catch((error: unknown) => console.error(error));
}

/** The tracker's last move may still be posting its cards. */
export function followEnd(combat: Fight): void {
  walking = walking.then(() => onWriter(() => closeFight(combat))).catch((error: unknown) => console.error(error));
}

export function turnsWalked(): Promise<unknown> {
  return walking;
}

export function firstFlags(): FightFlags {
  return { walked: { ...BEFORE_THE_FIGHT } };
}

let fighting: Being[] = [];

/** Time passes differently in a fight, so a ledger must know from when its actor was in one. */
function noticeFighters(everyone = false): void {
  const listed = beingsAmong(game.combats.contents.flatMap(({ turns }) => turns.map(({ actor }) => actor)));
  const [before, now] = [fighting, listed.filter((actor) => combatOf(actor))];
  fighting = now;
  const changed = [...before, ...listed].filter((actor) => everyone || before.includes(actor) !== now.includes(actor));
  if (changed.length) void followUp(changed, "");
}

export function resumeFights(): void {
  noticeFighters(true);
  for (const combat of game.combats) followTracker(combat);
}

export function watchFights(): void {
  if (!game.user.isGM) return;
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, ({ parent }: Fighter) => {
      if (parent?.started) followTracker(parent, true);
      noticeFighters();
    });
  for (const hook of ["updateCombat", "deleteCombat", "createScene", "updateScene"] as const)
    Hooks.on(hook, () => noticeFighters());
}
