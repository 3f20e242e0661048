import type HandlebarsLibrary from "handlebars";
import { fault, game, language } from "../core/index.ts";
import type { DataField } from "../core/data/field.ts";
import { h } from "../ui/dom.ts";
import { toFormGroup, toInput } from "./form-fields.ts";
import type { Data } from "./types.ts";

type Call = { hash: Data };

/** These exist in core, but their markup is core's own, so the testbed cannot promise it. */
const UNMODELLED = ["editor", "formField", "numberInput", "radioBoxes", "timeSince"];

function onlyOptions(helper: string, hash: Data, known: string[]): void {
  const unknown = Object.keys(hash).find((key) => !known.includes(key));
  if (unknown) fault(`The "${unknown}" option of the ${helper} helper is not modelled.`);
}

function selectOptions(choices: object, hash: Data): string {
  onlyOptions("selectOptions", hash, ["selected", "blank", "localize", "sort", "valueAttr", "labelAttr"]);
  const { selected, blank, localize, sort, valueAttr, labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const translate = (label: unknown): string => (localize && label ? game.i18n.localize(String(label)) : String(label));
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    if (typeof choice !== "object") return { value: key, label: translate(choice) };
    const entry = choice as Data;
    const value = valueAttr ? entry[String(valueAttr)] : Array.isArray(choices) ? (entry.value ?? key) : key;
    return { value: String(value), label: translate(entry[String(labelAttr)]), entry };
  });
  if (options.some(({ entry }) => entry?.group)) fault("Option groups in selectOptions are not modelled.");
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label, language));
  if (typeof blank === "string") options.unshift({ value: "", label: translate(blank) });
  return options
    .map(({ value, label, entry }) => {
      const attributes = { value, selected: chosen.includes(value) || !!entry?.selected, disabled: !!entry?.disabled };
      return h("option", attributes, label).outerHTML;
    })
    .join("");
}

function numberFormat(value: unknown, { hash }: Call): string {
  onlyOptions("numberFormat", hash, ["decimals", "sign"]);
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

export function coreHelpers({ SafeString }: typeof HandlebarsLibrary): HandlebarsLibrary.HelperDeclareSpec {
  const helpers: Record<string, (...args: never[]) => unknown> = {
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // As in core, the result is not escaped: never pass it a user's text.
    concat: (...values: unknown[]) => new SafeString(values.slice(0, -1).join("")),
    formGroup: (field: DataField, { hash }: Call) => new SafeString(toFormGroup(field, hash).outerHTML),
    formInput: (field: DataField, { hash }: Call) => new SafeString(toInput(field, hash).outerHTML),
    ifThen: (condition: unknown, yes: unknown, no: unknown) => (condition ? yes : no),
    localize: (key: unknown, { hash }: Call) =>
      Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    numberFormat,
    object: ({ hash }: Call) => hash,
    selectOptions: (choices: object, { hash }: Call) => new SafeString(selectOptions(choices, hash)),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  };
  for (const name of UNMODELLED) helpers[name] = () => fault(`The ${name} helper is not modelled.`);
  return helpers as HandlebarsLibrary.HelperDeclareSpec;
}
