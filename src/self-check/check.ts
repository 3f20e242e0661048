/** What a check is, and how it fails. Its texts are English, because they go into bug reports. */
import type { Scratch } from "./scratch.ts";

export type Check = (scratch: Scratch) => Promise<void> | void;

/** An area's checks, by what each one shows. */
export type Checks = Record<string, Check>;

const PATIENCE_MS = 5000;
const POLL_MS = 25;

export function ensure(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}

function difference(what: string, found: unknown, expected: unknown): string | undefined {
  const [foundText, expectedText] = [JSON.stringify(found), JSON.stringify(expected)];
  return foundText === expectedText ? undefined : `${what}: expected ${expectedText}, found ${foundText}`;
}

export function ensureSame(what: string, found: unknown, expected: unknown): void {
  ensureAll({ [what]: [found, expected] });
}

/** Compares each `[found, expected]`, and names every one that differs: a report may be all that we get. */
export function ensureAll(findings: Record<string, [unknown, unknown]>): void {
  const problems = Object.entries(findings).flatMap(([what, pair]) => difference(what, ...pair) ?? []);
  ensure(!problems.length, problems.join("; "));
}

/** For a result that follows a gesture or another client's write, with no promise to wait on. */
export async function ensureBecomes(what: string, read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (read() !== expected && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  ensureSame(what, read(), expected);
}

export function ensureTranslated(element: HTMLElement): void {
  const key = /\b(UMBRAL|TYPES)\.[\w.]+/.exec(element.textContent ?? "");
  ensure(!key, `${key?.[0]} is not translated`);
}
