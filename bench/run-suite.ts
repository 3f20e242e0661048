import path from "node:path";
import type { Browser, Page } from "@playwright/test";
import { startTestbed } from "../testbed/server/index.ts";
import { write } from "../tools/build/folder.ts";
import { ROOT } from "../tools/project.ts";
import type { Figure } from "./figure.ts";

/** The functions that `page/index.ts` offers. */
export const SUITES = ["writes", "frame", "year", "scaling", "history", "stores", "ticks"];

/** Returns the function that stops, and saves a file for Chrome's Performance panel. */
async function startProfile(page: Page, file: string): Promise<() => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  return async () => write(file, JSON.stringify((await session.send("Profiler.stop")).profile));
}

/** Each suite has a new world in memory, and a GM's page. An error on that page voids its figures. */
export async function runSuite(browser: Browser, system: string, suite: string, profiles?: string): Promise<Figure[]> {
  const testbed = await startTestbed({ system, demo: path.join(ROOT, "bench/page/index.ts") });
  try {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.exposeFunction("sentSoFar", () => ({ writes: testbed.writeRequests(), bytes: testbed.writeBytes() }));
    await page.goto(`${testbed.url}/game?user=Gamemaster`);
    await page.waitForFunction("globalThis.game?.ready && !!globalThis.suites");
    // A new world's welcome card is no part of any figure.
    await page.waitForFunction("game.settings.get('umbral-2d6', 'welcomed')");

    const saveProfile = profiles ? await startProfile(page, path.join(profiles, `${suite}.cpuprofile`)) : undefined;
    const figures = await page.evaluate<Figure[]>(`suites.${suite}()`);
    await saveProfile?.();
    await page.close();
    if (errors.length) throw new Error(`The page reported errors during "${suite}":\n${errors.join("\n")}`);
    return figures;
  } finally {
    await testbed.close();
  }
}
