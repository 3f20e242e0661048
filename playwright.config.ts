import { defineConfig } from "@playwright/test";
import { BROWSER_ARGS, findBrowser } from "./tools/browser.ts";

const onFoundry = Boolean(process.env.FOUNDRY_URL);
// Only Foundry's canvas needs WebGL, and emulating a graphics card is slow.
const graphics = onFoundry ? [] : ["--disable-gpu", "--disable-software-rasterizer"];
// With no memory for tiles, a page is laid out and clicked as ever, but its pixels are never filled in. No test reads them.
const pixels = process.env.UMBRAL_NO_PIXELS && !onFoundry ? ["--force-gpu-mem-available-mb=0"] : [];

const except = (tag: RegExp): object => (process.env.UMBRAL_BOTH_GENERATIONS ? {} : { grepInvert: tag });

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  outputDir: process.env.UMBRAL_TEST_OUTPUT ?? "test-results",
  fullyParallel: !onFoundry,
  // A test waits for frames and held buttons, so it takes three to keep two cores busy.
  workers: onFoundry ? 1 : 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser(), args: [...BROWSER_ARGS, ...graphics, ...pixels] },
  },
  // A licensed Foundry has its own generation, so the suite runs once. Here, a test tagged @v13 or @v14 runs on that one.
  projects: onFoundry
    ? [{ name: "foundry" }]
    : [
        { name: "v13", use: { generation: 13 }, ...except(/@v14/) },
        { name: "v14", use: { generation: 14 }, ...except(/@v13/) },
      ],
});
