/** Items as the rules see them. */
import type { Result } from "./results/result.ts";
import type {
  AttackMode,
  BodyLocation,
  Characteristic,
  Durability,
  GEAR_USES,
  Material,
  MELEE_SKILLS,
  Skill,
  TRAIT_KINDS,
} from "./vocabulary.ts";

interface Named {
  id: string;
  name: string;
  img: string;
  /** In a draft alone: the JSON to create it from, if the actor does not have it yet. */
  source?: string;
  /** In a draft alone: it has left, or has not arrived yet. */
  absent?: boolean;
}

/** What making a thing takes. Wood and stone are free, and with no days it cannot be made. */
export interface Recipe extends Record<Material, number> {
  days: number;
  ud: number;
}

interface Carried extends Named {
  quantity: number;
  recipe?: Recipe;
}

/** A bonus to a skill, for whoever has the thing at hand. */
export interface Aid {
  skill: Skill | "";
  bonus: number;
}

/** What anything that attacks has, bare hands included. */
export interface Arms extends Carried {
  type: "weapon";
  equipped: boolean;
  damage: string;
  range: number | null;
  durability: Durability | null;
  modes: AttackMode[];
  meleeSkill: (typeof MELEE_SKILLS)[number];
}

/** A new special rule goes here. Bare hands lack it unless they say otherwise. */
export interface Weapon extends Arms {
  broken: boolean;
  taboo: string;
  ordinaryAmmoPenalty: number;
  entangles: boolean;
  grapples: boolean;
  fiery: boolean;
  people: string;
  aid: Aid;
  /** How many of its quantity lie where they were thrown. */
  thrown: number;
  /** There is always another to throw, as with rocks. */
  endless: boolean;
  /** The metres that a pounce or a charge must cover first. */
  runUp: number;
  /** More damage to a target who is prone. */
  againstProne: number;
  results: Result[];
}

export type Wielded = Arms & Partial<Weapon>;

export interface Clothing extends Carried {
  type: "clothing";
  equipped: boolean;
  protection: number;
  cold: number;
  locations: BodyLocation[];
  flammable: boolean;
}

export interface Trait extends Named {
  type: "trait";
  kind: (typeof TRAIT_KINDS)[number];
  fits: string[];
  attacksWhileProne: boolean;
  /** Added to an attack for each packmate beside its target. */
  packBonus: number;
}

export interface Gear extends Carried {
  type: "gear";
  use: (typeof GEAR_USES)[number] | "";
  aid: Aid;
  /** How many metres it lights while it is held. */
  light: number;
  held: boolean;
  /** One dose reaches any number of targets. */
  manyTargets: boolean;
  results: Result[];
}

export interface Power extends Named {
  type: "power";
  cost: number;
  /** The Magic that it costs whoever suffers it. */
  drain: number;
  /** With neither a skill nor a characteristic, it needs no check. */
  check: { skill: Skill | ""; characteristic: Characteristic | ""; ud: number };
  racial: boolean;
  mindControl: boolean;
  /** One use reaches any number of targets. */
  manyTargets: boolean;
  results: Result[];
}

export type ItemState = Weapon | Clothing | Trait | Gear | Power;

export function itemsOf<T extends ItemState["type"]>(
  owner: { items: ItemState[] },
  type: T,
): Extract<ItemState, { type: T }>[] {
  return owner.items.filter((item): item is Extract<ItemState, { type: T }> => item.type === type);
}

export function worn(owner: { items: ItemState[] }): Clothing[] {
  return itemsOf(owner, "clothing").filter((clothing) => clothing.equipped && clothing.quantity > 0);
}

export function inHand({ quantity, thrown = 0 }: Wielded): number {
  return Math.max(0, quantity - thrown);
}
