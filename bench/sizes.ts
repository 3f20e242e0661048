import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { listFiles } from "../tools/project.ts";
import type { Figure } from "./figure.ts";

/** `import("…")` loads on demand, so only these two forms count. */
const STATIC_IMPORT = /(?:\bfrom|\bimport)\s*["'`](\.[^"'`]+\.js)["'`]/g;

/** The scripts that a browser fetches before the system can start. */
function startUpScripts(entry: string): string[] {
  const scripts = new Set([entry]);
  for (const script of scripts)
    for (const [, imported = ""] of readFileSync(script, "utf8").matchAll(STATIC_IMPORT))
      scripts.add(path.resolve(path.dirname(script), imported));
  return [...scripts];
}

function kilobytes(files: readonly string[]): number {
  return files.reduce((total, file) => total + statSync(file).size / 1000, 0);
}

export function sizes(system: string): Figure[] {
  const scripts = startUpScripts(path.join(system, "scripts/umbral.js"));
  const styles = listFiles(system).flatMap((file) => (file.endsWith(".css") ? [path.join(system, file)] : []));
  return [
    { name: "Minified JavaScript that loads at start-up", value: kilobytes(scripts), unit: "KB", limit: 290 },
    { name: "Minified CSS", value: kilobytes(styles), unit: "KB", limit: 45 },
  ];
}
