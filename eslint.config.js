import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { BROWSER_SYNTAX, GENERATION_SYNTAX, SOURCE_GLOBALS } from "./tools/lint/bans.js";
import { floors } from "./tools/lint/floors.js";
import { importsStayInside } from "./tools/lint/imports-stay-inside.js";

// No rule here needs type information: loading the Foundry typings would make linting as slow as `tsc`.
export default defineConfig(
  globalIgnores(["dist", "release", ".testbed", "test-results", "playwright-report"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { layers: { rules: { "imports-stay-inside": importsStayInside, floors } } },
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Augmenting the Foundry typings takes namespaces and interfaces that only extend.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    ignores: ["tests/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/**"],
    rules: {
      "layers/imports-stay-inside": ["error", "src"],
      "layers/floors": "error",
      "no-restricted-globals": ["error", ...SOURCE_GLOBALS],
      "no-restricted-syntax": ["error", ...BROWSER_SYNTAX, ...GENERATION_SYNTAX],
    },
  },
  {
    files: ["src/platform/generation.ts"],
    rules: { "no-restricted-syntax": ["error", ...BROWSER_SYNTAX] },
  },
  {
    files: ["src/rules/**"],
    languageOptions: { globals: { structuredClone: "readonly" } },
    rules: {
      "layers/imports-stay-inside": ["error", "src/rules"],
      // Only the language's own globals are declared here, so this refuses all of Foundry and the DOM, types included.
      "no-undef": ["error", { typeof: true }],
      "no-restricted-globals": [
        "error",
        { name: "Date", message: "Rules have no clock: take the time as an argument." },
        { name: "globalThis", message: "Rules take all that they need as arguments." },
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take dice as an argument." },
      ],
    },
  },
  {
    // A schema's type is inferred from its fields, so that each field is declared once.
    files: ["src/data/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
);
