import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { PackageManifest } from "../common/protocol.ts";

export interface InstalledModule {
  folder: string;
  manifest: PackageManifest;
}

function readModule(path: string): InstalledModule {
  const folder = resolve(path);
  const file = join(folder, "module.json");
  if (!existsSync(file)) throw new Error(`There is no module.json in ${folder}.`);
  const manifest = JSON.parse(readFileSync(file, "utf8")) as PackageManifest;
  if (typeof manifest.id !== "string" || !/^[\w-]+$/.test(manifest.id)) {
    throw new Error(`${file} needs an id made of letters, digits, hyphens and underscores.`);
  }
  return { folder, manifest };
}

/** Reads the manifests of the modules that are switched on, in the order in which they load. */
export function readModules(folders: string[]): InstalledModule[] {
  const modules = folders.map(readModule);
  const repeated = modules.map(({ manifest }) => manifest.id).find((id, index, ids) => ids.indexOf(id) !== index);
  if (repeated) throw new Error(`Two modules have the id "${repeated}".`);
  return modules;
}
