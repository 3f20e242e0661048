import type { Being, Tribe } from "../documents/actor.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import type { Larder } from "../rules/time/passage.ts";
import { beingAt, beingsAmong } from "./actors.ts";
import { readCauses } from "./status-effects.ts";

export function isTribe(actor: unknown): actor is Tribe {
  return actor instanceof Actor && actor.type === "tribe";
}

export function allTribes(): Tribe[] {
  return (game.actors.contents as unknown[]).filter(isTribe);
}

export function membersOf(tribe: Tribe): Being[] {
  return beingsAmong(tribe.system.members.map(beingAt));
}

export function livingMembersOf(tribe: Tribe): Being[] {
  return membersOf(tribe).filter((member) => !isLifeless({ causes: readCauses(member) }));
}

/** In a macro's list of actors, a tribe stands for its members. */
export function withTribesOpened(actors: unknown): unknown[] {
  return [actors ?? []].flat().flatMap((actor): unknown[] => (isTribe(actor) ? membersOf(actor) : [actor]));
}

export function tribeOf({ uuid }: Being): Tribe | undefined {
  return allTribes().find(({ system }) => system.members.includes(uuid));
}

/** Tribe members and players' characters eat, sleep, heal and age as the clock moves. Other actors do not. */
export function isDriven(actor: Being): boolean {
  return !actor.isToken && ((actor.type === "character" && actor.hasPlayerOwner) || !!tribeOf(actor));
}

/** Someone in two tribes eats from the first. */
export function larderOf(tribe: Tribe): Larder {
  const members = membersOf(tribe).filter((member) => tribeOf(member) === tribe);
  return { ...tribe.system.stores, members: members.map(({ uuid }) => uuid), dayStart: tribe.system.livedUntil };
}
