import { fault } from "../core/strict.ts";
import type { Data } from "./types.ts";

type Field = HTMLInputElement | HTMLSelectElement;

function cast(value: string, type: string | undefined): unknown {
  if (!type || type === "String") return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  if (type === "JSON") return JSON.parse(value);
  return fault(`data-dtype="${type}" is not modelled.`);
}

function valueOf(field: Field): unknown {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined);
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(option.value, type));
  }
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value") || type === "Boolean") return field.checked;
    return field.checked ? cast(field.value, type) : null;
  }
  return cast(field.value, type);
}

function valueOfGroup(fields: Field[]): unknown {
  if (fields.every(({ type }) => type === "radio")) {
    const checked = fields.find((field) => (field as HTMLInputElement).checked);
    return checked ? valueOf(checked) : null;
  }
  const values = fields.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

/** A form's typed values under flat, dotted names. Disabled fields are skipped; read-only ones are sent. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Field[]>();
    for (const field of form.elements as Iterable<Element> as Iterable<Field>) {
      const name = field.getAttribute("name");
      if (!name || field.matches("button, fieldset")) continue;
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.hasAttribute("readonly"))) continue;
      groups.set(name, [...(groups.get(name) ?? []), field]);
    }
    for (const [name, fields] of groups) this.set(name, valueOfGroup(fields));
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, String(value));
  }
}
