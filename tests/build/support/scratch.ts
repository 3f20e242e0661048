import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { remove, write } from "../../../tools/build/folder.ts";

/** A temporary folder holding `{path: content}`, removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "umbral-test-"));
  onTestFinished(() => remove(folder));
  for (const [file, content] of Object.entries(files)) write(path.join(folder, file), content);
  return folder;
}
