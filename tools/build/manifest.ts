import path from "node:path";
import { PACKS } from "../../packs/index.ts";
import manifest from "../../system.json" with { type: "json" };
import { packFolders, packListing } from "../packs/listing.ts";
import { VERSION } from "../project.ts";
import { write } from "./folder.ts";
import type { Stamp } from "./stamp.ts";

/** Writes system.json, completed with what has its source elsewhere: the version, the packs and a release's URLs. */
export function writeManifest(out: string, stamp?: Stamp): void {
  const complete = {
    ...manifest,
    version: VERSION,
    ...stamp,
    packs: packListing(PACKS),
    packFolders: packFolders(PACKS),
  };
  write(path.join(out, "system.json"), `${JSON.stringify(complete, null, 2)}\n`);
}
