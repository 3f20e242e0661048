// Lets actions overlap in time. What is done, and by whom, follows from the seed alone; only the timing varies.
import type { Page } from "@playwright/test";

const MOST_AT_ONCE = 5;

export interface Client {
  user: string;
  page: Page;
}

export function seeded(seed: number) {
  let state = seed >>> 0;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const between = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  const pick = <T>(list: T[]) => list[between(0, list.length - 1)];
  const shuffled = <T>(list: T[]) => {
    const rest = [...list];
    return list.map(() => rest.splice(between(0, rest.length - 1), 1)[0]);
  };
  return { between, pick, shuffled };
}

export class Schedule {
  private running = new Map<Promise<unknown>, { shares: unknown[]; holds: unknown[] }>();

  /** Runs once nothing earlier holds what it shares, or uses what it holds. A failure stays, for `room` to throw. */
  start({ shares = [], holds = [] }: { shares?: unknown[]; holds?: unknown[] }, run: () => Promise<unknown>) {
    const earlier = [...this.running].filter(
      ([, other]) =>
        other.holds.some((thing) => shares.includes(thing) || holds.includes(thing)) ||
        other.shares.some((thing) => holds.includes(thing)),
    );
    const task = Promise.all(earlier.map(([task]) => task)).then(run);
    this.running.set(task, { shares, holds });
    task.then(
      () => this.running.delete(task),
      () => undefined,
    );
    return task;
  }

  async room() {
    while (this.running.size >= MOST_AT_ONCE) await Promise.race(this.running.keys());
  }

  finish() {
    return Promise.all(this.running.keys());
  }
}
