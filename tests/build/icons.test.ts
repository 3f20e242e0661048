import { expect, test } from "vitest";
import { buildIcons } from "../../tools/build/icons.ts";
import { listFiles } from "../../tools/project.ts";
import { read, shipped } from "./support/release.ts";
import { scratch } from "./support/scratch.ts";

test("each way of naming an icon yields its tile and its glyph", () => {
  const out = scratch();
  const root = scratch({
    "src/a.ts": `const a = { icon: "fist" }, b = iconPath("rock"), c = { icon: "fa-solid fa-dice" };`,
    "templates/a.hbs": `{{umbralIcon "fox" class="big"}}`,
    "styles/a.css": `a { mask: url("../icons/glyphs/bison.svg") }`,
  });
  buildIcons(out, root);
  const names = ["bison", "fist", "fox", "rock"];
  expect(listFiles(out)).toEqual(names.flatMap((name) => [`icons/${name}.svg`, `icons/glyphs/${name}.svg`]).sort());
});

test("an unknown icon fails the build, with its file and near matches", () => {
  const root = scratch({ "packs/a.ts": `icon: "stone-spaer"` });
  expect(() => buildIcons(scratch(), root)).toThrow(/"stone-spaer" in packs\/a\.ts\. Near matches: .*stone-spear/);
});

test("every shipped icon has the size that Foundry's canvas needs", () => {
  const icons = shipped.filter((file) => file.startsWith("icons/"));
  expect(icons).not.toEqual([]);
  expect(icons.filter((file) => !/^<svg [^>]*width="\d+" height="\d+"/.test(read(file)))).toEqual([]);
});
