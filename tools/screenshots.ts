// Remakes the README's screenshots from the demo world: npm run screenshots
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient typings cannot be imported
/// <reference path="../testbed/server/foundryvtt-cli.d.ts" />
import { mkdtempSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { startTestbed } from "../testbed/server/index.ts";
import { BROWSER_ARGS, findBrowser } from "./browser.ts";
import { remove } from "./build/folder.ts";
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./command.ts";
import { ROOT } from "./project.ts";

const VIEWPORT = { width: 1530, height: 940 };
const SHEET = { left: 10, top: 46, height: 750 };
const DIALOG = { left: 770, top: 46 };
const MAX_BYTES = 300_000;

interface Placeable {
  id: string;
  setPosition(position: object): unknown;
}

interface DemoActor {
  type: string;
  sheet: Placeable & { render(options: object): Promise<unknown> };
  items: { type: string; rollAttack(options: object): Promise<unknown> }[];
}

declare const CONFIG: { Dice: { randomUniform: () => number } };
declare const foundry: { applications: { instances: Map<string, Placeable> } };
declare const game: {
  ready: boolean;
  actors: { getName(name: string): DemoActor };
  scenes: { active: { tokens: { contents: { actor: DemoActor }[] } } };
};

/** Iria's sheet, the card of her spear's hit on the wolf, and the dialog of her next attack. */
async function arrange(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready && game.scenes.active?.tokens.size >= 3");
  await page.locator("#chat [data-action=openRules]").waitFor();
  await page.locator("#sidebar-tabs [data-tab=chat]").click();
  await page.evaluate(async (position) => {
    const hunter = game.actors.getName("Iria");
    const spear = hunter.items.find(({ type }) => type === "weapon");
    const target = game.scenes.active.tokens.contents.find(({ actor }) => actor.type === "creature")?.actor;
    // Fixed draws, so that the picture changes only when the product does.
    const draws = [0.25, 0.6, 0.4, 0.75];
    CONFIG.Dice.randomUniform = () => draws.shift() ?? 0.5;
    await spear?.rollAttack({ target, dialog: false, bonus: 1 });
    await hunter.sheet.render({ force: true });
    hunter.sheet.setPosition(position);
    void spear?.rollAttack({ target });
  }, SHEET);

  const id = await page.locator(".application", { has: page.locator(".umbral-odds") }).getAttribute("id");
  await page.evaluate(
    ({ id, ...position }) => void foundry.applications.instances.get(id ?? "")?.setPosition(position),
    { id, ...DIALOG },
  );
  await page.locator("#chat [data-action=apply]").waitFor();
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]),
  );
}

async function photograph(browser: Browser, system: string, lang: string): Promise<void> {
  const testbed = await startTestbed({ system, lang, demo: path.join(ROOT, "tools/demo-world.ts") });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 0.75 });
    page.on("pageerror", (error) => console.error(error));
    await page.goto(`${testbed.url}/game?user=Gamemaster`);
    await arrange(page);
    const file = path.join(ROOT, "docs/images", `table-${lang}.png`);
    await page.screenshot({ path: file, animations: "disabled" });
    await page.close();
    const { size } = statSync(file);
    if (size > MAX_BYTES) throw new Error(`${file} has ${size} bytes; the limit is ${MAX_BYTES}.`);
    console.log(`Wrote ${file} (${Math.round(size / 1000)} KB)`);
  } finally {
    await testbed.close();
  }
}

await runCommand(async () => {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("No Chrome or Chromium was found. Install one, or set CHROMIUM_PATH.");
  const browser = await chromium.launch({
    executablePath,
    args: [...BROWSER_ARGS, "--disable-lcd-text", "--font-render-hinting=none"],
  });
  const scratch = mkdtempSync(path.join(tmpdir(), "umbral-screenshots-"));
  try {
    const system = path.join(scratch, "system");
    await buildSystem(system);
    for (const lang of ["en", "es"]) await photograph(browser, system, lang);
  } finally {
    await browser.close();
    remove(scratch);
  }
});
