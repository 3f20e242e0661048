import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Pack } from "../../packs/types.ts";
import { remove, write } from "../build/folder.ts";
import { type PackDocument, packDocuments } from "./documents.ts";
import { LANGUAGE_CODES, packPath } from "./listing.ts";

async function compile(documents: PackDocument[], destination: string): Promise<void> {
  // The CLI reads only from files.
  const staging = mkdtempSync(path.join(tmpdir(), "umbral-pack-"));
  try {
    for (const document of documents) write(path.join(staging, `${document._id}.json`), JSON.stringify(document));
    await compilePack(staging, destination);
    // LevelDB's diagnostic log and its lock are not part of the data.
    for (const leftover of ["LOG", "LOG.old", "LOCK"]) remove(path.join(destination, leftover));
  } finally {
    remove(staging);
  }
}

/** Writes a LevelDB folder for each pack in each language. */
export async function compilePacks(packs: Pack[], out: string): Promise<void> {
  await Promise.all(
    packs.flatMap((pack) =>
      LANGUAGE_CODES.map((language) =>
        compile(packDocuments(pack, language, packs), path.join(out, packPath(pack, language))),
      ),
    ),
  );
}
