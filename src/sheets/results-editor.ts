/** The menus with which an item's results are edited. */
import { itemStateOf } from "../platform/gather.ts";
import { type Choice, choicesOf } from "../rules/fields.ts";
import { label, type Label, term } from "../rules/label.ts";
import { UD } from "../rules/outcome.ts";
import {
  DURATION_UNITS,
  happensOn,
  isResisted,
  type Result,
  RESULT_ONS,
  RESULT_WHATS,
  RESULT_WHENS,
  resultOf,
} from "../rules/results/result.ts";
import { hasOutcome, sentenceOf } from "../rules/deeds/result-sentence.ts";
import { fieldsOf, levelChoices, levelOf, problemOf, type ResultField, statusesFor } from "../rules/results/shape.ts";
import { CHARACTERISTICS, isOneOf, POOLS, SKILLS } from "../rules/vocabulary.ts";
import { inShownOrder } from "../views/field-view.ts";
import type { ListEditor, RowField } from "./list-editor.ts";

function menu(name: string, text: Label, choices: Choice[]): RowField {
  return { name, label: text, type: "choice", choices };
}

/** A menu also offers what the row holds, though the world may have lost that skill or condition since. */
function alphabetical(group: string, ids: readonly string[], held: string): Choice[] {
  return inShownOrder({ choices: choicesOf(group, [...new Set([...ids, held])].filter(Boolean)), alphabetical: true });
}

function under(group: Label, choices: Choice[]): Choice[] {
  return choices.map((choice) => ({ ...choice, group }));
}

function named(id: string): Label {
  return term("ResultMenu", id);
}

function durationFields({ duration: { formula, unit } }: Result): RowField[] {
  const units = [{ value: "usual", label: named("Unit.usual") }, ...choicesOf("ResultMenu.Unit", DURATION_UNITS)];
  const lasts = menu("duration.unit", named("lasts"), units);
  if (unit === "sunset") return [lasts];
  if (!formula) return [{ ...lasts, shown: "usual" }];
  return [lasts, { name: "duration.formula", label: named(`Count.${unit}`), type: "formula" }];
}

/** One menu holds both characteristics and skills. */
function resistFields(result: Result): RowField[] {
  const { skill, characteristic } = result.resist;
  const check = menu("resist.skill", named("resist"), [
    { value: "none", label: named("unresisted") },
    ...under(term("Field", "characteristic"), alphabetical("Characteristic", CHARACTERISTICS, "")),
    ...under(term("Field", "skill"), alphabetical("Skill", SKILLS, skill)),
  ]);
  const ud: RowField = { name: "resist.ud", type: "number", min: UD.min, max: UD.max };
  return [{ ...check, shown: skill || characteristic || "none" }, ...(isResisted(result) ? [ud] : [])];
}

const FIELDS: Record<ResultField, (result: Result) => RowField[]> = {
  on: () => [menu("on", named("on"), choicesOf("ResultMenu.On", RESULT_ONS))],
  formula: () => [{ name: "formula", label: term("Field", "amount"), type: "formula" }],
  pool: () => [menu("pool", named("pool"), choicesOf("Pool", POOLS))],
  status: ({ what, status }) => [
    {
      ...menu("status", term("Field", "status"), alphabetical("Status", statusesFor(what), status)),
      optional: !status,
      blank: "",
    },
  ],
  level(result) {
    const level = levelOf(result);
    return level
      ? [{ ...menu("level", level.label, levelChoices(level)), shown: `${result.level || level.usual}` }]
      : [];
  },
  duration: durationFields,
  resist: resistFields,
};

/** Turns what a menu offered into what a row stores. */
function settle(result: Result, name: string): Result {
  const { duration, resist } = result;
  switch (name) {
    case "status":
      return { ...result, level: 0 };
    case "level":
      return { ...result, level: Number(result.level) };
    case "duration.unit":
      return resultOf({
        ...result,
        duration: isOneOf(DURATION_UNITS, duration.unit) ? { ...duration, formula: duration.formula || "1" } : {},
      });
    case "resist.skill": {
      const { skill: chosen, ud } = resist;
      if (isOneOf(CHARACTERISTICS, chosen)) return resultOf({ ...result, resist: { characteristic: chosen, ud } });
      return resultOf({ ...result, resist: isOneOf(SKILLS, chosen) ? { skill: chosen, ud } : { ud } });
    }
    default:
      return result;
  }
}

/** It waits for an outcome, and the item rolls for none. */
function isOutOfReach(result: Result, item: Item.Implementation): boolean {
  return !hasOutcome(itemStateOf(item)) && !happensOn(result);
}

export const RESULTS_EDITOR: ListEditor<Result> = {
  path: "system.results",
  heading: term("Section", "results"),
  noun: term("Create", "result"),
  hint: term("Hint", "results"),
  fresh: () => resultOf(),
  fields: (result, item) => [
    ...(hasOutcome(itemStateOf(item)) || isOutOfReach(result, item)
      ? [menu("when", named("when"), choicesOf("ResultMenu.When", RESULT_WHENS))]
      : []),
    menu("what", named("what"), choicesOf("ResultMenu.What", RESULT_WHATS)),
    ...fieldsOf(result).flatMap((field) => FIELDS[field](result)),
  ],
  sentence: (result, item) => sentenceOf(result, itemStateOf(item)),
  problem: (result, item) =>
    problemOf(result)?.text ?? (isOutOfReach(result, item) ? label("UMBRAL.ResultMenu.NoCheck") : undefined),
  settle,
};
