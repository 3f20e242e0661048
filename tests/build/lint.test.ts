import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/project.ts";

const eslint = new ESLint({ cwd: ROOT });
const RULES = "src/rules/sample.ts";
const APP = "src/sheets/sample.ts";
const SEAM = "src/platform/generation.ts";
const IMPORTS = "layers/imports-stay-inside";
const FLOORS = "layers/floors";
const SYNTAX = "no-restricted-syntax";
const GLOBALS = "no-restricted-globals";

async function broken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

const use = (expression) => `export const x = ${expression};`;

test.each([
  [RULES, 'import "../platform/settings.ts";', IMPORTS],
  [RULES, 'export * from "../rules-of-thumb/a.ts";', IMPORTS],
  [RULES, 'export type T = import("../data/a.ts").T;', IMPORTS],
  [RULES, 'import "node:fs";', IMPORTS],
  [RULES, use("game.user"), "no-undef"],
  [RULES, use("window.name"), "no-undef"],
  [RULES, "export type T = Actor;", "no-undef"],
  [RULES, "export type T = HTMLElement;", "no-undef"],
  [RULES, use("globalThis.game"), GLOBALS],
  [RULES, use("Date.now()"), GLOBALS],
  [RULES, use("Math.random()"), "no-restricted-properties"],
  [APP, 'import "../../testbed/cli.ts";', IMPORTS],
  [APP, use('import("../../testbed/cli.ts")'), IMPORTS],
  [APP, 'import "../documents/actor.ts";', FLOORS],
  [APP, use('import("../documents/actor.ts")'), FLOORS],
  [APP, 'export * from "../api.ts";', FLOORS],
  ["src/data/sample.ts", 'import "../dice/rolls.ts";', FLOORS],
  ["src/attic/sample.ts", use("1"), FLOORS],
  [RULES, 'import "./statuses/table.ts";', FLOORS],
  ["src/rules/deeds/sample.ts", 'import "../hazards/fall.ts";', FLOORS],
  [APP, use("mergeObject({}, {})"), GLOBALS],
  [APP, use('renderTemplate("a")'), GLOBALS],
  [APP, use('$(".a")'), GLOBALS],
  [APP, "export class Sheet extends ActorSheet {}", GLOBALS],
  [APP, use("foundry.appv1.api.Dialog"), SYNTAX],
  [APP, use('document.querySelector("a")'), SYNTAX],
  [APP, use('document.body.querySelectorAll("a")'), SYNTAX],
  [APP, use('window.document.getElementById("a")'), SYNTAX],
  [APP, use("crypto.randomUUID()"), SYNTAX],
  [APP, use("window.navigator.locks"), SYNTAX],
  [SEAM, use("navigator.clipboard"), SYNTAX],
  [APP, "export type T = any;", "@typescript-eslint/no-explicit-any"],
  [APP, "export function f() { return 1; }", "@typescript-eslint/explicit-function-return-type"],
])("in %s, `%s` is refused", async (file, code, rule) => {
  expect(await broken(file, code)).toContain(rule);
});

test.each([
  "game.release.generation",
  "game.release?.generation",
  '{ rollMode: "gmroll" }',
  'game.settings.get("core", "messageMode")',
  "ChatMessage.applyRollMode",
  "ChatMessage.applyMode",
  "{ showIcon: 2 }",
  "foundry.data.operators.ForcedDeletion",
  "CONFIG.ActiveEffect.expiryAction",
  "CONFIG.ActiveEffect.legacyTransferral",
  '{ "system.-=a": null }',
  "{ [`system.-=${key}`]: null }",
])("only the seam may write `%s`", async (expression) => {
  expect(await broken(APP, use(expression))).toContain(SYNTAX);
  expect(await broken(SEAM, use(expression))).toEqual([]);
});

test.each([
  ["src/rules/deeds/sample.ts", 'export * from "../checks/check.ts";'],
  [RULES, "export const x: Readonly<Record<string, ReadonlySet<number>>> = { a: new Set([Math.ceil(1.5)]) };"],
  [APP, 'export * from "../rules/checks/check.ts";'],
  [APP, 'export type { Being } from "../documents/actor.ts";'],
  [APP, use('[document.createElement("p")].map((p) => p.querySelector("a"))')],
  [APP, use("foundry.utils.mergeObject({}, game.clipboard)")],
  ["tests/sample.test.ts", "export function f() { return 1; }"],
])("in %s, `%s` is allowed", async (file, code) => {
  expect(await broken(file, code)).toEqual([]);
});
