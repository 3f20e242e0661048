/** Fields as the `field` partial draws them, and their values as the user left them. */
import { translate } from "../platform/i18n.ts";
import { type Choice, type Field, labelOf } from "../rules/fields.ts";
import type { Label } from "../rules/label.ts";

interface OptionView extends Choice {
  id: string;
  chosen: boolean;
}

/** The flag named after the field's type is set, because a template cannot switch on a value. */
export interface FieldView extends Partial<Record<Field["type"], boolean>> {
  id: string;
  name: string;
  label: Label;
  hint: Label | undefined;
  value: unknown;
  placeholder: string;
  optional?: boolean | undefined;
  diagram?: boolean | undefined;
  /** A list of people that is long enough for an "Everyone" button. */
  crowd?: boolean;
  groups?: { heading: string; options: OptionView[] }[];
}

export function inShownOrder({ choices, alphabetical }: { choices: Choice[]; alphabetical?: boolean }): Choice[] {
  const byName = (a: Choice, b: Choice): number => translate(a.label).localeCompare(translate(b.label), game.i18n.lang);
  return alphabetical ? choices.toSorted(byName) : choices;
}

/** What a text box shows for a value: a number has the language's decimal mark, and keeps every digit. */
export function boxText(value: unknown): string {
  const text = String(value ?? "");
  return typeof value === "number" ? text.replace(".", () => (0.5).toLocaleString(game.i18n.lang).charAt(1)) : text;
}

export function fieldView(field: Field, value: unknown, idPrefix: string, placeholder = ""): FieldView {
  const shown = value ?? field.initial ?? "";
  const id = `${idPrefix}-${field.name.replaceAll(".", "-")}`;
  const view = {
    id,
    name: field.name,
    label: labelOf(field),
    hint: field.hint,
    value: shown,
    placeholder,
    [field.type]: true,
  };
  if (!("choices" in field)) return view;

  const chosen = [shown].flat();
  const groups = new Map<string, OptionView[]>();
  inShownOrder(field).forEach((choice, index) => {
    const heading = translate(choice.group);
    const option = { ...choice, id: `${id}-${index}`, chosen: chosen.includes(choice.value) };
    groups.set(heading, [...(groups.get(heading) ?? []), option]);
  });
  return {
    ...view,
    optional: field.optional,
    diagram: field.diagram,
    crowd: (field.loose || field.name === "targets") && field.choices.length > 2,
    groups: [...groups].map(([heading, options]) => ({ heading, options })),
  };
}

/** `instanceof` would fail in a detached window, whose elements have classes of their own. */
export function isControl(target: EventTarget | null): target is HTMLInputElement {
  return !!target && "value" in target;
}

export function isTextBox(target: EventTarget | null): target is HTMLInputElement {
  return isControl(target) && target.type === "text";
}

/** The field that a control belongs to, and what it now holds. A group of checkboxes holds a list. */
export function readControl(control: EventTarget | null): { name: string; value: unknown } | undefined {
  if (!isControl(control)) return undefined;
  const list = control.closest<HTMLElement>("[data-several]");
  if (list) {
    const ticked = [...list.querySelectorAll<HTMLInputElement>("input:checked")];
    return { name: list.dataset.several ?? "", value: ticked.map((box) => box.value) };
  }
  if (!control.name) return undefined;
  return { name: control.name, value: control.type === "checkbox" ? control.checked : control.value };
}
