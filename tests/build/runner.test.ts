import { chmodSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../tools/browser.ts";
import { Tally } from "../../tools/test/tally.ts";
import { scratch } from "./support/scratch.ts";

test("the closing line adds up the tests, and counts a step that failed without one", () => {
  const tally = new Tally();
  tally.add("types", true);
  tally.add("unit", true, { passed: 5, failed: 0, skipped: 0 });
  expect(`${tally}`).toBe("5 passed, 0 failed");
  tally.add("lint", false);
  tally.add("browser", false, { passed: 1, failed: 2, skipped: 4 });
  expect(`${tally}`).toBe("6 passed, 3 failed, 4 skipped");
  expect(tally.failedSteps).toEqual(["lint", "browser"]);
});

test("the browser is CHROMIUM_PATH, else one on the PATH, and a wrong CHROMIUM_PATH is an error", () => {
  const name = process.platform === "win32" ? "chromium.exe" : "chromium";
  const PATH = scratch({ [name]: "" });
  chmodSync(path.join(PATH, name), 0o755);
  expect(findBrowser({ PATH })).toBe(path.join(PATH, name));
  expect(findBrowser({ PATH, CHROMIUM_PATH: process.execPath })).toBe(process.execPath);
  expect(() => findBrowser({ PATH, CHROMIUM_PATH: PATH })).toThrow("not a program");
});
