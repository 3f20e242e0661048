import { expandObject, getProperty, type Data } from "../../common/objects.ts";
import { SchemaField } from "./data/fields.ts";
import type { DataModel } from "./data/model.ts";
import { language, packages } from "./environment.ts";
import { requireStage } from "./state.ts";
import { fault, strict } from "./strict.ts";
import { mergeObject } from "./utils.ts";

/** Text that is not shaped like a key passes through untouched, as in core. */
const KEY_SHAPE = /^[A-Za-z][\w-]+(\.[\w-]+)+$/;
const translations: Data = {};

export async function loadTranslations(): Promise<void> {
  for (const { root, manifest } of packages) {
    for (const { path } of manifest.languages?.filter(({ lang }) => lang === language) ?? []) {
      const response = await fetch(root + path);
      mergeObject(translations, expandObject((await response.json()) as Data));
    }
  }
}

function lookUp(key: string): string | undefined {
  requireStage("i18nInit", `The translation of ${key}`);
  const text = getProperty(translations, key);
  return typeof text === "string" ? text : undefined;
}

function format(key: string, values?: Data): string {
  const text = lookUp(key) ?? (KEY_SHAPE.test(key) ? fault(`${key} has no "${language}" translation.`) : key);
  if (!values) return text;
  return text.replace(/{([^}]+)}/g, (_, name: string) =>
    values[name] === undefined ? fault(`${key} was given no value for {${name}}.`) : String(values[name]),
  );
}

export const i18n = strict("game.i18n", {
  lang: language,
  has: (key: string): boolean => lookUp(key) !== undefined,
  localize: (key: string): string => format(key),
  format: (key: string, values: Data = {}): string => format(key, values),
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat =>
    new Intl.ListFormat(language, { style, type }),
});

function localizeFields(schema: SchemaField, roots: string[]): void {
  for (const [name, field] of Object.entries(schema.fields)) {
    const paths = roots.map((root) => `${root}.${name}`);
    for (const part of ["label", "hint"] as const) {
      const text = paths.map((path) => lookUp(`${path}.${part}`)).findLast(Boolean);
      if (text) field[part] = text;
    }
    if (field instanceof SchemaField) localizeFields(field, paths);
  }
}

/** Gives the fields of each registered model their label and hint, from `<prefix>.FIELDS.<path>`. */
export function localizeDataModels(config: object): void {
  const entries: ({ dataModels?: Record<string, typeof DataModel> } | undefined)[] = Object.values(config);
  const withModels = entries.filter((entry) => entry && typeof entry === "object" && "dataModels" in entry);
  for (const model of withModels.flatMap((entry) => Object.values(entry?.dataModels ?? {})))
    localizeFields(
      model.schema,
      model.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS`),
    );
}
