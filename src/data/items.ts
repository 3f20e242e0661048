/** The data of items. Each special rule is a field, so that a GM's own item can have any of them. */
import type { Clothing, Gear, ItemState, Power, Trait, Weapon } from "../rules/items.ts";
import { ROLL_TAGS } from "../rules/modifiers.ts";
import { UD } from "../rules/outcome.ts";
import {
  ATTACK_MODES,
  CHARACTERISTICS,
  DURABILITIES,
  GEAR_USES,
  LOCATIONS,
  MELEE_SKILLS,
  PEOPLES,
  SKILLS,
  TRAIT_KINDS,
} from "../rules/vocabulary.ts";
import { choice, decimal, flag, formatVersion, group, html, type Schema, several, text, whole } from "./fields.ts";
import { modelOf } from "./model.ts";

type DataOf<T extends ItemState> = Omit<T, "id" | "name" | "img" | "type"> & { slug: string; description: string };

function common(): Schema {
  return { formatVersion: formatVersion(), slug: text(), description: html() };
}

export class WeaponModel extends modelOf<DataOf<Weapon>>() {
  static defineSchema(): Schema {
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
      people: choice(PEOPLES, ""),
      aid: group({ skill: choice(SKILLS, ""), bonus: whole(0, {}) }),
    };
  }
}

export class ClothingModel extends modelOf<DataOf<Clothing>>() {
  static defineSchema(): Schema {
    return {
      ...common(),
      quantity: whole(1),
      equipped: flag(true),
      protection: whole(0),
      cold: whole(0, {}),
      locations: several(LOCATIONS),
      flammable: flag(true),
    };
  }
}

export class TraitModel extends modelOf<DataOf<Trait>>() {
  static defineSchema(): Schema {
    return {
      ...common(),
      kind: choice(TRAIT_KINDS, "strength"),
      fits: several(Object.values(ROLL_TAGS).flat()),
      attacksWhileProne: flag(),
    };
  }
}

export class GearModel extends modelOf<DataOf<Gear>>() {
  static defineSchema(): Schema {
    return { ...common(), quantity: whole(1), use: choice(GEAR_USES, "") };
  }
}

export class PowerModel extends modelOf<DataOf<Power>>() {
  static defineSchema(): Schema {
    return {
      ...common(),
      cost: whole(1),
      drain: whole(0),
      check: group({ skill: choice(SKILLS, ""), characteristic: choice(CHARACTERISTICS, ""), ud: whole(UD.usual) }),
      racial: flag(),
      mindControl: flag(),
    };
  }
}

export const ITEM_MODELS = {
  weapon: WeaponModel,
  clothing: ClothingModel,
  trait: TraitModel,
  power: PowerModel,
  gear: GearModel,
};
