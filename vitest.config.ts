import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

// Limits only catch hangs; they are generous so that a busy machine fails no test.
const limits = { testTimeout: 60_000, hookTimeout: 120_000 };

const isSlow = ({ moduleId }: TestSpecification): number => Number(/pipeline\/(model|cuts)/.test(moduleId));

/** Vitest goes by a file's size, so the longest tests could start last and leave a core idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    // Left to itself, vitest keeps one core idle, which on two is half the machine.
    maxWorkers: Math.min(availableParallelism(), 4),
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        test: {
          ...limits,
          name: "unit",
          // A process for each file would load and warm up the same libraries every time.
          isolate: false,
          setupFiles: "tests/pipeline/support/fresh-modules.ts",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/build/**"],
          globalSetup: "tests/pipeline/support/setup.ts",
        },
      },
      {
        test: {
          ...limits,
          name: "build",
          include: ["tests/build/**/*.test.ts"],
          globalSetup: "tests/build/support/setup.ts",
        },
      },
    ],
  },
});
