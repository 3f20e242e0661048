import { spawn } from "node:child_process";
import { ROOT } from "../project.ts";

export const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";

export interface Step {
  name: string;
  /** Arguments for Node. Tools are run by their script, as their launchers on Windows need a shell. */
  node: string[];
  env?: Record<string, string>;
  /** Show the output as it comes, for a step that runs alone. Otherwise it is shown whole, on failure. */
  live?: boolean;
}

/** Runs a step and prints its verdict. Resolves to whether it passed. */
export async function run({ name, node, env, live = false }: Step): Promise<boolean> {
  const started = performance.now();
  const output = live ? "inherit" : "pipe";
  const child = spawn(process.execPath, node, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["ignore", output, output],
  });
  const chunks: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => chunks.push(chunk));
  const passed = await new Promise<boolean>((resolve, reject) => {
    child.on("close", (code) => resolve(code === 0)).on("error", reject);
  });

  console.log(`${passed ? "ok  " : "FAIL"} ${name} (${Math.round((performance.now() - started) / 1000)} s)`);
  if (!passed && !live) console.log(Buffer.concat(chunks).toString());
  return passed;
}

/** Starts the jobs in order, at most `lanes` at a time. */
export async function inLanes(lanes: number, jobs: (() => Promise<unknown>)[]): Promise<void> {
  const waiting = [...jobs];
  const lane = async (): Promise<void> => {
    for (let job = waiting.shift(); job; job = waiting.shift()) await job();
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}
