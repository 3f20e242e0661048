import type { Page } from "@playwright/test";

/** Queues the next dice of a page as `[faces, result]` pairs. Once they run out, dice are random again. */
export async function rigDice(page: Page, dice: [faces: number, result: number][]) {
  await page.evaluate((wanted) => {
    const rig = (globalThis.riggedDice ??= { queue: [], random: CONFIG.Dice.randomUniform });
    // Asks core which draw gives each face, as the direction of its mapping is not documented.
    const drawFor = ([faces, result]) => {
      for (let step = 0; step < faces; step++) {
        const draw = (step + 0.5) / faces;
        CONFIG.Dice.randomUniform = () => draw;
        if (new foundry.dice.terms.Die({ faces }).randomFace() === result) return draw;
      }
      throw new Error(`A d${faces} cannot roll ${result}.`);
    };
    try {
      rig.queue.push(...wanted.map(drawFor));
    } finally {
      CONFIG.Dice.randomUniform = () => rig.queue.shift() ?? rig.random();
    }
  }, dice);
}

/** How many rigged dice have not been rolled yet. */
export const unusedDice = (page: Page) => page.evaluate(() => globalThis.riggedDice?.queue.length ?? 0);

/** From now on the page's dice are the same on every run. */
export const seedDice = (page: Page, seed: number) =>
  page.evaluate((state) => {
    CONFIG.Dice.randomUniform = () => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) + 0.5) / 2 ** 32;
  }, seed);
