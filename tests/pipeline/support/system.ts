import { readFileSync } from "node:fs";
import { inject } from "vitest";
import type { HeadlessSystem } from "../../../testbed/headless/server.ts";

let system: HeadlessSystem | undefined;

/** What setup.ts prepared for this run. */
export function headlessSystem(): HeadlessSystem {
  return (system ??= JSON.parse(readFileSync(inject("headlessSystem"), "utf8")));
}
