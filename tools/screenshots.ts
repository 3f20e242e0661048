// Remakes the manual's screenshots from the demo world: npm run screenshots [-- <picture>...]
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
const TRIBE_SHEET = ".umbral-tribe";

interface Placeable {
  id: string;
  setPosition(position: object): unknown;
}

interface Card {
  applyChanges(): Promise<boolean>;
}

interface DemoActor {
  uuid: string;
  type: string;
  statuses: Set<string>;
  system: { land?: string };
  sheet: Placeable & { render(options: object): Promise<unknown> };
  items: { type: string; rollAttack(options: object): Promise<unknown> }[];
  update(changes: object): Promise<unknown>;
  perform(id: string, options: object): Promise<Card>;
}

interface DemoToken {
  actor: DemoActor;
  update(changes: object): Promise<unknown>;
}

declare const CONFIG: { Dice: { randomUniform: () => number } };
declare const foundry: { applications: { instances: Map<string, Placeable> } };
declare const game: {
  ready: boolean;
  actors: { contents: DemoActor[]; getName(name: string): DemoActor };
  messages: { contents: { delete(): Promise<unknown> }[] };
  scenes: { active: { grid: { size: number }; tokens: { contents: DemoToken[] } } };
  system: { api: { passTime(options: object): Promise<unknown> } };
};

/** Arranges a new demo world. */
type Picture = (page: Page) => Promise<void>;

/** Fixed draws, so that a picture changes only when the product does. */
function seedDice(page: Page, seed: number): Promise<void> {
  return page.evaluate((state) => {
    CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }, seed);
}

async function place(page: Page, selector: string, position: object): Promise<void> {
  const id = await page.locator(selector).getAttribute("id");
  await page.evaluate(({ id, position }) => void foundry.applications.instances.get(id ?? "")?.setPosition(position), {
    id,
    position,
  });
}

function clearChat(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (const message of game.messages.contents) await message.delete();
  });
}

/** Iria's sheet, the card of her spear's hit on the wolf, and the dialog of her next attack. */
const table: Picture = async (page) => {
  await page.evaluate(async (position) => {
    const hunter = game.actors.getName("Iria");
    const spear = hunter.items.find(({ type }) => type === "weapon");
    const target = game.scenes.active.tokens.contents.find(({ actor }) => actor.type === "creature")?.actor;
    const draws = [0.25, 0.6, 0.4, 0.75];
    CONFIG.Dice.randomUniform = () => draws.shift() ?? 0.5;
    await spear?.rollAttack({ target, dialog: false, bonus: 1 });
    await hunter.sheet.render({ force: true });
    hunter.sheet.setPosition(position);
    void spear?.rollAttack({ target });
  }, SHEET);
  await place(page, ".application:has(.umbral-odds)", DIALOG);
  await page.locator("#chat [data-action=apply]").waitFor();
};

/** Orok has lit a fire, and a wolf has gone into deep water. */
const map: Picture = async (page) => {
  await clearChat(page);
  await page.evaluate(async () => {
    const draws = [0.25, 0.6];
    CONFIG.Dice.randomUniform = () => draws.shift() ?? 0.1;
    await (await game.actors.getName("Orok").perform("fire", { dialog: false })).applyChanges();
    const { grid, tokens } = game.scenes.active;
    await tokens.contents.at(-1)?.update({ x: 13 * grid.size, y: 3 * grid.size });
  });
  await page.locator("#chat [data-action=undo]").nth(1).waitFor();
};

/** As a GM does, from the welcome card. It leaves the tribe's sheet open, on the first morning of spring. */
async function bringInTribe(page: Page): Promise<void> {
  await page.locator("#chat [data-action=bringInTribe]").click();
  await page.locator(".application:has([name=spring]) button[type=submit]").click();
  await page.locator(`${TRIBE_SHEET} [data-member]`).first().waitFor();
  await clearChat(page);
}

/** The ready tribe as winter begins, with the card of its autumn. */
const year: Picture = async (page) => {
  await bringInTribe(page);
  await page.evaluate(async () => {
    const tribe = game.actors.contents.find(({ system }) => system.land);
    await tribe?.update({ "system.camp.movesWhenTired": true });
    await game.system.api.passTime({ actors: [tribe], seasons: 2 });
  });
  await clearChat(page);
  await page.evaluate(() =>
    game.system.api.passTime({ actors: game.actors.contents.filter(({ system }) => system.land), seasons: 1 }),
  );
  await place(page, TRIBE_SHEET, { ...SHEET, width: 1180, height: 884 });
};

/** The ready tribe's third generation: Runa has grown up and married Tiko. Nobody counts the stores meanwhile. */
const family: Picture = async (page) => {
  await bringInTribe(page);
  await page.evaluate(async () => {
    const tribe = game.actors.contents.find(({ system }) => system.land);
    await tribe?.update({ "system.stores": { food: null, water: null } });
    await game.system.api.passTime({ actors: [tribe], years: 9 });
    await game.actors.getName("Runa").update({ "system.family.spouse": game.actors.getName("Tiko").uuid });
    for (const name of ["Runa", "Tiko", "Nara", "Oren"])
      await game.actors.getName(name).update({ "system.wantsChildren": true });
    await game.system.api.passTime({ actors: [tribe], years: 5 });
    for (const elder of game.actors.contents.filter(({ statuses }) => statuses.has("dying")))
      await elder.perform("passAway", { dialog: false });
  });
  await page.locator(`${TRIBE_SHEET} nav [data-tab=family]`).click();
  await page.locator(".umbral-tree").waitFor();
  await place(page, TRIBE_SHEET, { ...SHEET, height: 540 });
};

/** The page on families is only in English. */
const PICTURES: Record<string, Record<string, Picture>> = {
  en: { table, map, year, family },
  es: { table, map, year },
};

async function photograph(
  browser: Browser,
  system: string,
  lang: string,
  name: string,
  arrange: Picture,
): Promise<void> {
  const testbed = await startTestbed({ system, lang, demo: path.join(ROOT, "tools/demo-world.ts") });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 0.75 });
    page.on("pageerror", (error) => console.error(error));
    await page.goto(`${testbed.url}/game?user=Gamemaster`);
    await page.waitForFunction("globalThis.game?.ready && game.scenes.active?.tokens.size >= 3");
    await page.locator("#chat [data-action=openRules]").waitFor();
    await page.locator("#sidebar-tabs [data-tab=chat]").click();
    await seedDice(page, 20_260);
    await arrange(page);
    await page.mouse.move(0, 0);
    await page.waitForLoadState("networkidle");
    await page.evaluate(() =>
      Promise.all([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]),
    );
    // The firelight would make a PNG too large.
    const file = path.join(ROOT, "docs/images", `${name}-${lang}.${arrange === map ? "jpg" : "png"}`);
    const subject = arrange === family ? page.locator(TRIBE_SHEET) : page;
    await subject.screenshot({ path: file, animations: "disabled" });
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
    const wanted = process.argv.slice(2);
    for (const [lang, pictures] of Object.entries(PICTURES))
      for (const [name, arrange] of Object.entries(pictures))
        if (!wanted.length || wanted.includes(name)) await photograph(browser, system, lang, name, arrange);
  } finally {
    await browser.close();
    remove(scratch);
  }
});
