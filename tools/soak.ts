// Runs the soak test at full length. Arguments go to Playwright: npm run soak -- --project=v14
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./command.ts";
import { outputFolder } from "./project.ts";
import { PLAYWRIGHT, run } from "./test/run.ts";

await runCommand(async () => {
  const actions = process.env.SOAK_ACTIONS || "500";
  const out = outputFolder();
  await buildSystem(out);
  const passed = await run({
    name: `Soak of ${actions} actions`,
    node: [PLAYWRIGHT, "test", "tests/browser/soak.spec.ts", ...process.argv.slice(2)],
    env: { SOAK_ACTIONS: actions, UMBRAL_DIST: out },
    live: true,
  });
  if (!passed) process.exitCode = 1;
});
