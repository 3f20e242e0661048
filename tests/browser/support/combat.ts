// Conditions and combats: arranging them, and reading what became of them. Actors go by UUID.
import { expect, type Locator, type Page } from "@playwright/test";
import { tabPage } from "./sheets.ts";
import { card, rigD6 } from "./world.ts";

export const addCondition = (page: Page, actor: string, status: string, options = {}): Promise<string> =>
  page.evaluate(async ({ actor, status, options }) => (await fromUuidSync(actor).addCondition(status, options)).id, {
    actor,
    status,
    options,
  });

export const applyDamage = (page: Page, actor: string, amount: number): Promise<string> =>
  page.evaluate(async ({ actor, amount }) => (await fromUuidSync(actor).applyDamage(amount)).id, { actor, amount });

export const advanceClock = (gm: Page, seconds: number) =>
  gm.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);

/** The actor has exactly these statuses, included ones too. */
export const expectStatuses = (page: Page, actor: string, ...statuses: string[]) =>
  expect
    .poll(() => page.evaluate((actor) => [...fromUuidSync(actor).statuses].sort(), actor), {
      message: "statuses",
      intervals: [25, 50, 100],
    })
    .toEqual(statuses.toSorted());

export const statusRow = (sheet: Locator, status: string) => tabPage(sheet, "state").locator(`[data-status=${status}]`);

/** Puts the tokens in a new combat, and rolls each one's initiative with its two dice. */
export async function createCombat(gm: Page, fighters: [token: { id: string }, dice: number[]][]) {
  await rigD6(gm, ...fighters.flatMap(([, dice]) => dice));
  await gm.evaluate(
    async (tokenIds) => {
      const scene = game.scenes.active;
      const combat = await Combat.implementation.create({ scene: scene.id, active: true });
      const data = tokenIds.map((id) => ({ tokenId: id, sceneId: scene.id, actorId: scene.tokens.get(id).actorId }));
      await combat.createEmbeddedDocuments("Combatant", data);
      await combat.rollInitiative(tokenIds.map((id) => combat.combatants.find(({ tokenId }) => tokenId === id).id));
    },
    fighters.map(([{ id }]) => id),
  );
}

/** Moves the tracker, and waits until the active GM's client has run the turn's events. Gives the new messages. */
export async function cardsOfStep(activeGm: Page, step: () => Promise<unknown>) {
  const before = await activeGm.evaluate(() => {
    globalThis.turnChanged = new Promise((resolve) => Hooks.once("combatTurnChange", () => resolve(true)));
    return game.messages.size;
  });
  await step();
  return activeGm.evaluate(async (before) => {
    await globalThis.turnChanged;
    return game.messages.contents.slice(before).map(({ id, system }) => ({ id, deed: system.deed }));
  }, before);
}

/** From now on, notes who writes documents. The function that it gives lists them since it was last called. */
export async function watchWriters(page: Page) {
  await page.evaluate(() => {
    globalThis.writers = [];
    for (const verb of ["create", "update", "delete"])
      for (const type of ["Actor", "ActorDelta", "ActiveEffect", "ChatMessage", "Token"])
        Hooks.on(verb + type, (...args) => void globalThis.writers.push(game.users.get(args.at(-1)).name));
  });
  return () => page.evaluate(() => [...new Set(globalThis.writers.splice(0))]);
}

export const answerButton = (page: Page, messageId: string) => card(page, messageId).locator("[data-action=answer]");
