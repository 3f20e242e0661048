// Gestures and measurements that the actor and item sheets' tests share.
import { expect, type Locator, type Page } from "@playwright/test";
import { PROMPTLY, selectors, windowById } from "./core.ts";

export const HOSTILE_TEXTS = [
  '<img src=x onerror="globalThis.injected=1">',
  "[[1d6]]",
  'Ñandú "el Rápido"',
  "$& {name} &amp;",
];

export const field = (sheet: Locator, name: string) => sheet.locator(`[name="${name}"]`);
export const poolBox = (sheet: Locator, pool: string) => sheet.locator(`[data-pool=${pool}]`);
export const tabPage = (sheet: Locator, tab: string) => sheet.locator(`section[data-tab=${tab}]`);
export const itemRow = (sheet: Locator, id: string) => tabPage(sheet, "belongings").locator(`[data-item-id="${id}"]`);

export async function showTab(sheet: Locator, tab: string) {
  await sheet.locator(`nav [data-tab=${tab}]`).click();
  await expect(tabPage(sheet, tab)).toBeVisible();
}

export async function enter(input: Locator, text: string) {
  await input.fill(text);
  await input.press("Enter");
}

export async function writeProse(sheet: Locator, text: string) {
  const editor = sheet.locator("prose-mirror");
  await editor.hover();
  await editor.locator(selectors.editorToggle).click();
  await editor.locator(selectors.editorContent).fill(text);
  await editor.locator(selectors.editorSave).click();
}

export const stored = (page: Page, uuid: string, path: string) =>
  page.evaluate(({ uuid, path }) => foundry.utils.getProperty(fromUuidSync(uuid).toObject(), path), { uuid, path });

export const expectStored = (page: Page, uuid: string, path: string, value: unknown) =>
  expect.poll(() => stored(page, uuid, path), { ...PROMPTLY, message: path }).toEqual(value);

/** Where a document's sheet is or would be, without opening it. */
export const sheetOf = async (page: Page, uuid: string) =>
  windowById(page, await page.evaluate((uuid) => fromUuidSync(uuid).sheet.id, uuid));

export const createItem = (page: Page, data: object, owner?: string): Promise<string> =>
  page.evaluate(
    async ({ data, owner }) =>
      (await Item.implementation.create(data, owner ? { parent: fromUuidSync(owner) } : {})).uuid,
    { data, owner },
  );

/** Names are unique paths of the document's schema, ids are unique, and no text is a bare key. */
export async function expectWellFormed(sheet: Locator, uuid: string) {
  const valuesOf = (attribute: string) =>
    sheet
      .locator(`${selectors.windowContent} [${attribute}]`)
      .evaluateAll((all, attribute) => all.map((element) => element.getAttribute(attribute)), attribute);
  const [names, ids] = [await valuesOf("name"), await valuesOf("id")];
  expect(names).toContain("name");
  expect(names).toEqual([...new Set(names)]);
  expect(ids).toEqual([...new Set(ids)]);
  const strays = await sheet
    .page()
    .evaluate(
      ({ uuid, names }) => names.filter((name) => !foundry.utils.hasProperty(fromUuidSync(uuid).toObject(), name)),
      { uuid, names },
    );
  expect(strays).toEqual([]);
  await expect(sheet.locator("form")).toHaveCount(0);
  await expect(sheet).not.toContainText(/UMBRAL\.|TYPES\.|undefined|NaN|\[object/);
}

/** Clears each visible box that holds a number: it must show and keep its old value. Gives the boxes' names. */
export async function clearEachNumber(sheet: Locator, uuid: string) {
  const names = await sheet
    .locator("input[type=text][name]:visible")
    .evaluateAll((inputs) => inputs.filter(({ value }) => /^-?\d+$/.test(value)).map(({ name }) => name));
  const before = await stored(sheet.page(), uuid, "system");
  for (const name of names) {
    const value = await field(sheet, name).inputValue();
    await enter(field(sheet, name), "");
    await expect(field(sheet, name)).toHaveValue(value);
  }
  expect(await stored(sheet.page(), uuid, "system")).toEqual(before);
  return names;
}

export async function expectNothingInjected(page: Page) {
  await expect(page.locator(`img[src=x], ${selectors.inlineRoll}`)).toHaveCount(0);
  expect(await page.evaluate(() => globalThis.injected)).toBeUndefined();
}

/** Moves a window out of the way of another. */
export const placeWindow = (
  window: Locator,
  position: { left: number; top: number; width?: number; height?: number },
) => window.evaluate(({ id }, position) => void foundry.applications.instances.get(id).setPosition(position), position);
