// Arranges a world through the public API, and finds the system's own sheets, dialogs and cards. Actors go by UUID.
import { expect, type Locator, type Page } from "@playwright/test";
import { chatMessage, PROMPTLY, until, windowById } from "./core.ts";
import { rigDice } from "./dice.ts";

/** Waits until every open page of the GM's browser has heard of a document, so that a test can use it on any. */
async function shared(gm: Page, uuid: string) {
  const hasHeard = (uuid: string) => !globalThis.game?.ready || !!fromUuidSync(uuid);
  const pages = gm
    .context()
    .browser()
    .contexts()
    .flatMap((context) => context.pages());
  await Promise.all(pages.map((page) => until(page, hasHeard, uuid)));
  return uuid;
}

export const idOf = (uuid: string) => uuid.split(".").at(-1);

/** `owner` is a user's name; the rest is actor data. */
export async function createCharacter(gm: Page, name: string, { owner = "", ...data }: Record<string, unknown> = {}) {
  const uuid = await gm.evaluate(
    async ({ owner, data }) => {
      const ownership = owner ? { [game.users.getName(owner).id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
      return (await Actor.implementation.create({ type: "character", ownership, ...data })).uuid;
    },
    { owner, data: { name, ...data } },
  );
  return shared(gm, uuid);
}

/** Puts a token on the active scene, which has 1 m squares, `x` metres from its edge. Gives the token's id and actor. */
export async function placeToken(gm: Page, actor: string, x = 0) {
  const { uuid, ...token } = await gm.evaluate(
    async ({ actor, x }) => {
      const grid = { size: 100, distance: 1, units: "m" };
      const scene = game.scenes.active ?? (await Scene.implementation.create({ name: "Valley", active: true, grid }));
      const { id: actorId, prototypeToken } = fromUuidSync(actor);
      const { name, actorLink } = prototypeToken;
      const [token] = await scene.createEmbeddedDocuments("Token", [{ name, actorId, actorLink, x: x * 100, y: 0 }]);
      return { uuid: token.uuid, id: token.id, actor: token.actor.uuid };
    },
    { actor, x },
  );
  await shared(gm, uuid);
  return token;
}

/** A creature in the sidebar (`base`), and unlinked tokens of it, each `{ id, actor }`. */
export async function createCreature(gm: Page, name: string, { tokens: count = 1, system = {} } = {}) {
  const base = await createCharacter(gm, name, { type: "creature", system });
  const tokens = [];
  for (let index = 0; index < count; index++) tokens.push(await placeToken(gm, base, index + 1));
  return { base, tokens };
}

/** Copies pack items onto an actor. Gives their ids by slug. */
export async function giveItems(gm: Page, actor: string, slugs: string[], lang = "en") {
  const ids: Record<string, string> = await gm.evaluate(
    async ({ actor, slugs, lang }) => {
      const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.collection.endsWith(`-${lang}`));
      const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const data = slugs.map((slug) => {
        const item = stock.find((item) => item.system.slug === slug);
        if (!item) throw new Error(`No pack has "${slug}".`);
        return item.toObject();
      });
      const items = await fromUuidSync(actor).createEmbeddedDocuments("Item", data);
      return Object.fromEntries(items.map((item) => [item.system.slug, item.id]));
    },
    { actor, slugs, lang },
  );
  await shared(gm, `${actor}.Item.${ids[slugs[0]]}`);
  return ids;
}

export const updateDocument = (page: Page, uuid: string, changes: object) =>
  page.evaluate(async ({ uuid, changes }) => void (await fromUuidSync(uuid).update(changes)), { uuid, changes });

export const setSetting = (gm: Page, key: string, value: unknown) =>
  gm.evaluate(async ({ key, value }) => void (await game.settings.set("umbral-2d6", key, value)), { key, value });

export const readPool = (page: Page, actor: string, pool = "stamina") =>
  page.evaluate(({ actor, pool }) => fromUuidSync(actor).system[pool].value, { actor, pool });

export const expectPool = (page: Page, actor: string, value: number, pool = "stamina") =>
  expect.poll(() => readPool(page, actor, pool), { ...PROMPTLY, message: pool }).toBe(value);

export async function openSheet(page: Page, uuid: string) {
  const id = await page.evaluate(async (uuid) => {
    const { sheet } = await fromUuid(uuid);
    await sheet.render({ force: true });
    return sheet.id;
  }, uuid);
  await expect(windowById(page, id)).toBeVisible();
  return windowById(page, id);
}

export const weaponButton = (sheet: Locator, itemId: string) =>
  sheet.locator(`.umbral-wielded [data-item-id="${itemId}"] [data-action=useItem]`);
export const skillButton = (sheet: Locator, skill: string) => sheet.locator(`button[data-skill=${skill}]`);

export const dialog = (page: Page) => page.locator(".umbral-dialog");
export const dialogField = (page: Page, name: string) => dialog(page).locator(`[name="${name}"]`);
export async function confirmDialog(page: Page) {
  await dialog(page).locator("[type=submit]").click();
  await expect(dialog(page)).toHaveCount(0);
}

export const card = (page: Page, messageId: string) => chatMessage(page, messageId).locator(".umbral-card");
export const cardButton = (page: Page, messageId: string, action: string) =>
  card(page, messageId).locator(`[data-action=${action}]`);
export const messageCount = (page: Page) => page.evaluate(() => game.messages.size);

/** The deed of each card in the chat, but for the welcome. */
export const deedsPosted = (page: Page): Promise<string[]> =>
  page.evaluate(() => game.messages.map(({ system }) => system.deed).filter((deed) => deed !== "welcome"));

export const rigD6 = (page: Page, ...results: number[]) =>
  rigDice(
    page,
    results.map((result) => [6, result]),
  );

/** Does something that posts one card, and gives its message's id. */
export async function postedBy(page: Page, act: () => Promise<unknown>): Promise<string> {
  const before = await messageCount(page);
  await act();
  await expect.poll(() => messageCount(page), { ...PROMPTLY, message: "messages" }).toBe(before + 1);
  return page.evaluate(() => game.messages.contents.at(-1).id);
}

/** Attacks with no dialog and the given d6 results, check first. Gives the message's id. */
export async function attack(page: Page, actor: string, item: string, target: string, dice: number[], options = {}) {
  await rigD6(page, ...dice);
  return page.evaluate(
    async ({ actor, item, target, options }) => {
      const weapon = fromUuidSync(actor).items.get(item);
      return (await weapon.rollAttack({ dialog: false, target: fromUuidSync(target), ...options })).id;
    },
    { actor, item, target, options },
  );
}

/** The button that begins a deed, on a card or a part of a sheet. */
export const deedButton = (scope: Locator, deed: string) => scope.locator(`button[data-deed=${deed}]`);

/** Confirms the open dialog with the given d6 results. Gives the id of the card that it posts. */
export async function rollDialog(page: Page, ...results: number[]) {
  await rigD6(page, ...results);
  return postedBy(page, () => confirmDialog(page));
}

/** One box of a dialog's list, such as its targets or the body diagram. */
export const dialogTick = (page: Page, list: string, label: string) =>
  dialog(page).locator(`[data-several=${list}] label`).filter({ hasText: label });
export const dialogSummary = (page: Page) => dialog(page).locator(".umbral-summary");
