/** The list of a condition's modifiers on its sheet. */
import { isConditionItem } from "../platform/status-items.ts";
import { label, term } from "../rules/label.ts";
import type { ConditionModifier } from "../rules/statuses/homemade.ts";
import { tagChoices } from "../rules/tag-choices.ts";
import { modifierText } from "../views/condition-text.ts";
import type { ListEditor, RowField } from "./list-editor.ts";

const MAX_SHIFT = 9;

function phasesOf(item: unknown): number {
  return isConditionItem(item) ? item.system.phases.count : 1;
}

function named(name: keyof ConditionModifier): Pick<RowField, "name" | "label"> {
  return { name, label: label(`UMBRAL.Condition.Modifier.${name}`) };
}

export const MODIFIERS_EDITOR: ListEditor<ConditionModifier> = {
  path: "system.modifiers",
  heading: label("UMBRAL.Condition.Modifiers"),
  noun: label("UMBRAL.Condition.AddModifier"),
  hint: label("UMBRAL.Condition.NoModifiers"),
  fresh: () => ({ fits: "all", dice: 0, bonus: 0, ud: 1, phase: 1 }),
  fields({ fits }, item) {
    const choices = tagChoices();
    // A skill that has been removed stays chosen until the GM picks another.
    if (!choices.some(({ value }) => value === fits))
      choices.push({ value: fits, label: term("Skill", fits.replace("skill.", "")) });
    const fields: RowField[] = [{ ...named("fits"), type: "choice", choices }];
    for (const part of ["ud", "bonus", "dice"] as const)
      fields.push({ ...named(part), type: "number", min: -MAX_SHIFT, max: MAX_SHIFT, initial: 0 });
    if (phasesOf(item) > 1) fields.push({ ...named("phase"), type: "number", min: 1, max: phasesOf(item) });
    return fields;
  },
  sentence: (row, item) => modifierText(row, phasesOf(item)) || label("UMBRAL.Condition.NoModifiers"),
};
