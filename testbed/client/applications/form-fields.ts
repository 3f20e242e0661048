/**
 * `foundry.applications.fields`, and the drawing of a data field by the `formGroup` and `formInput` helpers. The
 * options come from the API documentation, and the class names from the style sheets of open systems.
 */
import { BooleanField, DataField, HTMLField, NumberField, StringField } from "../core/data/fields.ts";
import { fault } from "../core/strict.ts";
import { h } from "../ui/dom.ts";

export interface InputConfig {
  name?: string;
  value?: unknown;
  options?: { value: string; label: string }[];
  blank?: string;
  input?: (field: DataField, config: InputConfig) => HTMLElement;
}

export interface GroupConfig extends InputConfig {
  label?: string;
  hint?: string;
  rootId?: string;
  classes?: string;
}

function requireModelled(config: object): void {
  const unknown = Object.keys(config).find((key) => !["name", "value", "options", "blank", "input"].includes(key));
  if (unknown) fault(`The "${unknown}" option of a field's input is not modelled.`);
}

export function createTextInput(config: InputConfig): HTMLInputElement {
  requireModelled(config);
  return h("input", { type: "text", name: config.name, value: String(config.value ?? "") });
}

function createSelectInput({ name, value, options = [], blank }: InputConfig): HTMLSelectElement {
  const listed = typeof blank === "string" ? [{ value: "", label: blank }, ...options] : options;
  if (listed.some((option) => "group" in option)) fault("Option groups in a field's input are not modelled.");
  const drawn = listed.map((one) => h("option", { value: one.value, selected: one.value === value }, one.label));
  return h("select", { name }, drawn);
}

export function toInput(field: unknown, given: InputConfig): HTMLElement {
  if (!(field instanceof DataField)) return fault("A form helper was given something that is not a data field.");
  requireModelled(given);
  const config = { name: field.fieldPath, ...given };
  const { name, value } = config;
  if (config.input) return config.input(field, config);
  if (field instanceof BooleanField) return h("input", { type: "checkbox", name, checked: Boolean(value) });
  if (field instanceof StringField && config.options) return createSelectInput(config);
  if (field.options.choices) return fault(`Drawing ${name} from its own choices is not modelled. Pass options.`);
  if (field instanceof NumberField) return h("input", { type: "number", name, value: String(value ?? "") });
  if (field instanceof StringField && !(field instanceof HTMLField)) return createTextInput(config);
  return fault(`The input of ${name} is not modelled, or core has none for that kind of field.`);
}

export function toFormGroup(field: DataField, { label, hint, rootId, classes, ...config }: GroupConfig): HTMLElement {
  const input = toInput(field, config);
  const name = input.getAttribute("name");
  if (rootId && name) input.id = `${rootId}-${name}`;
  const note = hint ?? field.hint;
  return h(
    "div",
    { class: `form-group ${classes ?? ""}`.trim() },
    h("label", { for: input.id || undefined }, (label ?? field.label) || fault(`${field.fieldPath} has no label.`)),
    h("div", { class: "form-fields" }, input),
    !!note && h("p", { class: "hint" }, note),
  );
}
