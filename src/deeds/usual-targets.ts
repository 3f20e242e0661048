/** Whom a deed is aimed at when the user has not said. */
import type { Being } from "../documents/actor.ts";
import { beingAt, beingsAmong, nearbyBeings, targetedBeings } from "../platform/actors.ts";
import { metresBetween } from "../platform/distances.ts";
import { stateOf, findRelative } from "../platform/gather.ts";
import { byNearness, opponentsOf } from "../platform/opponents.ts";
import { areFoes } from "../platform/sides.ts";
import { livingMembersOf, tribeOf } from "../platform/tribes.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import type { Deed, Targeting } from "../rules/deeds/deed.ts";
import { takesPart } from "../rules/deeds/taking-part.ts";
import { isLifeless, statusesWith } from "../rules/statuses/active.ts";
import { STATUSES } from "../rules/statuses/table.ts";

/** Those of a group whom a deed's dialog ticks. */
export function takingPart(id: string, group: readonly Being[]): Being[] {
  const targeting = deedById(id)?.targets ?? {};
  return group.filter((one) => takesPart(targeting, stateOf(one)));
}

/** An antidote's button beside one's own poison is for oneself, whoever is targeted. */
export function isOwnWayOut(id: string, { targets }: Deed, actor: Being): boolean {
  if (!targets?.self || targets.many) return false;
  return statusesWith(stateOf(actor), "exits").some((status) => STATUSES[status].exits?.includes(id));
}

export function suits(targeting: Targeting | undefined, actor: Being, other: Being): boolean {
  return targeting?.suits?.({ actor: stateOf(actor), findRelative }, stateOf(other)) ?? true;
}

/** Nobody is picked for their need unless a dialog `asks` first: a macro that names no patient means its own actor. */
export function usualTargets({ targets = {} }: Deed, actor: Being, asks: boolean): Being[] {
  const { usual, within, bearing, company, hostile, self, friendly, many, only, needy } = targets;
  if (only) {
    const about = beingsAmong([...targetedBeings(), ...byNearness(actor, nearbyBeings())]);
    return about.filter((other) => other.uuid !== actor.uuid && only(stateOf(other)));
  }
  const tribe = tribeOf(actor);
  const candidates = [
    () => usual?.(stateOf(actor)).map(beingAt),
    () =>
      within &&
      nearbyBeings().filter(
        (other) => (other.type === "character" || tribeOf(other)) && (metresBetween(actor, other) ?? Infinity) < within,
      ),
    () =>
      bearing &&
      beingsAmong([actor, ...targetedBeings(), ...nearbyBeings()]).filter(
        (other) => other.statuses.has(bearing) && !isLifeless(stateOf(other)),
      ),
    () => targetedBeings().filter(({ uuid }) => self || uuid !== actor.uuid),
    () =>
      asks &&
      needy &&
      (tribe ? livingMembersOf(tribe) : [actor, ...nearbyBeings().filter(({ type }) => type === "character")]).filter(
        (other) => needy(stateOf(other)),
      ),
    () => hostile && opponentsOf(actor),
    () => company && (tribe ? livingMembersOf(tribe) : [actor]),
  ];
  for (const find of candidates) {
    const found = beingsAmong(find() || []).filter(
      (other) =>
        !(friendly && areFoes(actor, other)) &&
        (!asks || suits(targets, actor, other)) &&
        (!many || takesPart(targets, stateOf(other))),
    );
    if (found.length) return found;
  }
  return [];
}

/** Whom an attack's dialog suggests in a fight: the foe last attacked, while they stand, or else the nearest. */
export function likelyFoe(actor: Being): Being[] {
  const opponents = opponentsOf(actor);
  const last = game.messages.contents
    .flatMap((one) => (one.isCard() ? [one.system] : []))
    .findLast((card) => card.actor === actor.uuid && deedById(card.deed)?.strikes);
  const foe = opponents.find(({ uuid }) => uuid === last?.targets[0]?.uuid) ?? opponents[0];
  return foe ? [foe] : [];
}
