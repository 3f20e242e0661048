import { expect, test } from "vitest";
import { formKey } from "../../src/rules/label.ts";
import { captures, read, sources, strings, templates } from "./support/release.ts";

// A language has the feminine or the plural of a string only where it needs one.
const FORM = /^UMBRAL\.Form\.(?:female|plural|femalePlural)\./;
const plainOf = (table) => Object.fromEntries(Object.entries(table).filter(([key]) => !FORM.test(key)));
const [en, es] = [plainOf(strings.en), plainOf(strings.es)];

const placeholders = (table) =>
  Object.fromEntries(Object.entries(table).map(([key, text]) => [key, new Set(captures(text, /\{(\w+)\}/g))]));

test("both languages have the same keys", () => {
  expect(Object.keys(es).sort()).toEqual(Object.keys(en).sort());
});

test("each string has the same placeholders in both languages", () => {
  expect(placeholders(es)).toEqual(placeholders(en));
});

test.each(Object.keys(strings))("each form in %s is of a string that exists, and has its placeholders", (language) => {
  const all = placeholders(strings[language]);
  const forms = Object.keys(all).filter((key) => FORM.test(key));
  expect(forms).not.toEqual([]);
  for (const key of forms) expect(all[key], key).toEqual(all[key.replace(FORM, "UMBRAL.")]);
});

test("every status that is an adjective in Spanish has all its forms", () => {
  const adjectives = Object.entries(es).filter(
    ([key, text]) => key.startsWith("UMBRAL.Status.") && /^\S+o$/.test(text),
  );
  expect(adjectives.length).toBeGreaterThan(24);
  for (const [key, text] of adjectives) {
    const forms = ["female", "plural", "femalePlural"].map((form) => strings.es[formKey(key, form)]);
    expect(forms).toEqual(["a", "os", "as"].map((ending) => text.slice(0, -1) + ending));
  }
});

test.each(Object.keys(strings))("no string in %s is blank, or also a group of strings", (language) => {
  const keys = Object.keys(strings[language]);
  expect(keys.filter((key) => !strings[language][key].trim())).toEqual([]);
  // Foundry expands dotted keys into objects, and fails to load a file with both "a" and "a.b".
  expect(keys.filter((key) => keys.some((other) => other.startsWith(`${key}.`)))).toEqual([]);
});

test("every key written in the code or a template exists", () => {
  const used = [...sources, ...templates.map((file) => ({ file, text: read(file) }))].flatMap(({ file, text }) =>
    captures(text, /["'`](UMBRAL\.[\w.-]*(?:\$\{)?)/g).map((key) => ({ file, key })),
  );
  // A key that is completed at run time, or that names a group, must at least start some real key.
  const exists = (key) =>
    key in en ||
    Object.keys(strings.es).some((real) => real.startsWith(/(\.|\$\{)$/.test(key) ? key.replace("${", "") : `${key}.`));
  expect(used).not.toEqual([]);
  expect(used.filter(({ key }) => !exists(key))).toEqual([]);
});
