// Runs a TypeScript tool, first installing the dependencies if need be. It is plain JavaScript that imports
// only Node, because on a fresh clone nothing else is there.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = path.resolve(fileURLToPath(import.meta.url), "../..");

/**
 * @param {string} file
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function lockedPackages(file) {
  const lockfile = path.join(root, file);
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/**
 * Compares versions rather than file dates, which change with every checkout.
 * @returns {boolean}
 */
function dependenciesAreCurrent() {
  const installed = lockedPackages("node_modules/.package-lock.json");
  return Object.entries(lockedPackages("package-lock.json")).every(([name, { version, optional }]) =>
    installed[name] ? installed[name].version === version : name === "" || optional,
  );
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`This needs Node 20.19 or later, and found ${process.versions.node}. Get it from https://nodejs.org.`);
  process.exit(1);
}

if (!dependenciesAreCurrent()) {
  console.log("Installing dependencies (npm ci)...");
  // Through a shell, because on Windows npm is a batch file.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", {
    cwd: root,
    stdio: "inherit",
    shell: true,
  });
  if (status !== 0) {
    console.error("npm ci failed: see its messages above.");
    process.exit(1);
  }
}

const tool = spawn(process.execPath, ["--import", "tsx", ...process.argv.slice(2)], { cwd: root, stdio: "inherit" });
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
  process.on(signal, () => tool.kill(signal));
tool.on("exit", (code) => process.exit(code ?? 1));
