import { defineConfig } from "vitest/config";

// Limits only catch hangs; they are generous so that a busy machine fails no test.
const limits = { testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...limits,
          name: "unit",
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
