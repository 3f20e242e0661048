// The clock, tribes, and the cards that tell of passing time. Actors go by UUID.
import { expect, type Locator, type Page } from "@playwright/test";
import { PROMPTLY } from "./core.ts";
import { card } from "./world.ts";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export const worldTime = (page: Page): Promise<number> => page.evaluate(() => game.time.worldTime);

export const expectTime = (page: Page, seconds: number) =>
  expect.poll(() => worldTime(page), { ...PROMPTLY, message: "world time" }).toBe(seconds);

/** From now on every die of this page shows its highest face, as a long span rolls too many to list. */
export const rollHighest = (page: Page) =>
  page.evaluate(() => {
    for (const draw of [0.0001, 0.9999]) {
      CONFIG.Dice.randomUniform = () => draw;
      if (new foundry.dice.terms.Die({ faces: 100 }).randomFace() === 100) return;
    }
    throw new Error("No draw gives the highest face.");
  });

export const memberRow = (sheet: Locator, actor: string) => sheet.locator(`[data-member="${actor}"]`);

/** The part of a card that is about one actor. */
export const entryFor = (page: Page, messageId: string, name: string) =>
  card(page, messageId)
    .locator(".umbral-entry")
    .filter({ has: page.locator(".umbral-entry-head").getByText(name, { exact: true }) });
