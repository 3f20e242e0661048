import { spawn } from "node:child_process";
import path from "node:path";
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./command.ts";
import { outputFolder, ROOT } from "./project.ts";

await runCommand(async () => {
  const flags = process.argv.slice(2);
  const given = (flag: string): boolean => flags.some((typed) => typed.split("=")[0] === flag);

  if (!given("--system") && !given("--help")) {
    const out = outputFolder();
    console.log("Building the system...");
    await buildSystem(out);
    flags.unshift("--system", out);
  }
  if (!given("--demo")) flags.unshift("--demo", path.join(ROOT, "tools/demo-world.ts"));

  const testbed = spawn(process.execPath, ["--import", "tsx", "testbed/cli.ts", ...flags], {
    cwd: ROOT,
    stdio: "inherit",
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => testbed.kill(signal));
  testbed.on("exit", (code) => process.exit(code ?? 0));
});
