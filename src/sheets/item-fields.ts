/** The editable fields of each type of item, under the headings that its sheet shows. */
import { choicesOf } from "../rules/fields.ts";
import { label } from "../rules/label.ts";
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
import { tagChoices } from "../views/item-summary.ts";
import type { SheetField } from "./sheet-editing.ts";

function count(name: string, min = 0, max = 99): SheetField {
  return { name: `system.${name}`, type: "number", min, max };
}

function flag(name: string): SheetField {
  return { name: `system.${name}`, type: "flag" };
}

function optional(name: string, group: string, ids: readonly string[], blank: "" | null = ""): SheetField {
  return {
    name: `system.${name}`,
    type: "choice",
    choices: choicesOf(group, ids),
    optional: true,
    blank,
    alphabetical: ids === SKILLS,
  };
}

const QUANTITY = count("quantity", 0, 9999);

export const ITEM_SECTIONS: Record<string, Record<string, SheetField[]>> = {
  weapon: {
    basics: [
      { name: "system.damage", type: "formula" },
      { name: "system.range", type: "number", min: 0, max: 9999, decimals: true, unit: "m", blank: null },
      optional("durability", "Durability", DURABILITIES, null),
      QUANTITY,
      { name: "system.meleeSkill", type: "choice", choices: choicesOf("Skill", MELEE_SKILLS) },
      { name: "system.modes", type: "several", choices: choicesOf("Mode", ATTACK_MODES) },
      flag("equipped"),
      flag("broken"),
    ],
    special: [
      { name: "system.taboo", type: "text", blank: "", hint: label("UMBRAL.Hint.taboo") },
      { ...optional("people", "People", PEOPLES), label: label("UMBRAL.Field.onlyFor") },
      { ...optional("aid.skill", "Skill", SKILLS), label: label("UMBRAL.Field.aidSkill") },
      { ...count("aid.bonus", -9, 9), label: label("UMBRAL.Field.aidBonus") },
      count("ordinaryAmmoPenalty"),
      flag("fiery"),
      flag("entangles"),
      flag("grapples"),
    ],
  },
  clothing: {
    basics: [
      count("protection"),
      count("cold", -9, 9),
      QUANTITY,
      flag("equipped"),
      flag("flammable"),
      {
        name: "system.locations",
        label: label("UMBRAL.Field.covers"),
        type: "several",
        choices: choicesOf("Location", LOCATIONS),
        blank: [],
      },
    ],
  },
  trait: {
    basics: [
      {
        name: "system.kind",
        type: "choice",
        choices: choicesOf("TraitKind", TRAIT_KINDS),
        hint: label("UMBRAL.Hint.traitKind"),
      },
      flag("attacksWhileProne"),
      { name: "system.fits", type: "several", choices: tagChoices(), blank: [] },
    ],
  },
  power: {
    basics: [count("cost"), count("drain"), flag("racial"), flag("mindControl")],
    check: [
      optional("check.skill", "Skill", SKILLS),
      optional("check.characteristic", "Characteristic", CHARACTERISTICS),
      count("check.ud", UD.min, UD.max),
    ],
  },
  gear: { basics: [{ ...QUANTITY, label: label("UMBRAL.Field.doses") }, optional("use", "Use", GEAR_USES)] },
};
