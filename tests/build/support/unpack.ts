import { cpSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { remove } from "../../../tools/build/folder.ts";
import { listFiles } from "../../../tools/project.ts";

/** A LevelDB pack's documents as the official CLI reads them. It reads a copy, since opening a pack writes to it. */
export async function unpack(pack) {
  const folder = mkdtempSync(path.join(tmpdir(), "umbral-unpack-"));
  const json = path.join(folder, "json");
  try {
    cpSync(pack, path.join(folder, "db"), { recursive: true });
    await extractPack(path.join(folder, "db"), json);
    return listFiles(json)
      .map((file) => JSON.parse(readFileSync(path.join(json, file), "utf8")))
      .sort((a, b) => a.sort - b.sort);
  } finally {
    remove(folder);
  }
}
