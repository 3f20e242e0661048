// Runs both soaks at full length: the model's evenings on the headless table, and then overlapping actions in a browser.
// Arguments go to Playwright: npm run soak -- --headed
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./command.ts";
import { outputFolder } from "./project.ts";
import { PLAYWRIGHT, run } from "./test/run.ts";

await runCommand(async () => {
  const evenings = process.env.SOAK_EVENINGS || "50";
  const actions = process.env.SOAK_ACTIONS || "200";
  const headless = await run({
    name: `Soak of ${evenings} evenings`,
    node: ["node_modules/vitest/vitest.mjs", "run", "--project", "unit", "tests/pipeline/soak.test.ts"],
    env: { SOAK_EVENINGS: evenings },
    live: true,
  });
  const out = outputFolder();
  await buildSystem(out);
  const browser = await run({
    name: `Soak of ${actions} actions in a browser`,
    node: [PLAYWRIGHT, "test", "tests/browser/soak.spec.ts", ...process.argv.slice(2)],
    env: { SOAK_ACTIONS: actions, UMBRAL_DIST: out },
    live: true,
  });
  if (!headless || !browser) process.exitCode = 1;
});
