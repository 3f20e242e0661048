import { readFileSync } from "node:fs";
import path from "node:path";
import { build as viteBuild } from "vite";
import { PACKS } from "../../packs/index.ts";
import { messageOf } from "../command.ts";
import { compilePacks } from "../packs/compile.ts";
import { LANGUAGE_CODES } from "../packs/listing.ts";
import { packStrings } from "../packs/strings.ts";
import { listFiles, ROOT } from "../project.ts";
import { writeCredits } from "./credits.ts";
import { clearBuild, remove, write } from "./folder.ts";
import { buildIcons } from "./icons.ts";
import { writeManifest } from "./manifest.ts";
import type { Stamp } from "./stamp.ts";

/** Names a source as if it sat beside scripts/. Its real path from the map can spell out the builder's folders. */
function sourcemapPathTransform(source: string, map: string): string {
  const fromRoot = path.relative(ROOT, path.resolve(path.dirname(map), source));
  return path.posix.join("..", ...fromRoot.split(path.sep));
}

async function bundle(out: string): Promise<void> {
  // Chunk names are hashed, so old ones would pile up.
  remove(path.join(out, "scripts"));
  await viteBuild({
    root: ROOT,
    configLoader: "native",
    build: { outDir: out, rolldownOptions: { output: { sourcemapPathTransform } } },
  });
}

function readJson(file: string, content: Buffer): object {
  try {
    return JSON.parse(content.toString()) as object;
  } catch (error) {
    throw new Error(`${file} is not valid JSON: ${messageOf(error)}`, { cause: error });
  }
}

function withPackStrings(file: string, content: Buffer): string {
  const language = LANGUAGE_CODES.find((code) => file === `${code}.json`);
  return JSON.stringify({ ...readJson(`lang/${file}`, content), ...(language && packStrings(PACKS, language)) });
}

function copyTemplatesAndStrings(out: string): void {
  for (const folder of ["templates", "lang"]) {
    const files = listFiles(path.join(ROOT, folder));
    for (const old of listFiles(path.join(out, folder))) if (!files.includes(old)) remove(path.join(out, folder, old));
    for (const file of files) {
      const content = readFileSync(path.join(ROOT, folder, file));
      write(path.join(out, folder, file), folder === "lang" ? withPackStrings(file, content) : content);
    }
  }
}

function copyScenePictures(out: string): void {
  const folder = path.join(ROOT, "packs/scenes");
  for (const file of listFiles(folder)) write(path.join(out, "scenes", file), readFileSync(path.join(folder, file)));
}

/** Rebuilds all but the manifest and the packs, which a running Foundry holds open. */
export async function buildClient(out: string): Promise<void> {
  buildIcons(out);
  copyTemplatesAndStrings(out);
  copyScenePictures(out);
  await bundle(out);
}

/** Builds the installable system folder from nothing. */
export async function buildSystem(out: string, stamp?: Stamp): Promise<void> {
  clearBuild(out);
  writeManifest(out, stamp);
  writeCredits(out);
  await Promise.all([buildClient(out), compilePacks(PACKS, out)]);
}
