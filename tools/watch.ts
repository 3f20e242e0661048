import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import { buildClient } from "./build/system.ts";
import { messageOf, runCommand } from "./command.ts";
import { listFiles, outputFolder, ROOT } from "./project.ts";

const POLL_MILLISECONDS = 300;

// Polling a few hundred files costs little, and unlike fs.watch it survives every editor's way of saving.
function fingerprint(folders: string[], files: string[] = []): string {
  const inFolders = folders.flatMap((folder) => listFiles(path.join(ROOT, folder)).map((file) => `${folder}/${file}`));
  return [...files, ...inFolders]
    .map((file) => `${file} ${statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs}`)
    .join("\n");
}

/** In a new process, because this one has already imported the packs and the manifest. */
function buildEverything(out: string): boolean {
  const build = ["--import", "tsx", "tools/build.ts", "--out", out];
  return spawnSync(process.execPath, build, { cwd: ROOT, stdio: "inherit" }).status === 0;
}

async function rebuildClient(out: string): Promise<void> {
  try {
    await buildClient(out);
    console.log(`${new Date().toLocaleTimeString()} Rebuilt.`);
  } catch (error) {
    console.error(messageOf(error));
  }
}

await runCommand(async () => {
  const out = outputFolder(parseArgs({ options: { out: { type: "string" } } }).values.out);
  let last = { packs: "", client: "" };
  let complete = false;
  console.log("Watching; Ctrl+C stops. Close the world in Foundry before editing packs/ or system.json.");
  for (;;) {
    const now = {
      packs: fingerprint(["packs"], ["system.json", "package.json"]),
      client: fingerprint(["src", "styles", "templates", "lang"]),
    };
    const clientChanged = now.client !== last.client;
    if (now.packs !== last.packs || (clientChanged && !complete)) complete = buildEverything(out);
    else if (clientChanged) await rebuildClient(out);
    last = now;
    await delay(POLL_MILLISECONDS);
  }
});
