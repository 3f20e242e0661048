import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { remove, write } from "../../../tools/build/folder.ts";
import { zipSystem } from "../../../tools/build/zip.ts";
import { ROOT } from "../../../tools/project.ts";

/** Builds, zips and unzips the system once, so that the tests look at what a user would install. */
export default function setup(project) {
  const scratch = mkdtempSync(path.join(tmpdir(), "umbral-release-"));
  const built = path.join(scratch, "built");
  const unzipped = path.join(scratch, "unzipped");
  execFileSync(process.execPath, ["--import", "tsx", "tools/build.ts", "--out", built], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: "production" },
  });
  for (const [file, content] of Object.entries(unzipSync(zipSystem(built)))) write(path.join(unzipped, file), content);
  project.provide("release", { built, unzipped });
  return () => remove(scratch);
}
