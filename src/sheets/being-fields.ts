/** The editable fields of a character or a creature. */
import { choicesOf } from "../rules/fields.ts";
import { label, term } from "../rules/label.ts";
import { SCORE, SKILL_MAX } from "../rules/scores.ts";
import { CHARACTERISTICS, NEEDS, PEOPLES, SEXES, SKILLS } from "../rules/vocabulary.ts";
import { NAME_FIELD, type SheetField } from "./sheet-editing.ts";

const SCORE_FIELDS: SheetField[] = [
  ...CHARACTERISTICS.map((id): SheetField => ({
    name: `system.characteristics.${id}.value`,
    label: term("Characteristic", id),
    type: "number",
    min: 0,
    max: SCORE.max,
  })),
  ...SKILLS.map((id): SheetField => ({
    name: `system.skills.${id}.value`,
    label: term("Skill", id),
    type: "number",
    min: 0,
    max: SKILL_MAX,
  })),
];

export const PERSON_FIELDS: SheetField[] = [
  { name: "system.people", type: "choice", choices: choicesOf("People", PEOPLES) },
  { name: "system.sex", type: "choice", choices: choicesOf("Sex", SEXES), optional: true, blank: "" },
  { name: "system.age", type: "number", min: 0, max: 999 },
  { name: "system.birthday", type: "number", min: 1, max: 9999 },
  { name: "system.sleep.debt", type: "number", min: 0, max: 99 },
  { name: "system.prestige", type: "number", min: -999, max: 999 },
];

export const BODY_FIELDS: SheetField[] = [
  { name: "system.stamina.max", label: label("UMBRAL.Field.maxStamina"), type: "number", min: 1, max: 9999 },
  { name: "system.protection", label: label("UMBRAL.Field.naturalProtection"), type: "number", min: 0, max: 99 },
  { name: "system.movement.walk", type: "number", min: 0, max: 999, decimals: true, unit: "m" },
  { name: "system.movement.run", type: "number", min: 0, max: 999, decimals: true, unit: "m" },
];

const NEED_FIELDS = NEEDS.map((need): SheetField => ({ name: `system.without.${need}`, type: "flag" }));

export const BEING_FIELDS = [NAME_FIELD, ...NEED_FIELDS, ...SCORE_FIELDS, ...PERSON_FIELDS, ...BODY_FIELDS];
