/** Fields as the `field` partial draws them, and their values as the user left them. */
import { translate } from "../platform/i18n.ts";
import { type Choice, type Field, labelOf } from "../rules/fields.ts";

export function fieldView(field: Field, value: unknown, idPrefix: string, placeholder = ""): object {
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
  const groups = new Map<string, object[]>();
  const byName = (a: Choice, b: Choice): number => translate(a.label).localeCompare(translate(b.label), game.i18n.lang);
  (field.alphabetical ? field.choices.toSorted(byName) : field.choices).forEach((choice, index) => {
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

/** The field that a control belongs to, and what it now holds. A group of checkboxes holds a list. */
export function readControl(target: EventTarget | null): { name: string; value: unknown } | undefined {
  const control = target as HTMLInputElement | null;
  const list = control?.closest<HTMLElement>("[data-several]");
  if (list) {
    const ticked = [...list.querySelectorAll<HTMLInputElement>("input:checked")];
    return { name: list.dataset.several ?? "", value: ticked.map((box) => box.value) };
  }
  if (!control?.name) return undefined;
  return { name: control.name, value: control.type === "checkbox" ? control.checked : control.value };
}
