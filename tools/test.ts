import { mkdtempSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { findBrowser } from "./browser.ts";
import { remove } from "./build/folder.ts";
import { messageOf } from "./command.ts";
import { inLanes, PLAYWRIGHT, run, type Step } from "./test/run.ts";
import { type Counts, playwrightCounts, Tally, vitestCounts } from "./test/tally.ts";

const BUILD = "Build";
const BROWSER = "Browser tests";
const NO_BROWSER = `No Chrome or Chromium was found, and Playwright could not download one. Do one of these, then run npm test again:
  Debian, Ubuntu  sudo apt-get install chromium
  Fedora          sudo dnf install chromium
  macOS           brew install --cask google-chrome
  Windows         winget install Google.Chrome
  Any system      set CHROMIUM_PATH to the program of a Chromium-based browser`;

const reports = mkdtempSync(path.join(tmpdir(), "umbral-reports-"));
const tally = new Tally();

async function check(step: Step, counts?: () => Counts): Promise<void> {
  tally.add(step.name, await run(step), counts?.());
}

function typecheck(name: string, project: string): Promise<void> {
  return check({ name: `Types: ${name}`, node: ["node_modules/typescript/bin/tsc", "-p", project] });
}

function unitTests(): Promise<void> {
  const report = path.join(reports, "vitest.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  return check({ name: "Unit tests", node: ["node_modules/vitest/vitest.mjs", "run", ...reporters] }, () =>
    vitestCounts(report),
  );
}

async function findOrInstallBrowser(): Promise<string> {
  if (!findBrowser()) {
    await run({ name: "Install Chromium", node: [PLAYWRIGHT, "install", "--no-shell", "chromium"], live: true });
  }
  const browser = findBrowser();
  if (!browser) throw new Error(NO_BROWSER);
  return browser;
}

async function browserTests(): Promise<void> {
  if (tally.failedSteps.includes(BUILD)) throw new Error("The browser tests need a build, so they did not run.");
  const report = path.join(reports, "playwright.json");
  const env = {
    CHROMIUM_PATH: await findOrInstallBrowser(),
    PLAYWRIGHT_JSON_OUTPUT_FILE: report,
    UMBRAL_NO_PIXELS: "1",
  };
  await check({ name: BROWSER, node: [PLAYWRIGHT, "test", "--reporter=dot,json"], env, live: true }, () =>
    playwrightCounts(report),
  );
}

console.log("Checking types, style, the build and the unit tests, then the browser tests...");
// Slowest first, so that the lanes end together. The browser then has the machine to itself.
await inLanes(Math.min(availableParallelism(), 4), [
  () => typecheck("system", "."),
  unitTests,
  () => check({ name: "ESLint", node: ["node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."] }),
  () =>
    check({ name: "Format (npm run format mends it)", node: ["node_modules/prettier/bin/prettier.cjs", "-c", "."] }),
  () => typecheck("testbed", "testbed"),
  () => typecheck("tools and packs", "tools"),
  () => check({ name: BUILD, node: ["--import", "tsx", "tools/build.ts"] }),
]);
await browserTests().catch((error: unknown) => {
  console.log(messageOf(error));
  tally.add(BROWSER, false);
});
remove(reports);

if (tally.failedSteps.length > 0) {
  console.log(`\nFailed: ${tally.failedSteps.join(", ")}`);
  process.exitCode = 1;
}
console.log(`\n${tally.toString()}`);
