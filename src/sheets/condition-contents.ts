/** What a condition's sheet shows and does. */
import { translate } from "../platform/i18n.ts";
import { conditionOf, judgeConditions } from "../platform/status-items.ts";
import { MODIFIERS_EDITOR } from "./condition-modifiers.ts";
import type { ConditionSheet } from "./condition-sheet.ts";
import { COMMON_ACTIONS, type Contents, formGroups, proseView, saveChange, showing } from "./contents.ts";
import type { FormGroupView } from "./form-group.ts";
import { LIST_ACTIONS, listViews, saveInList } from "./list-editor.ts";
import { modelFieldsOf } from "./schema-fields.ts";

/** Fields that mean nothing until another is filled in. */
function idleFields({ system: { exit, phases } }: ConditionSheet["document"]): string[] {
  const check = exit.by && (exit.skill || exit.characteristic) ? [] : ["exit.ud"];
  const way = exit.by ? [] : ["exit.skill", "exit.characteristic", "exit.name"];
  return [...check, ...way, ...(phases.count > 1 ? [] : ["phases.days"])].map((path) => `system.${path}`);
}

/** A condition cannot include itself. */
export function withoutItself(view: FormGroupView, slug: string): FormGroupView {
  if (view.name !== "system.includes" || !view.list?.groups) return view;
  const groups = view.list.groups.map((group) => ({
    ...group,
    options: group.options.filter(({ value }) => value !== slug),
  }));
  return { ...view, list: { ...view.list, groups } };
}

const CONDITION_CONTENTS: Contents<ConditionSheet> = {
  async view(sheet) {
    const item = sheet.document;
    const { slug } = conditionOf(item);
    const idle = idleFields(item);
    const sections = [...new Set(modelFieldsOf(item).map(({ section }) => section))];
    return {
      kind: "TYPES.Item.condition",
      fault: translate(judgeConditions().faults.get(item)),
      prose: await proseView(sheet, "system.description"),
      lists: listViews(sheet, [MODIFIERS_EDITOR]),
      sections: sections.map((id) => ({
        id,
        fields: formGroups(sheet, id)
          .filter(({ name }) => !idle.includes(name))
          .map((view) => withoutItself(view, slug)),
      })),
    };
  },
  actions: { ...COMMON_ACTIONS, ...LIST_ACTIONS },
  forAnyone: [],
  async save(sheet, target) {
    if (!(await saveInList(sheet, target))) await saveChange(sheet, target);
  },
};

export const showCondition = showing(CONDITION_CONTENTS);
