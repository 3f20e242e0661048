/**
 * Leaves no broken tie: each leads to a character of this world, nobody is their own ancestor, and a marriage of the
 * living is on both. It looks at everyone, so it does not matter what was edited, copied, imported or deleted.
 */
import type { Being } from "../documents/actor.ts";
import { beingAt, beingsAmong, allCharacters } from "../platform/actors.ts";
import { whyNotTied } from "../platform/kin.ts";
import { importsOf } from "../platform/packs.ts";
import { isDead } from "../platform/status-effects.ts";
import { isSame } from "../rules/changes/patch.ts";
import { type Kinship, PARENTS, forebearsOf } from "../rules/kin.ts";
import { TIES, copyOf } from "../rules/state.ts";
import { settled } from "./settled.ts";

type Families = Map<string, Kinship>;

/** An import gets a new id. Until a relative is here, their old one is kept aside. */
function findRelatives({ family, absentKin }: Kinship): void {
  for (const tie of TIES) {
    const wanted = family[tie] ?? absentKin[tie];
    const found = wanted ? (beingAt(wanted) ?? beingsAmong(importsOf(wanted.replace("Actor.", "")))[0]) : undefined;
    family[tie] = found?.type === "character" ? found.uuid : null;
    absentKin[tie] = found ? "" : wanted;
  }
}

function cutLoops(uuid: string, families: Families): void {
  const { family } = families.get(uuid) ?? {};
  for (const tie of PARENTS) {
    const parent = family?.[tie];
    if (parent && (parent === uuid || forebearsOf(parent, (one) => families.get(one)).has(uuid))) family[tie] = null;
  }
}

/** A spouse who was named by hand is married in turn. A copy of somebody who is married is not. */
function proposeFor(being: Being, user: User.Implementation, families: Families): void {
  const { family } = families.get(being.uuid) ?? {};
  if (!family?.spouse) return;
  const theirs = families.get(family.spouse)?.family;
  if (theirs?.spouse === being.uuid) return;
  if (theirs && !whyNotTied(being, "spouse", family.spouse, user)) theirs.spouse = being.uuid;
  else family.spouse = null;
}

function partIfLeft(being: Being, families: Families): void {
  const { family } = families.get(being.uuid) ?? {};
  if (!family?.spouse || isDead(being)) return;
  const theirs = families.get(family.spouse)?.family ?? beingAt(family.spouse)?.system.family;
  if (family.spouse === being.uuid || theirs?.spouse !== being.uuid) family.spouse = null;
}

function storedOn({
  system: {
    _source: { family, absentKin },
  },
}: Being): Kinship {
  return { family, absentKin };
}

/** `edited` has those whose ties a user has just set, or who have just been made, each with that user's id. */
export async function mendTies(edited: ReadonlyMap<string, string>): Promise<void> {
  // Where a loop has to be cut, it is cut at its newest link.
  const everyone = allCharacters().sort((a, b) => Number(edited.has(b.uuid)) - Number(edited.has(a.uuid)));
  const families: Families = new Map(everyone.map((being) => [being.uuid, copyOf(storedOn(being))]));
  for (const kinship of families.values()) findRelatives(kinship);
  for (const being of everyone) {
    const user = game.users.get(edited.get(being.uuid) ?? "");
    cutLoops(being.uuid, families);
    if (user) proposeFor(being, user, families);
  }
  for (const being of everyone) partIfLeft(being, families);
  const updates = everyone
    .filter((being) => being.isOwner && !isSame(storedOn(being), families.get(being.uuid)))
    .map(({ id, uuid }) => ({ _id: id, system: families.get(uuid) }));
  if (updates.length) await Actor.implementation.updateDocuments(updates, settled());
}
