// Runs on the GM's page, and drives the built system through its public API.
import { frame } from "./frame.ts";
import { history } from "./history.ts";
import { scaling } from "./scaling.ts";
import { stores } from "./stores.ts";
import { ticks } from "./ticks.ts";
import { writes } from "./writes.ts";
import { year } from "./year.ts";

export default function offerSuites(): void {
  Object.assign(globalThis, { suites: { writes, frame, year, scaling, history, stores, ticks } });
}
