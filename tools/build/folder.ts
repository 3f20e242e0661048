import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { SYSTEM_ID } from "../project.ts";

/** Whether a folder is a build of this system. A source checkout has the same manifest, and is not one. */
export function isBuiltSystem(folder: string): boolean {
  if (["package.json", ".git"].some((name) => existsSync(path.join(folder, name)))) return false;
  try {
    const manifest = JSON.parse(readFileSync(path.join(folder, "system.json"), "utf8")) as { id?: unknown };
    return manifest.id === SYSTEM_ID;
  } catch {
    return false;
  }
}

/** Throws unless replacing the folder would lose nothing but an earlier build. */
export function assertReplaceable(folder: string): void {
  if (!existsSync(folder) || isBuiltSystem(folder)) return;
  if (statSync(folder).isDirectory() && readdirSync(folder).length === 0) return;
  throw new Error(`${folder} exists and is not a build of ${SYSTEM_ID}, so it was left alone. Move it away first.`);
}

/** Empties a build folder, keeping the folder itself so that links to it survive. */
export function clearBuild(folder: string): void {
  assertReplaceable(folder);
  mkdirSync(folder, { recursive: true });
  // The manifest stays until it is overwritten: it is what marks a half-cleared folder as ours.
  for (const name of readdirSync(folder)) if (name !== "system.json") remove(path.join(folder, name));
}

export function remove(target: string): void {
  rmSync(target, { recursive: true, force: true });
}

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}
