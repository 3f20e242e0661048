import type { Figure } from "../figure.ts";
import { sheetTime } from "./frame.ts";
import { median, ratio, sampled } from "./measure.ts";
import { passage } from "./year.ts";

async function passageTime(size: number, days: number): Promise<number> {
  return median(await sampled(async () => (await passage(size, days)).milliseconds));
}

function growth(what: string, small: number, large: number): Figure {
  return ratio(`Ten times the ${what}`, [small, large], "ms", 12);
}

export async function scaling(): Promise<Figure[]> {
  const items = growth("items, from 50", await sheetTime(50), await sheetTime(500));
  const base = await passageTime(10, 365);
  return [
    items,
    growth("actors, from 10", base, await passageTime(100, 365)),
    growth("days, from 365", base, await passageTime(10, 3650)),
  ];
}
