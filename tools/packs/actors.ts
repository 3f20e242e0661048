/** An import carries every field, so a packed actor holds for itself what a new one is given on creation. */
import type { ActorData, ActorEntry } from "../../packs/types.ts";
import { poolMax, SCORE, USUAL_STAMINA } from "../../src/rules/scores.ts";
import { type Stats, TIES } from "../../src/rules/state.ts";
import { CHARACTERISTICS, POOLS, recordOf, SKILLS } from "../../src/rules/vocabulary.ts";
import { stableId } from "./ids.ts";
import type { Translated } from "./translate.ts";

// Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
const SIDES = { hostile: -1, friendly: 1 };
const SHOWN = { ownerHover: 20, hover: 30, owner: 40 };

export function beingSystem(
  { characteristics = {}, skills = {}, stamina = USUAL_STAMINA, family = {}, growsTo, ...rest }: ActorData,
  uuidOf: (slug: string) => string,
): Pick<Stats, "characteristics" | "skills" | "family" | (typeof POOLS)[number]> {
  const scores = {
    characteristics: recordOf(CHARACTERISTICS, (id) => ({ value: characteristics[id] ?? SCORE.usual })),
    skills: recordOf(SKILLS, (id) => ({ value: skills[id] ?? 0 })),
  };
  const stats = { ...scores, stamina: { value: stamina, max: stamina } } as Stats;
  const pools = recordOf(POOLS, (pool) => {
    const max = poolMax({ stats, shifts: {} }, pool);
    return { value: max, max };
  });
  const ties = recordOf(TIES, (tie) => (family[tie] ? uuidOf(family[tie]) : null));
  return { ...rest, ...scores, ...pools, family: ties, ...(growsTo && { growth: { ...growsTo, age: rest.age ?? 0 } }) };
}

export function actorSystem(entry: Translated<ActorEntry>, pack: string): object {
  const uuidOf = (slug: string): string => `Actor.${stableId(pack, slug)}`;
  if (entry.type !== "tribe") return beingSystem(entry.system, uuidOf);
  const { members = [], ...rest } = entry.system;
  return { ...rest, members: members.map(uuidOf) };
}

export function prototypeToken({ type, name, squares = 1 }: Translated<ActorEntry>, src: string): object {
  const beast = type === "creature";
  return {
    name,
    texture: { src },
    width: squares,
    height: squares,
    actorLink: !beast,
    disposition: beast ? SIDES.hostile : SIDES.friendly,
    displayName: beast ? SHOWN.ownerHover : SHOWN.hover,
    displayBars: SHOWN.owner,
    ...(type !== "tribe" && { bar1: { attribute: "stamina" }, bar2: { attribute: "effort" } }),
    sight: { enabled: !beast },
  };
}
