/** Whom somebody is fighting. */
import type { Being } from "../documents/actor.ts";
import { isStanding } from "../rules/combat/fallen.ts";
import { metresBetween } from "./distances.ts";
import { fellowFighters } from "./fights.ts";
import { stateOf } from "./gather.ts";
import { areFoes } from "./sides.ts";

/** Nearest first. Those who are not on the map keep their order, and come last. */
export function byNearness(actor: Being, others: readonly Being[]): Being[] {
  const metres = (other: Being): number => metresBetween(actor, other) ?? Number.MAX_SAFE_INTEGER;
  return others.toSorted((a, b) => metres(a) - metres(b));
}

/** The foes in the actor's fight who are in sight and on their feet, nearest first. */
export function opponentsOf(actor: Being): Being[] {
  const foes = fellowFighters(actor).filter((other) => areFoes(actor, other) && isStanding(stateOf(other)));
  return byNearness(actor, foes);
}
