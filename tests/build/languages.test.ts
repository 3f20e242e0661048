import { expect, test } from "vitest";
import { captures, read, sources, strings, templates } from "./support/release.ts";

const { en, es } = strings;

const placeholders = (table) =>
  Object.fromEntries(Object.entries(table).map(([key, text]) => [key, new Set(captures(text, /\{(\w+)\}/g))]));

test("both languages have the same keys", () => {
  expect(Object.keys(es).sort()).toEqual(Object.keys(en).sort());
});

test("each string has the same placeholders in both languages", () => {
  expect(placeholders(es)).toEqual(placeholders(en));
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
    Object.keys(en).some((real) => real.startsWith(/(\.|\$\{)$/.test(key) ? key.replace("${", "") : `${key}.`));
  expect(used).not.toEqual([]);
  expect(used.filter(({ key }) => !exists(key))).toEqual([]);
});
