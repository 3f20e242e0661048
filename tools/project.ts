import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import npmPackage from "../package.json" with { type: "json" };
import manifest from "../system.json" with { type: "json" };

export const ROOT = path.resolve(fileURLToPath(import.meta.url), "../..");
export const SYSTEM_ID = manifest.id;
export const SYSTEM_TITLE = manifest.title;
export const VERSION = npmPackage.version;
export const MINIMUM_CORE = manifest.compatibility.minimum;

/** A path as the user typed it: npm runs scripts from the project root, wherever it was called from. */
export function typedPath(typed: string): string {
  return path.resolve(process.env.INIT_CWD ?? ".", typed);
}

/** Where the built system goes: the `--out` value, else `UMBRAL_DIST`, else `dist/`. */
export function outputFolder(out?: string): string {
  if (out) return typedPath(out);
  return path.resolve(ROOT, process.env.UMBRAL_DIST || "dist");
}

/** Every file under a folder, sorted, as relative paths with forward slashes. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
        : entry.name,
    )
    .sort();
}
