/** Runs checks one at a time, each on its own scratch documents. No failure stops the rest. */
import type { Check, Checks } from "./check.ts";
import { Scratch } from "./scratch.ts";

export interface Result {
  name: string;
  /** Empty when the check passed. */
  problems: string[];
}

/** A check that never ends would keep its documents and withhold the report. */
const LIMIT_SECONDS = 60;

async function problemsOf(task: () => Promise<void> | void): Promise<string[]> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${LIMIT_SECONDS} seconds`)), LIMIT_SECONDS * 1000);
  });
  try {
    await Promise.race([task(), overdue]);
    return [];
  } catch (error) {
    // The report has one line for each check, so the stack goes to the console.
    console.warn(error);
    return [(error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ")];
  } finally {
    clearTimeout(timer);
  }
}

async function runCheck(check: Check): Promise<string[]> {
  const scratch = new Scratch();
  return [...(await problemsOf(() => check(scratch))), ...(await problemsOf(() => scratch.clear()))];
}

export async function runAreas(areas: Record<string, Checks>): Promise<Result[]> {
  const results: Result[] = [];
  for (const [area, checks] of Object.entries(areas)) {
    for (const [name, check] of Object.entries(checks)) {
      results.push({ name: `${area}: ${name}`, problems: await runCheck(check) });
    }
  }
  return results;
}
