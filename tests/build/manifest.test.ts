import { expect, test } from "vitest";
import npmPackage from "../../package.json" with { type: "json" };
import { listFiles } from "../../tools/project.ts";
import { built, captures, flatten, manifest, read, shipped } from "./support/release.ts";

test("the zip holds the whole build and no sources, with the manifest at its top", () => {
  expect(shipped).toEqual(listFiles(built));
  expect(shipped).toContain("system.json");
  expect(shipped.filter((file) => /\.ts$|^testbed|^(template|package)\.json$/.test(file))).toEqual([]);
});

test("the manifest serves Foundry 13 and 14, and claims no verified run", () => {
  expect(manifest).toMatchObject({ id: "umbral-2d6", version: npmPackage.version, socket: true });
  expect(manifest.version).toMatch(/^\d+(\.\d+)+$/);
  expect(manifest.compatibility).toEqual({ minimum: "13.351", maximum: "14" });
});

test("an ordinary build names no repository", () => {
  expect(["url", "bugs", "manifest", "download"].filter((key) => key in manifest)).toEqual([]);
});

test("no value in the manifest is blank", () => {
  expect(Object.entries(flatten(manifest)).filter(([, value]) => value === "" || value === null)).toEqual([]);
});

test("every path in the manifest is in the zip", () => {
  const paths = [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(paths.filter((file) => !shipped.includes(file))).toEqual([]);
});

test("each pack is in its language's folder, and has a plain name", () => {
  const names = manifest.packs.map(({ name }) => name);
  expect(manifest.packFolders.map(({ packs }) => packs)).toEqual(
    manifest.languages.map(({ lang }) => names.filter((name) => name.endsWith(`-${lang}`))),
  );
  for (const pack of manifest.packs) {
    expect(pack).toMatchObject({ name: expect.stringMatching(/^[a-z-]+-(en|es)$/), system: manifest.id });
  }
});

test("the icons and every bundled font are credited", () => {
  const credits = read("CREDITS.md");
  expect(credits).toContain("game-icons.net");
  const families = captures(read(manifest.styles[0].src), /@font-face\{font-family:"?([^;"]+)/g);
  expect(families).not.toEqual([]);
  for (const family of families) expect(credits).toContain(`## Font: ${family}`);
});
