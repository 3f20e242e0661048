import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Manifest, Source } from "../common/protocol.ts";
import { indexOf } from "./pack-index.ts";

export interface BuiltSystem {
  folder: string;
  manifest: Manifest;
  packs: Record<string, Source[]>;
  packIndexes: Record<string, Source[]>;
}

/** Reads a copy, because LevelDB locks and rewrites the folder that it opens. */
async function readPack(path: string): Promise<Source[]> {
  const scratch = await mkdtemp(join(tmpdir(), "testbed-pack-"));
  const sources: Source[] = [];
  try {
    await cp(path, join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "out"), {
      transformEntry(entry: Source) {
        if (!String(entry._key).startsWith("!folders!")) sources.push(entry);
        return false;
      },
    });
    return sources;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function read(folder: string): Promise<BuiltSystem> {
  const manifest = JSON.parse(await readFile(join(folder, "system.json"), "utf8")) as Manifest;
  const system: BuiltSystem = { folder, manifest, packs: {}, packIndexes: {} };
  for (const { name, path } of manifest.packs ?? []) {
    const sources = await readPack(join(folder, path));
    system.packs[name] = sources;
    system.packIndexes[name] = indexOf(sources);
  }
  return system;
}

const builds = new Map<string, Promise<BuiltSystem>>();

/** Loads a built system folder, once per build. */
export async function loadSystem(path: string): Promise<BuiltSystem> {
  const folder = resolve(path);
  const manifestFile = join(folder, "system.json");
  if (!existsSync(manifestFile)) throw new Error(`There is no system.json in ${folder}. Build the system first.`);
  const key = `${folder}@${(await stat(manifestFile)).mtimeMs}`;
  const system = builds.get(key) ?? read(folder);
  builds.set(key, system);
  return system;
}
