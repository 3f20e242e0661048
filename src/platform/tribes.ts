import type { Being, Tribe } from "../documents/actor.ts";
import type { Store } from "../rules/vocabulary.ts";
import { actorAt, beingAt, beingsAmong, isBeing } from "./actors.ts";
import { remembered } from "./revision.ts";
import { isDead } from "./status-effects.ts";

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
  return membersOf(tribe).filter((member) => !isDead(member));
}

/** The living who share its days. Someone in two tribes shares the first one's. */
export function bandMembersOf(tribe: Tribe): Being[] {
  return livingMembersOf(tribe).filter((member) => tribeOf(member) === tribe);
}

/** In a macro's list of actors, a tribe stands for its members. */
export function withTribesOpened(actors: unknown): unknown[] {
  return [actors ?? []].flat().flatMap((actor): unknown[] => (isTribe(actor) ? membersOf(actor) : [actor]));
}

/** Tribe members and players' characters eat, sleep, heal and age as the clock moves. Other actors do not. */
export function isDriven(actor: Being): boolean {
  return !actor.isToken && ((actor.type === "character" && actor.hasPlayerOwner) || !!tribeOf(actor));
}

const tribesByMember = remembered(
  () =>
    new Map(
      allTribes()
        .flatMap((tribe) => tribe.system.members.map((uuid) => [uuid, tribe] as const))
        .reverse(),
    ),
);

/** Someone in two tribes belongs to the first. */
export function tribeOf({ uuid }: Being): Tribe | undefined {
  return tribesByMember().get(uuid);
}

/** Whatever has a ledger. */
export type Holder = Being | Tribe;

export function holderAt(uuid: unknown): Holder | undefined {
  const actor = actorAt(uuid);
  return isBeing(actor) || isTribe(actor) ? actor : undefined;
}

/** Every world actor, and the actor of every unlinked token on every scene. */
export function allHolders(): Holder[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const actors: unknown[] = [...game.actors.contents, ...tokens.map(({ actor }) => actor)];
  return actors.filter((actor) => isBeing(actor) || isTribe(actor));
}

/** How many whole days a store will feed the living, or undefined when nobody counts it or eats from it. */
export function daysOf(tribe: Tribe, store: Store): number | undefined {
  const stock = tribe.system.stores[store];
  const mouths = livingMembersOf(tribe).filter(({ type }) => type === "character").length;
  return stock === null || !mouths ? undefined : Math.floor(stock / mouths);
}

/** Joining a tribe hands someone over to the clock, so a change to the tribe is a change to its members. */
export function withMembers(holder: Holder): Holder[] {
  return isTribe(holder) ? [holder, ...membersOf(holder)] : [holder];
}

/** The tribe that a party left, unless it has been deleted. */
export function homeOf({ system: { partyOf } }: Tribe): Tribe | undefined {
  const home = actorAt(partyOf);
  return isTribe(home) ? home : undefined;
}

/** Whose chronicle tells of them. What happens in a party goes into its tribe's. */
export function keeperOf(holder: Tribe): Tribe;
export function keeperOf(holder: Holder): Tribe | undefined;
export function keeperOf(holder: Holder): Tribe | undefined {
  const tribe = isTribe(holder) ? holder : tribeOf(holder);
  return tribe && (homeOf(tribe) ?? tribe);
}

/** A party that has come home with all that it had. It is kept for Undo and for the next to leave, and is listed nowhere. */
export function isIdleParty(tribe: Tribe): boolean {
  const { members, stores } = tribe.system;
  const carries = (): boolean => tribe.items.some(({ system }) => "quantity" in system && !!system.quantity);
  return !members.length && !carries() && !Object.values(stores).some(Boolean) && !!homeOf(tribe);
}

/** The parties that are away from a tribe. */
export function partiesOf(home: Tribe): Tribe[] {
  return allTribes().filter((party) => party.system.partyOf === home.uuid && !isIdleParty(party));
}

/** The table follows a party while a player's character is in it, so a GM's lists start from those who are away. */
export function inPlay(beings: readonly Being[]): Being[] {
  const isPlayed = (tribe: Tribe | undefined): boolean =>
    !!tribe && !!homeOf(tribe) && livingMembersOf(tribe).some(({ hasPlayerOwner }) => hasPlayerOwner);
  const away = beings.filter((one) => isPlayed(tribeOf(one)));
  return away.length ? away : beings.filter(isDriven);
}

/** Says nothing of two who are both at home, or who come from different tribes. */
export function partyBetween(one: Being, other: Being): "together" | "apart" | undefined {
  const [ours, theirs] = [tribeOf(one), tribeOf(other)];
  if (!ours || !theirs) return undefined;
  if (ours === theirs) return homeOf(ours) && "together";
  return (homeOf(ours) ?? ours) === (homeOf(theirs) ?? theirs) ? "apart" : undefined;
}
