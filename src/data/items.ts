/** The data of items. Each special rule is a field, so that a GM's own item can have any of them. */
import { choicesOf } from "../rules/fields.ts";
import { type Clothing, type Gear, type ItemState, type Power, type Trait, type Weapon } from "../rules/items.ts";
import { UD } from "../rules/outcome.ts";
import { tagChoices } from "../rules/tag-choices.ts";
import {
  ATTACK_MODES,
  CHARACTERISTICS,
  DURABILITIES,
  GEAR_USES,
  LOCATIONS,
  MELEE_SKILLS,
  PEOPLES,
  type Skill,
  SKILLS,
  TRAIT_KINDS,
} from "../rules/vocabulary.ts";
import { ConditionModel } from "./condition.ts";
import { edited, section } from "./editing.ts";
import {
  type Agree,
  choice,
  type DataOf,
  decimal,
  flag,
  group,
  html,
  type NumberOf,
  type Schema,
  several,
  SIGNED,
  text,
  type TextOf,
  texts,
  whole,
} from "./fields.ts";
import { formatVersion, ItemModel } from "./model.ts";
import { results } from "./results.ts";

type Unnamed<T extends ItemState> = Omit<T, "id" | "name" | "img" | "type" | "source" | "absent" | "recipe">;
type RulesData<S extends Schema> = Omit<DataOf<S>, keyof ReturnType<typeof common> | "recipe">;

function common() {
  return { formatVersion: formatVersion(), slug: text(), description: html() };
}

function quantity(initial = 1): NumberOf {
  return edited(whole(initial), { max: 9999 });
}

function anySkill(): TextOf<Skill | ""> {
  return edited(text<Skill | "">(), { choices: () => choicesOf("Skill", SKILLS), terms: "Skill", alphabetical: true });
}

function modifier(): NumberOf {
  return edited(whole(0, SIGNED), { min: -9, max: 9 });
}

function recipe() {
  const amount = (): NumberOf => edited(whole(0), { max: 999 });
  const ud = edited(whole(UD.usual), { min: UD.min, max: UD.max });
  return section("recipe", { recipe: group({ days: amount(), hides: amount(), bone: amount(), ud }) });
}

function weaponSchema() {
  return {
    ...common(),
    ...section("basics", {
      damage: edited(text("1d6"), { formula: true }),
      range: edited(decimal(null), { max: 9999, unit: "m" }),
      durability: edited(choice(DURABILITIES, null), { terms: "Durability" }),
      quantity: quantity(),
      thrown: quantity(0),
      meleeSkill: edited(choice(MELEE_SKILLS, "melee"), { terms: "Skill" }),
      modes: edited(several(ATTACK_MODES, ["melee"]), { terms: "Mode", neverEmpty: true }),
      equipped: flag(true),
      broken: flag(),
    }),
    ...section("special", {
      taboo: text(),
      people: edited(choice<string>(PEOPLES, ""), { terms: "People" }),
      aid: group({ skill: anySkill(), bonus: modifier() }),
      ordinaryAmmoPenalty: whole(0),
      fiery: flag(),
      entangles: flag(),
      grapples: flag(),
      endless: flag(),
      runUp: edited(whole(0), { max: 999, unit: "m" }),
      againstProne: edited(whole(0), { max: 99 }),
    }),
    ...recipe(),
    results: results(),
  };
}

type WeaponSchema = ReturnType<typeof weaponSchema>;
export type WeaponAgrees = Agree<RulesData<WeaponSchema>, Unnamed<Weapon>>;

export class WeaponModel extends ItemModel<WeaponSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.weapon", "UMBRAL.Model.thing"];

  static override defineSchema(): WeaponSchema {
    return weaponSchema();
  }
}

function clothingSchema() {
  return {
    ...common(),
    ...section("basics", {
      protection: whole(0),
      cold: modifier(),
      quantity: quantity(),
      equipped: flag(true),
      flammable: flag(true),
      locations: edited(several(LOCATIONS), { terms: "Location" }),
    }),
    ...recipe(),
  };
}

type ClothingSchema = ReturnType<typeof clothingSchema>;
export type ClothingAgrees = Agree<RulesData<ClothingSchema>, Unnamed<Clothing>>;

export class ClothingModel extends ItemModel<ClothingSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.clothing", "UMBRAL.Model.thing"];

  static override defineSchema(): ClothingSchema {
    return clothingSchema();
  }
}

function traitSchema() {
  return {
    ...common(),
    ...section("basics", {
      kind: edited(choice(TRAIT_KINDS, "strength"), { terms: "TraitKind" }),
      attacksWhileProne: flag(),
      packBonus: edited(whole(0), { max: 9 }),
      fits: edited(texts(), { choices: tagChoices }),
    }),
  };
}

type TraitSchema = ReturnType<typeof traitSchema>;
export type TraitAgrees = Agree<RulesData<TraitSchema>, Unnamed<Trait>>;

export class TraitModel extends ItemModel<TraitSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.trait"];

  static override defineSchema(): TraitSchema {
    return traitSchema();
  }
}

function gearSchema() {
  return {
    ...common(),
    ...section("basics", { quantity: quantity(), use: edited(choice(GEAR_USES, ""), { terms: "Use" }) }),
    ...section("special", {
      aid: group({ skill: anySkill(), bonus: modifier() }),
      light: edited(whole(0), { max: 999, unit: "m" }),
      held: flag(),
      manyTargets: flag(),
    }),
    ...recipe(),
    results: results(),
  };
}

type GearSchema = ReturnType<typeof gearSchema>;
export type GearAgrees = Agree<RulesData<GearSchema>, Unnamed<Gear>>;

export class GearModel extends ItemModel<GearSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.gear", "UMBRAL.Model.thing"];

  static override defineSchema(): GearSchema {
    return gearSchema();
  }
}

function powerSchema() {
  return {
    ...common(),
    ...section("basics", {
      cost: whole(1),
      drain: whole(0),
      manyTargets: flag(),
      racial: flag(),
      mindControl: flag(),
    }),
    ...section("check", {
      check: group({
        skill: anySkill(),
        characteristic: edited(choice(CHARACTERISTICS, ""), { terms: "Characteristic" }),
        ud: edited(whole(UD.usual), { min: UD.min, max: UD.max }),
      }),
    }),
    results: results(),
  };
}

type PowerSchema = ReturnType<typeof powerSchema>;
export type PowerAgrees = Agree<RulesData<PowerSchema>, Unnamed<Power>>;

export class PowerModel extends ItemModel<PowerSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.power"];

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
  condition: ConditionModel,
};
