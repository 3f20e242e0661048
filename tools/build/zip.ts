import { readFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { listFiles } from "../project.ts";
import { write } from "./folder.ts";
import { ZIP_NAME } from "./stamp.ts";

/** The release archive of a built folder, with system.json at its top as Foundry's installer expects. */
export function zipSystem(folder: string): Uint8Array {
  return zipSync(Object.fromEntries(listFiles(folder).map((file) => [file, readFileSync(path.join(folder, file))])));
}

/** Writes the two files of a release: Foundry reads the loose manifest first, and learns from it where the zip is. */
export function writeRelease(build: string, folder: string): void {
  write(path.join(folder, ZIP_NAME), zipSystem(build));
  write(path.join(folder, "system.json"), readFileSync(path.join(build, "system.json")));
}
