/** Who is what to whom. Anyone may have edited a tie, so nothing here trusts them to lead anywhere, or to end. */
import type { Stats } from "./state.ts";

export type Kinship = Pick<Stats, "family" | "absentKin">;
export type FindTies = (uuid: string) => Kinship | undefined;

export const PARENTS = ["mother", "father"] as const;

/** Two who share a parent or a grandparent are close kin. */
const CLOSE_GENERATIONS = 2;

export function parentsIn(person: Kinship | undefined): string[] {
  return PARENTS.flatMap((tie) => (person?.family[tie] ?? person?.absentKin[tie]) || []);
}

export function forebearsOf(uuid: string, find: FindTies, generations = Infinity): Set<string> {
  const found = new Set<string>();
  let latest = [uuid];
  for (let left = generations; left > 0 && latest.length; left--)
    latest = latest.flatMap((one) => parentsIn(find(one))).filter((parent) => !found.has(parent) && found.add(parent));
  return found;
}

/** One descends from the other, or they are siblings, first cousins, or an aunt or uncle and a niece or nephew. */
export function areCloseKin(one: string, other: string, find: FindTies): boolean {
  if (forebearsOf(one, find).has(other) || forebearsOf(other, find).has(one)) return true;
  const theirs = forebearsOf(other, find, CLOSE_GENERATIONS);
  return [...forebearsOf(one, find, CLOSE_GENERATIONS)].some((uuid) => theirs.has(uuid));
}
