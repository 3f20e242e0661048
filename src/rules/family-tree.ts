/** Lays families out as an outline, in which each child stands once, under one of its parents. */
import { PARENTS } from "./kin.ts";
import type { Ties } from "./state.ts";

export interface Union {
  /** The spouse, or the children's other parent. */
  partner: string | undefined;
  children: Branch[];
  /** They have children, who stand under the partner. */
  elsewhere: boolean;
}

export interface Branch {
  uuid: string;
  /** Never empty. */
  unions: Union[];
}

export interface Tree {
  families: Branch[];
  /** Those with no kin among these people. */
  alone: string[];
}

/** `people` are by UUID, in the order in which siblings and families are to come. Ties to anyone else are passed over. */
export function treeOf(people: ReadonlyMap<string, Ties>): Tree {
  const everyone = [...people.keys()];
  const known = (uuid: string | null | undefined): string[] => (uuid && people.has(uuid) ? [uuid] : []);
  const parentsOf = (uuid: string): string[] => PARENTS.flatMap((tie) => known(people.get(uuid)?.[tie]));
  const children = new Map(everyone.map((uuid): [string, string[]] => [uuid, []]));
  const partners = new Map(everyone.map((uuid) => [uuid, new Set<string>()]));
  for (const [uuid, { spouse }] of people) {
    for (const parent of parentsOf(uuid)) children.get(parent)?.push(uuid);
    for (const [one = "", other] of [parentsOf(uuid), [uuid, ...known(spouse)]]) {
      if (!other || other === one) continue;
      partners.get(one)?.add(other);
      partners.get(other)?.add(one);
    }
  }

  const [placed, shown] = [new Set<string>(), new Set<string>()];
  const childrenWith = (uuid: string, partner: string | undefined): string[] =>
    (children.get(uuid) ?? []).filter((child) => parentsOf(child).find((parent) => parent !== uuid) === partner);
  const branchOf = (uuid: string): Branch => {
    placed.add(uuid);
    shown.add(uuid);
    const others = [...(partners.get(uuid) ?? [])];
    const single = childrenWith(uuid, undefined).length || !others.length ? [undefined] : [];
    const unions = [...single, ...others].map((partner): Union => {
      if (partner) shown.add(partner);
      const theirs = childrenWith(uuid, partner);
      const branches = theirs.flatMap((child) => (placed.has(child) ? [] : branchOf(child)));
      return { partner, children: branches, elsewhere: !!partner && theirs.length > branches.length };
    });
    return { uuid, unions };
  };

  const alone = everyone.filter(
    (uuid) => !parentsOf(uuid).length && !children.get(uuid)?.length && !partners.get(uuid)?.size,
  );
  // Whoever married into a family stands beside their partner, and heads one only for what is left over.
  const marriedIn = (uuid: string): boolean => [...(partners.get(uuid) ?? [])].some((other) => parentsOf(other).length);
  // Of two founders, the one who has had more partners heads the family, so that it is drawn once.
  const unionsOf = (uuid: string): number =>
    (partners.get(uuid)?.size ?? 0) + Math.sign(childrenWith(uuid, undefined).length);
  const yields = (uuid: string): boolean =>
    [...(partners.get(uuid) ?? [])].some((other) => unionsOf(other) > unionsOf(uuid));
  const founders = everyone.filter((uuid) => !parentsOf(uuid).length && !marriedIn(uuid) && !yields(uuid));
  const isLeftOver = (uuid: string): boolean =>
    !shown.has(uuid) || !!children.get(uuid)?.some((child) => !placed.has(child));
  const families = [...founders, ...everyone].flatMap((uuid) =>
    !alone.includes(uuid) && !placed.has(uuid) && isLeftOver(uuid) ? branchOf(uuid) : [],
  );
  return { families, alone };
}
