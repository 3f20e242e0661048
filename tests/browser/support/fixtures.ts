import { test as base, expect, type Browser, type Page } from "@playwright/test";
import { startTestbed } from "../../../testbed/server/index.ts";
import { join, until } from "./core.ts";
import { seedDice } from "./dice.ts";
import { clickByHand } from "./hand.ts";

export { expect };

/** In the order that lets each be deleted. */
const COLLECTIONS = ["combats", "messages", "macros", "tables", "journal", "scenes", "actors", "items"];

const listDocuments = (page: Page) =>
  page.evaluate((names) => {
    const documents = names.flatMap((name) => game[name].contents);
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return [...tokens, ...documents].map((document) => document.uuid);
  }, COLLECTIONS);

/** One world, and the pages of the users who join it. */
export class Table {
  problems: string[] = [];
  expected: (RegExp | string)[] = [];
  pages = new Set<Page>();
  /** Each page that loads takes the next seed, so that no test passes or fails by chance. */
  nextSeed = Number(process.env.UMBRAL_DICE ?? 1) * 1_000_003;

  constructor(
    public browser: Browser,
    public url: string,
    public generation: number,
    public testbed?,
  ) {}

  /** Each page has its own browser context, so one user can join twice. */
  async join(user = "Gamemaster", options: { lang?: string; theme?: string } = {}) {
    const page = await (await this.browser.newContext()).newPage();
    clickByHand(page);
    this.pages.add(page);
    page.on("console", (message) => {
      if (message.type() === "error") this.problems.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    page.on("pageerror", (error) => this.problems.push(`${user}: ${error.stack ?? error.message}`));
    await join(page, this.url, user, options);
    await seedDice(page, this.nextSeed++);
    // The first GM in a new world posts a welcome card, which no test should race with.
    await until(page, () => !game.user.isGM || game.settings.get("umbral-2d6", "welcomed"));
    return page;
  }

  async reload(page: Page) {
    await page.reload();
    await page.waitForFunction(() => globalThis.game?.ready);
    await seedDice(page, this.nextSeed++);
  }

  /** Restarts the same world with only these modules on, and reloads every page, as Manage Modules does. */
  async setModules(folders: string[]) {
    this.testbed.setModules(folders);
    for (const page of this.pages) await this.reload(page);
  }

  /** Closes a page, and waits until the others know. */
  async leave(page: Page) {
    const userOf = (tab: Page) => tab.evaluate(() => game.user.id);
    const id = await userOf(page);
    this.pages.delete(page);
    await page.context().close();
    if ((await Promise.all([...this.pages].map(userOf))).includes(id)) return;
    for (const other of this.pages) await other.waitForFunction((id) => !game.users.get(id).active, id);
  }

  /** Declares errors that this test provokes. Any other fails it. */
  allowErrors(...patterns: (RegExp | string)[]) {
    this.expected.push(...patterns);
  }

  /** Delays every message by a seeded random amount. A licensed Foundry keeps its own timing. */
  setDelay(delay: { seed: number; maxMilliseconds: number }) {
    this.testbed?.setDelay(delay);
  }

  get unexpectedProblems() {
    const matches = (text: string, pattern) =>
      typeof pattern === "string" ? text.includes(pattern) : pattern.test(text);
    return this.problems.filter((text) => !this.expected.some((pattern) => matches(text, pattern)));
  }

  async close() {
    await Promise.all([...this.pages].map((page) => page.context().close()));
    this.pages.clear();
  }
}

async function asGamemaster(browser: Browser, url: string, task: (page: Page) => Promise<unknown>) {
  const table = new Table(browser, url, 0);
  try {
    return await task(await table.join("Gamemaster"));
  } finally {
    await table.close();
  }
}

/** A licensed Foundry's world outlives the test, so what the test added is removed afterwards. */
async function hostOnFoundry(browser: Browser, url: string) {
  const [generation, before] = await asGamemaster(browser, url, (page) =>
    Promise.all([page.evaluate(() => game.release.generation), listDocuments(page)]),
  );
  const cleanUp = () =>
    asGamemaster(browser, url, async (page) => {
      const added = (await listDocuments(page)).filter((uuid) => !before.includes(uuid));
      await page.evaluate(async (uuids) => {
        for (const uuid of uuids) await (await fromUuid(uuid))?.delete();
      }, added);
    });
  return { table: new Table(browser, url, generation), cleanUp };
}

async function hostOnTestbed(browser: Browser, generation: 13 | 14, modules: string[], data?: string) {
  const testbed = await startTestbed({ system: process.env.UMBRAL_DIST ?? "dist", generation, modules, data });
  return { table: new Table(browser, testbed.url, generation, testbed), cleanUp: () => testbed.close() };
}

interface Fixtures {
  generation: 13 | 14;
  worldFolder: string | undefined;
  modules: string[];
  table: Table;
}

export const test = base.extend<Fixtures>({
  generation: [14, { option: true }],
  /** Where the testbed keeps its world. Without one, the world is new and lives in memory. */
  worldFolder: [undefined, { option: true }],
  /** The folders of the modules that are on. Playwright wants two or more wrapped: `[[a, b], { scope: "test" }]`. */
  modules: [[], { option: true }],
  table: async ({ browser, generation, worldFolder, modules }, use, testInfo) => {
    const url = process.env.FOUNDRY_URL;
    testInfo.skip(Boolean(url) && modules.length > 0, "Only the testbed can switch a module on.");
    const { table, cleanUp } = await (url
      ? hostOnFoundry(browser, url)
      : hostOnTestbed(browser, generation, modules, worldFolder));
    await use(table);
    const problems = table.unexpectedProblems;
    await table.close();
    await cleanUp();
    expect(problems, "errors on the pages").toEqual([]);
  },
});
