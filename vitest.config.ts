import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Limits only catch hangs; they are generous so that a busy machine fails no test.
const limits = { testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Left to itself, vitest keeps one core idle, which on two is half the machine.
    maxWorkers: Math.min(availableParallelism(), 4),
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
