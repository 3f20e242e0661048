/** The game's stable identifiers. Stored worlds and macros depend on them. */

export const CHARACTERISTICS = [
  "strength",
  "agility",
  "dexterity",
  "constitution",
  "size",
  "presence",
  "appearance",
  "power",
  "culture",
  "intelligence",
  "perception",
  "will",
] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** Each skill, with the characteristic that it usually rolls. */
const OWN_SKILLS = {
  melee: "strength",
  brawl: "strength",
  escape: "strength",
  dodge: "agility",
  athletics: "agility",
  stealth: "agility",
  throwing: "dexterity",
  ropes: "dexterity",
  firemaking: "dexterity",
  crafting: "dexterity",
  fishing: "dexterity",
  intoxication: "constitution",
  cold: "constitution",
  notice: "perception",
  tracking: "perception",
  foraging: "perception",
  orientation: "perception",
  insight: "perception",
  courage: "will",
  concentration: "will",
  shelter: "intelligence",
  healing: "intelligence",
  lore: "culture",
  music: "culture",
  courtship: "presence",
  deception: "presence",
  ceremony: "power",
} as const satisfies Record<string, Characteristic>;
export type Skill = keyof typeof OWN_SKILLS;

/** Modules add to these two at start-up and a GM at any time, so read them when you need them and keep no copy. */
export const SKILL_CHARACTERISTIC: Record<Skill, Characteristic> = { ...OWN_SKILLS };
export const SKILLS = keysOf(SKILL_CHARACTERISTIC);

export function addSkill(id: string, characteristic: Characteristic): void {
  Object.assign(SKILL_CHARACTERISTIC, { [id]: characteristic });
  SKILLS.splice(0, Infinity, ...keysOf(SKILL_CHARACTERISTIC));
}

export function removeSkill(id: string): void {
  Reflect.deleteProperty(SKILL_CHARACTERISTIC, id);
  SKILLS.splice(0, Infinity, ...keysOf(SKILL_CHARACTERISTIC));
}

/** A skill from the settings menu. A removed one stays listed, so that its name leads back to the values under its id. */
export interface WorldSkill {
  id: string;
  name: string;
  characteristic: Characteristic;
  removed: boolean;
}

export const POOLS = ["stamina", "effort", "stun", "magic"] as const;
export type Pool = (typeof POOLS)[number];

export const LOCATIONS = [
  "head",
  "chest",
  "abdomen",
  "rightArm",
  "leftArm",
  "rightHand",
  "leftHand",
  "rightLeg",
  "leftLeg",
] as const;
export type BodyLocation = (typeof LOCATIONS)[number];

export const ACTIVITIES = [
  "fire",
  "shelter",
  "healing",
  "ceremony",
  "courtship",
  "conception",
  "childbirth",
  "music",
  "insight",
  "butcher",
  "make",
] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const NEEDS = ["food", "water", "sleep"] as const;
export type Need = (typeof NEEDS)[number];

/** The needs that a tribe's stores meet. */
export const STORES = ["food", "water"] as const;
export type Store = (typeof STORES)[number];

/** What a tribe keeps for making things. Unlike its stores, they are always counted. */
export const MATERIALS = ["hides", "bone"] as const;
export type Material = (typeof MATERIALS)[number];

export const LANDS = ["valley", "steppe", "forest", "coast", "mountains"] as const;
export type Land = (typeof LANDS)[number];
export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = (typeof SEASONS)[number];
/** From the best to the worst. */
export const WEATHERS = ["mild", "cold", "bitter", "snowstorm", "blizzard"] as const;
export type Weather = (typeof WEATHERS)[number];
export const TASKS = ["hunt", "fish", "gather", "camp", "craft", "rest"] as const;
export type Task = (typeof TASKS)[number];

export const PEOPLES = ["neanderthal", "sapiens"] as const;
export const SEXES = ["female", "male"] as const;
export const DURABILITIES = ["lesser", "normal", "superior", "magical"] as const;
export type Durability = (typeof DURABILITIES)[number];
export const ATTACK_MODES = ["melee", "ranged"] as const;
export type AttackMode = (typeof ATTACK_MODES)[number];
export const MELEE_SKILLS = ["melee", "brawl"] as const;
export const TRAIT_KINDS = ["strength", "weakness", "talent"] as const;
export const GEAR_USES = ["antidote", "stimulant", "drink", "drug", "poultice"] as const;
export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const ROUND = 6;
/** No stored date is further from the calendar's start than this, which is over thirty million years. */
export const LATEST_TIME = 1e15;

export function isOneOf<T extends string>(ids: readonly T[], value: unknown): value is T {
  return ids.some((id) => id === value);
}

export function keysOf<K extends string>(record: Partial<Record<K, unknown>>): K[] {
  return Object.keys(record) as K[];
}

export function recordOf<K extends string, V>(ids: readonly K[], valueOf: (id: K) => V): Record<K, V> {
  return Object.fromEntries(ids.map((id) => [id, valueOf(id)])) as Record<K, V>;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** What a new character chooses from the compendiums. */
export const PICKS = ["strengths", "weaknesses", "weapons", "clothing", "gear"] as const;
