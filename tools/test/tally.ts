import { existsSync, readFileSync } from "node:fs";

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

const NONE: Counts = { passed: 0, failed: 0, skipped: 0 };

export function vitestCounts(file: string): Counts {
  if (!existsSync(file)) return NONE;
  const report = JSON.parse(readFileSync(file, "utf8")) as Record<`num${"Passed" | "Failed" | "Total"}Tests`, number>;
  const { numPassedTests: passed, numFailedTests: failed, numTotalTests: total } = report;
  return { passed, failed, skipped: total - passed - failed };
}

export function playwrightCounts(file: string): Counts {
  if (!existsSync(file)) return NONE;
  const { stats } = JSON.parse(readFileSync(file, "utf8")) as {
    stats: Record<"expected" | "unexpected" | "flaky" | "skipped", number>;
  };
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}

/** Adds up the tests of all steps. A step that fails without a failed test, as lint does, counts as one. */
export class Tally {
  readonly failedSteps: string[] = [];
  readonly #total = { ...NONE };

  add(step: string, passed: boolean, counts: Counts = NONE): void {
    if (!passed) this.failedSteps.push(step);
    this.#total.passed += counts.passed;
    this.#total.failed += Math.max(counts.failed, passed ? 0 : 1);
    this.#total.skipped += counts.skipped;
  }

  toString(): string {
    const { passed, failed, skipped } = this.#total;
    return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
  }
}
