import path from "node:path";
import { pathToFileURL } from "node:url";
import { vi } from "vitest";
import { manifest, unzipped } from "./release.ts";

const GLOBALS =
  "foundry game ui CONFIG CONST Hooks Handlebars Roll Actor Item ActiveEffect ChatMessage Combat Combatant TokenDocument";

/** An object that has every member, can be called or extended, and notes each call in `calls`. */
function recorder(name, calls) {
  const members = new Map();
  return new Proxy(function () {}, {
    get(target, key) {
      if (key === Symbol.toPrimitive) return () => name;
      if (key === Symbol.iterator) return () => [].values();
      if (typeof key === "symbol" || key === "then" || Object.hasOwn(target, key)) return target[key];
      if (!members.has(key)) members.set(key, recorder(`${name}.${key}`, calls));
      return members.get(key);
    },
    apply(_target, _self, args) {
      calls.push({ name, args });
      return recorder(`${name}()`, calls);
    },
    construct: (_target, args) => ({ instanceOf: name.split(".").at(-1), args, options: {} }),
  });
}

/**
 * Runs the built bundle's `init` hook and reports what it registers. This says nothing of behaviour,
 * which is for the browser tests: it only lets the manifest be compared with the code.
 */
export async function registrations() {
  const calls = [];
  const globals = Object.fromEntries(GLOBALS.split(" ").map((name) => [name, recorder(name, calls)]));
  const { game, CONFIG } = globals;
  game.release = { generation: 13 };
  CONFIG.Dice.rolls = [];
  for (const documentName of Object.keys(manifest.documentTypes)) CONFIG[documentName].dataModels = {};
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);

  const callsTo = (method) => calls.filter(({ name }) => name.endsWith(`.${method}`)).map(({ args }) => args);
  for (const script of manifest.esmodules) await import(pathToFileURL(path.join(unzipped, script)).href);
  for (const [hook, listener] of [...callsTo("once"), ...callsTo("on")]) if (hook === "init") listener();
  return { CONFIG, callsTo };
}
