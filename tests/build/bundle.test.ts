import path from "node:path";
import Handlebars from "handlebars";
import { describe, expect, test } from "vitest";
import { registrations } from "./support/registrations.ts";
import { captures, inZip, manifest, read, shipped, sources, strings, templates } from "./support/release.ts";

// The helpers that both Foundry 13 and 14 are known to provide.
const CORE_HELPERS = `checked disabled concat editor formGroup formInput formField ifThen localize numberFormat
  numberInput object radioBoxes selectOptions eq ne lt gt gte not and or timeSince`.split(/\s+/);

const { CONFIG, callsTo } = await registrations();
const sheets = callsTo("registerSheet").map(([document, , sheet, { types }]) => ({ document, sheet, types }));
const classesIn = (pattern) => sources.flatMap(({ text }) => captures(text, pattern));

function htmlPaths(schema, prefix = "") {
  return Object.entries(schema).flatMap(([key, { instanceOf, args }]) => {
    if (instanceOf === "HTMLField") return [prefix + key];
    if (instanceOf === "SchemaField") return htmlPaths(args[0], `${prefix}${key}.`);
    if (/^(Array|Set|TypedObject)Field$/.test(instanceOf)) return htmlPaths({ "*": args[0] }, `${prefix}${key}.`);
    return [];
  });
}

describe("the minified bundle", () => {
  test("registers every Roll class under its own name", () => {
    const declared = classesIn(/(?<!abstract )\bclass (\w+Roll)\b/g);
    expect(declared).toEqual(expect.arrayContaining(["CheckRoll", "DamageRoll", "HazardRoll"]));
    expect(CONFIG.Dice.rolls.map(({ name }) => name).sort()).toEqual(declared.sort());
  });

  test("keeps the names of the sheets, which Foundry stores", () => {
    expect(sheets).not.toEqual([]);
    for (const { sheet } of sheets) expect(classesIn(/\bclass (\w+)/g)).toContain(sheet.name);
  });

  test("imports only its own chunks, by relative path", () => {
    const imported = shipped
      .filter((file) => file.endsWith(".js"))
      .flatMap((file) =>
        captures(read(file), /(?:\bimport\(?|\}from)["`]([^"`]+)["`]/g).map((target) =>
          target.startsWith(".") ? path.posix.join(path.posix.dirname(file), target) : `not relative: ${target}`,
        ),
      );
    expect(imported.filter((file) => !shipped.includes(file))).toEqual([]);
  });
});

describe.each(Object.entries(manifest.documentTypes))("%s subtypes", (documentName, subtypes) => {
  const types = Object.keys(subtypes).sort();

  test("are the same in the manifest, the models and each language's labels", () => {
    expect(Object.keys(CONFIG[documentName].dataModels).sort()).toEqual(types);
    for (const table of Object.values(strings)) {
      const labelled = Object.keys(table).filter((key) => key.startsWith(`TYPES.${documentName}.`));
      expect(labelled.sort()).toEqual(types.map((type) => `TYPES.${documentName}.${type}`));
    }
  });

  test.each(types)("%s lists each HTML field for the server to sanitise", (type) => {
    const schema = CONFIG[documentName].dataModels[type].defineSchema();
    expect(htmlPaths(schema).sort()).toEqual((subtypes[type].htmlFields ?? []).toSorted());
  });
});

test.each(["Actor", "Item"])("every %s subtype has a sheet", (documentName) => {
  const types = Object.keys(manifest.documentTypes[documentName]);
  const covered = sheets
    .filter(({ document }) => `${document}`.endsWith(documentName))
    .flatMap((registered) => registered.types ?? types);
  expect(new Set(covered)).toEqual(new Set(types));
});

test("every Actor subtype says what its token can track", () => {
  expect(Object.keys(CONFIG.Actor.trackableAttributes).sort()).toEqual(
    Object.keys(manifest.documentTypes.Actor).sort(),
  );
});

describe("templates", () => {
  const ownHelpers = callsTo("registerHelper").flatMap(([name]) =>
    typeof name === "string" ? name : Object.keys(name),
  );
  const knownHelpers = Object.fromEntries([...CORE_HELPERS, ...ownHelpers].map((name) => [name, true]));

  test("our helpers have our prefix, since modules share the registry", () => {
    expect(ownHelpers.filter((name) => !name.startsWith("umbral"))).toEqual([]);
  });

  test.each(templates)("%s uses only known helpers, and nests no form", (file) => {
    expect(() => Handlebars.precompile(read(file), { knownHelpers, knownHelpersOnly: true })).not.toThrow();
    expect(read(file)).not.toMatch(/<form[\s>]/i);
  });

  test("each one that a sheet lists or the code preloads is in the zip", () => {
    const parts = sheets.flatMap(({ sheet }) => Object.values(sheet.PARTS));
    const paths = [
      ...parts.flatMap((part) => [part.template, ...(part.templates ?? [])]),
      ...callsTo("loadTemplates").flatMap(([list]) => Object.values(list)),
    ];
    expect(paths).not.toEqual([]);
    expect(paths.filter((file) => !shipped.includes(inZip(file)))).toEqual([]);
  });
});

test("every file that the code or a template names is in the zip", () => {
  const named = [...sources.map(({ text }) => text), ...templates.map(read)].flatMap((text) => [
    ...captures(text, /systems\/umbral-2d6\/([\w/-]+\.\w+)/g),
    ...captures(text, /["`]([\w-][\w/-]*\.hbs)["`]/g).map(inZip),
  ]);
  expect(named.filter((name) => !shipped.some((file) => file === name || file.endsWith(`/${name}`)))).toEqual([]);
});
