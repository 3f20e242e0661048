import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Limits only catch hangs; they are generous so that a busy machine fails no test.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
