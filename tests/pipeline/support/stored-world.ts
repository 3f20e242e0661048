import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unpackWorld } from "../../fixtures/stored-worlds.ts";

/** A world as an earlier release stored it, as a snapshot for `openTable({ world })`. */
export function storedWorld(format: number | string, generation: number) {
  const folder = mkdtempSync(join(tmpdir(), "umbral-world-"));
  try {
    return JSON.stringify(unpackWorld(format, generation, folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
