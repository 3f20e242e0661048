/** Families, as this world's characters store them. */
import type { Being, Tribe } from "../documents/actor.ts";
import { whyNotAdults } from "../rules/activities/family.ts";
import { type FindTies, areCloseKin, forebearsOf } from "../rules/kin.ts";
import { type Label, label, term } from "../rules/label.ts";
import { type Tie, type Ties, TIES } from "../rules/state.ts";
import { beingsAmong, beingAt, isAncestor, allCharacters } from "./actors.ts";
import { isDead } from "./status-effects.ts";
import { partiesOf, membersOf } from "./tribes.ts";

export const findTies: FindTies = (uuid) => beingAt(uuid)?.system._source;

/** The dead keep the spouse that they had, who may have married again. */
export function marriedTo(being: Being): Being | undefined {
  const spouse = beingAt(being.system.family.spouse);
  return spouse && (spouse.system.family.spouse === being.uuid || isDead(being)) ? spouse : undefined;
}

/** Eldest first. */
export function byAge(people: readonly Being[]): Being[] {
  return people.toSorted((a, b) => b.system.age - a.system.age || a.system.birthday - b.system.birthday);
}

function whyTooYoung(people: readonly Being[]): Label | undefined {
  return whyNotAdults(people.map(({ type, name, system }) => ({ type, name, stats: system })));
}

function whyNotWed(being: Being, other: Being): Label | undefined {
  const young = whyTooYoung([being, other]);
  if (young) return young;
  if (areCloseKin(being.uuid, other.uuid, findTies))
    return label("UMBRAL.Family.CloseKin", { name: being.name, other: other.name });
  const rival = beingAt(other.system.family.spouse);
  const isWidowed = rival && isDead(rival) && !isDead(being) && !isDead(other);
  if (!rival || rival === being || isWidowed) return undefined;
  return label("UMBRAL.Family.Married", { name: other.name, other: rival.name });
}

/** Why this user cannot make one character the other's mother, father or spouse. */
export function whyNotTied(
  being: Being,
  tie: Tie,
  uuid: string,
  user: User.Implementation = game.user,
): Label | undefined {
  const other = beingAt(uuid);
  if (other?.type !== "character") return label("UMBRAL.Family.NotCharacter", { tie: term("Kin", tie) });
  if (other.uuid === being.uuid) return label("UMBRAL.Family.Self", { name: being.name });
  if (tie !== "spouse") {
    const descends = forebearsOf(uuid, findTies).has(being.uuid);
    return descends
      ? label("UMBRAL.Family.OwnAncestor", { name: being.name, other: other.name })
      : whyTooYoung([other]);
  }
  // A marriage is stored on both.
  const mayWrite = other.system.family.spouse === being.uuid || other.testUserPermission(user, "OWNER");
  return mayWrite ? whyNotWed(being, other) : label("UMBRAL.Refusal.NotOwner", { name: other.name });
}

/** Why an edit cannot give a character these ties. Those that it leaves as they are, are not questioned. */
export function whyNotFamily(being: Being, changes: Partial<Ties>): Label | undefined {
  const { family } = being.system._source;
  const after = { ...family, ...changes };
  const named = TIES.flatMap((tie) => after[tie] || []);
  const changed = TIES.filter((tie) => after[tie] && after[tie] !== family[tie]);
  const [problem] = changed.flatMap((tie) => whyNotTied(being, tie, after[tie] ?? "") ?? []);
  return problem ?? (changed.length && new Set(named).size < named.length ? label("UMBRAL.Family.Twice") : undefined);
}

/** A tribe's characters, dead and alive, with those who are away in a party. */
export function peopleOf(tribe: Tribe): Being[] {
  return beingsAmong([tribe, ...partiesOf(tribe)].flatMap(membersOf)).filter(({ type }) => type === "character");
}

/** By name, and not as one of everybody. */
export function plays({ id }: User.Implementation, { ownership }: Being): boolean {
  return ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

/** Players who have an ancestor in this tribe, and nobody left to play. */
export function bereavedIn(tribe: Tribe): User.Implementation[] {
  const ancestors = peopleOf(tribe).filter(isAncestor);
  return game.users.filter(
    (user) =>
      !user.isGM &&
      ancestors.some((one) => plays(user, one)) &&
      allCharacters().every((one) => !plays(user, one) || isAncestor(one)),
  );
}
