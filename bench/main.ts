// npm run bench [-- <suite>...] [--profile <folder>]
import { mkdtempSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir, totalmem } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import { BROWSER_ARGS, findBrowser } from "../tools/browser.ts";
import { remove } from "../tools/build/folder.ts";
import { buildSystem } from "../tools/build/system.ts";
import { runCommand } from "../tools/command.ts";
import { typedPath } from "../tools/project.ts";
import { isMet, tableOf } from "./figure.ts";
import { RUNS, WARM_UPS } from "./page/measure.ts";
import { runSuite, SUITES } from "./run-suite.ts";
import { sizes } from "./sizes.ts";

function conditionsOf(browser: Browser): string {
  return [
    `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB,`,
    `${process.platform} ${process.arch}, load ${loadavg()[0]?.toFixed(1)}, Chromium ${browser.version()}.`,
    `Times are medians of ${RUNS} runs after ${WARM_UPS} to warm up, on the testbed rather than Foundry.`,
  ].join(" ");
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: { profile: { type: "string" } }, allowPositionals: true });
  const unknown = positionals.find((name) => !SUITES.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${SUITES.join(", ")}.`);
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("No Chrome or Chromium was found. Install one, or set CHROMIUM_PATH.");

  const args = [...BROWSER_ARGS, "--disable-gpu", "--disable-software-rasterizer"];
  const browser = await chromium.launch({ executablePath, args });
  const scratch = mkdtempSync(path.join(tmpdir(), "umbral-bench-"));
  try {
    const system = path.join(scratch, "system");
    await buildSystem(system);
    const figures = sizes(system);
    for (const suite of positionals.length ? positionals : SUITES) {
      console.error(`Measuring ${suite}...`);
      figures.push(...(await runSuite(browser, system, suite, values.profile && typedPath(values.profile))));
    }
    console.log(`\n${tableOf(figures)}\n\n${conditionsOf(browser)}`);
    const missed = figures.filter((figure) => !isMet(figure));
    if (missed.length) throw new Error(`Missed ${missed.length} of ${figures.length} targets.`);
  } finally {
    await browser.close();
    remove(scratch);
  }
});
