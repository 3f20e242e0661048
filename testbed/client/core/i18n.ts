import { expandObject, getProperty, type Data } from "../../common/objects.ts";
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
