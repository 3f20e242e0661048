import { readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { listFiles } from "../project.ts";

/** The release archive of a built folder, with system.json at its top as Foundry's installer expects. */
export function zipSystem(folder: string): Uint8Array {
  return zipSync(Object.fromEntries(listFiles(folder).map((file) => [file, readFileSync(path.join(folder, file))])));
}
