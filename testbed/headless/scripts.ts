import { compileFunction } from "node:vm";
import type { Data } from "../common/objects.ts";

/** A CommonJS bundle. `name` is what stack traces call it. */
export interface Script {
  name: string;
  code: string;
}

const compiled = new WeakMap<Script, Map<string, ReturnType<typeof compileFunction>>>();

/**
 * Runs a bundle afresh and gives its exports. The globals are parameters of a function around it, so each run has its
 * own, as well as its own module state, at no cost to speed.
 */
export function runScript<Exports>(script: Script, globals: Data): Exports {
  const names = ["exports", ...Object.keys(globals)];
  const variants = compiled.get(script) ?? new Map<string, ReturnType<typeof compileFunction>>();
  // The inner block lets a bundle declare a class with the same name as a global.
  const run =
    variants.get(names.join()) ?? compileFunction(`"use strict";{${script.code}\n}`, names, { filename: script.name });
  compiled.set(script, variants.set(names.join(), run));
  const exports = {};
  run(exports, ...Object.values(globals));
  return exports as Exports;
}
