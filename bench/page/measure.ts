import type { Figure } from "../figure.ts";

export const WARM_UPS = 2;
export const RUNS = 7;

/** A figure is worthless if the work that it times was refused. */
export function required<T>(value: T, problem: string): NonNullable<T> {
  if (!value) throw new Error(problem);
  return value;
}

/** In milliseconds. Repeating brief work spreads the coarseness of a browser's timer. */
export async function timed(work: () => Promise<unknown>, repeats = 1): Promise<number> {
  const start = performance.now();
  for (let count = 0; count < repeats; count++) await work();
  return (performance.now() - start) / repeats;
}

export async function sampled<T>(take: () => Promise<T>): Promise<T[]> {
  const samples: T[] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) samples.push(await take());
  return samples.slice(WARM_UPS);
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((one, other) => one - other)[Math.floor(samples.length / 2)] ?? NaN;
}

export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** How many times `from` goes into `to`. The name shows both. */
export function ratio(what: string, [from, to]: [number, number], unit: string, limit: number): Figure {
  const short = (value: number): number => Number(value.toPrecision(3));
  return { name: `${what} (${`${short(from)} to ${short(to)} ${unit}`.trim()})`, value: to / from, unit: "×", limit };
}
