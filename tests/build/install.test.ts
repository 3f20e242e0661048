import { lstatSync, realpathSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { clearBuild } from "../../tools/build/folder.ts";
import { install, installTarget } from "../../tools/build/install.ts";
import { listFiles } from "../../tools/project.ts";
import { scratch } from "./support/scratch.ts";

const MANIFEST = JSON.stringify({ id: "umbral-2d6" });
const BUILD = { "new.js": "", "system.json": MANIFEST };
const NOT_OURS = [
  ["someone's files", { "notes.txt": "mine" }],
  ["another system", { "system.json": JSON.stringify({ id: "other" }) }],
  ["a source checkout", { "package.json": "{}", "system.json": MANIFEST }],
];

describe("finding Foundry's systems folder", () => {
  test.each([".", "Data", "Data/systems"])("works from %s", (given) => {
    const data = scratch({ "Data/systems/README.txt": "" });
    expect(installTarget(path.join(data, given))).toBe(path.join(data, "Data/systems/umbral-2d6"));
  });

  test("says where to look when given anything else", () => {
    const folder = scratch({ "systems/notes.txt": "" });
    expect(() => installTarget(folder)).toThrow(/no Data\/systems.*User Data Path/s);
    expect(() => installTarget(path.join(folder, "missing"))).toThrow(/is not a folder.*User Data Path/s);
  });
});

describe("installing", () => {
  test("replaces an older copy whole", () => {
    const target = scratch({ "old.js": "", "system.json": MANIFEST });
    install(scratch(BUILD), target, { link: false });
    expect(listFiles(target)).toEqual(Object.keys(BUILD));
  });

  test("links, and a later copy replaces the link without harming the build", () => {
    const build = scratch(BUILD);
    const target = path.join(scratch(), "umbral-2d6");
    install(build, target, { link: true });
    expect(realpathSync(target)).toBe(realpathSync(build));
    install(build, target, { link: false });
    expect(lstatSync(target).isSymbolicLink()).toBe(false);
    expect([listFiles(build), listFiles(target)]).toEqual([Object.keys(BUILD), Object.keys(BUILD)]);
  });

  test("replaces a link whose build is gone", () => {
    const target = path.join(scratch(), "umbral-2d6");
    symlinkSync(path.join(scratch(), "gone"), target, "junction");
    install(scratch(BUILD), target, { link: false });
    expect(listFiles(target)).toEqual(Object.keys(BUILD));
  });

  test("keeps a build that was made in place", () => {
    const build = scratch(BUILD);
    install(build, build, { link: true });
    expect(listFiles(build)).toEqual(Object.keys(BUILD));
  });
});

test.each(NOT_OURS)("neither installing nor building deletes %s", (_what, files) => {
  const folder = scratch(files);
  expect(() => install(scratch(BUILD), folder, { link: false })).toThrow("left alone");
  expect(() => clearBuild(folder)).toThrow("left alone");
  expect(listFiles(folder)).toEqual(Object.keys(files));
});
