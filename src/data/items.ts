/** The data of items. Each special rule is a field, so that a GM's own item can have any of them. */
import type { Clothing, Gear, ItemState, Power, Trait, Weapon } from "../rules/items.ts";
import { UD } from "../rules/outcome.ts";
import {
  ATTACK_MODES,
  CHARACTERISTICS,
  DURABILITIES,
  GEAR_USES,
  LOCATIONS,
  MELEE_SKILLS,
  PEOPLES,
  type Skill,
  TRAIT_KINDS,
} from "../rules/vocabulary.ts";
import {
  type Agree,
  choice,
  type DataOf,
  decimal,
  flag,
  group,
  html,
  type Schema,
  several,
  SIGNED,
  text,
  texts,
  whole,
} from "./fields.ts";
import { formatVersion, ItemModel } from "./model.ts";

type Unnamed<T extends ItemState> = Omit<T, "id" | "name" | "img" | "type">;
type RulesData<S extends Schema> = Omit<DataOf<S>, keyof ReturnType<typeof common>>;

function common() {
  return { formatVersion: formatVersion(), slug: text(), description: html() };
}

function weaponSchema() {
  return {
    ...common(),
    quantity: whole(1),
    equipped: flag(true),
    damage: text("1d6"),
    range: decimal(null),
    durability: choice(DURABILITIES, null),
    modes: several(ATTACK_MODES, ["melee"]),
    meleeSkill: choice(MELEE_SKILLS, "melee"),
    broken: flag(),
    taboo: text(),
    ordinaryAmmoPenalty: whole(0),
    entangles: flag(),
    grapples: flag(),
    fiery: flag(),
    people: choice<string>(PEOPLES, ""),
    aid: group({ skill: text<Skill | "">(), bonus: whole(0, SIGNED) }),
  };
}

type WeaponSchema = ReturnType<typeof weaponSchema>;
export type WeaponAgrees = Agree<RulesData<WeaponSchema>, Unnamed<Weapon>>;

export class WeaponModel extends ItemModel<WeaponSchema> {
  static override defineSchema(): WeaponSchema {
    return weaponSchema();
  }
}

function clothingSchema() {
  return {
    ...common(),
    quantity: whole(1),
    equipped: flag(true),
    protection: whole(0),
    cold: whole(0, SIGNED),
    locations: several(LOCATIONS),
    flammable: flag(true),
  };
}

type ClothingSchema = ReturnType<typeof clothingSchema>;
export type ClothingAgrees = Agree<RulesData<ClothingSchema>, Unnamed<Clothing>>;

export class ClothingModel extends ItemModel<ClothingSchema> {
  static override defineSchema(): ClothingSchema {
    return clothingSchema();
  }
}

function traitSchema() {
  return {
    ...common(),
    kind: choice(TRAIT_KINDS, "strength"),
    fits: texts(),
    attacksWhileProne: flag(),
  };
}

type TraitSchema = ReturnType<typeof traitSchema>;
export type TraitAgrees = Agree<RulesData<TraitSchema>, Unnamed<Trait>>;

export class TraitModel extends ItemModel<TraitSchema> {
  static override defineSchema(): TraitSchema {
    return traitSchema();
  }
}

function gearSchema() {
  return { ...common(), quantity: whole(1), use: choice(GEAR_USES, "") };
}

type GearSchema = ReturnType<typeof gearSchema>;
export type GearAgrees = Agree<RulesData<GearSchema>, Unnamed<Gear>>;

export class GearModel extends ItemModel<GearSchema> {
  static override defineSchema(): GearSchema {
    return gearSchema();
  }
}

function powerSchema() {
  return {
    ...common(),
    cost: whole(1),
    drain: whole(0),
    check: group({ skill: text<Skill | "">(), characteristic: choice(CHARACTERISTICS, ""), ud: whole(UD.usual) }),
    racial: flag(),
    mindControl: flag(),
  };
}

type PowerSchema = ReturnType<typeof powerSchema>;
export type PowerAgrees = Agree<RulesData<PowerSchema>, Unnamed<Power>>;

export class PowerModel extends ItemModel<PowerSchema> {
  static override defineSchema(): PowerSchema {
    return powerSchema();
  }
}

export const ITEM_MODELS = {
  weapon: WeaponModel,
  clothing: ClothingModel,
  trait: TraitModel,
  power: PowerModel,
  gear: GearModel,
};
