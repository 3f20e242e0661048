// The only file that knows core's markup. The paths for a licensed Foundry follow public documentation and have not been run.
import { expect, type Locator, type Page } from "@playwright/test";

export const onFoundry = Boolean(process.env.FOUNDRY_URL);

/** For `expect.poll`, whose first pause of 100 ms is far longer than a write takes. */
export const PROMPTLY = { intervals: [10, 20, 40, 80, 160, 320] };

/** `waitForFunction`, without its several round trips when the wait is already over. */
export async function until<Arg>(page: Page, isDone: (arg: Arg) => unknown, arg?: Arg) {
  // A page that is reloading cannot answer.
  if (!(await page.evaluate(isDone, arg).catch(() => false))) await page.waitForFunction(isDone, arg, { polling: 10 });
}

type JoinOptions = { lang?: string; theme?: string };

export const selectors = {
  window: ".application",
  windowHeader: ".window-header",
  windowTitle: ".window-title",
  windowContent: ".window-content",
  closeButton: ".window-header [data-action=close]",
  resizeHandle: ".window-resize-handle",
  dialog: ".application.dialog",
  tooltip: "#tooltip",
  contentLink: "a.content-link",
  inlineRoll: "a.inline-roll",
  editorToggle: "button.toggle",
  editorContent: "[contenteditable=true]",
  editorSave: "[data-action=save]",
  messageContent: ".message-content",
  effectSheet: ".application.active-effect-config",
  effectChangesTab: "nav [data-tab=changes]",
  addEffectChange: "[data-action=addChange]",
};

async function logInToFoundry(page: Page, baseUrl: string, user: string, { lang, theme }: JoinOptions) {
  await page.addInitScript(
    ([language, scheme]) => {
      localStorage.setItem("core.noCanvas", "true");
      localStorage.setItem("core.language", JSON.stringify(language));
      localStorage.setItem(
        "core.uiConfig",
        JSON.stringify({ colorScheme: { applications: scheme, interface: scheme } }),
      );
    },
    [lang ?? "en", theme ?? "dark"],
  );
  await page.goto(new URL("/join", baseUrl).href);
  await page.waitForFunction(() => globalThis.game?.users?.size);
  const id = await page.evaluate((name) => game.users.getName(name).id, user);
  // The field was renamed in 14.367.
  const data = { action: "join", userid: id, userId: id, password: "" };
  await expect(await page.request.post(new URL("/join", baseUrl).href, { data })).toBeOK();
}

export async function join(page: Page, baseUrl: string, user: string, options: JoinOptions = {}) {
  const url = new URL("/game", baseUrl);
  if (onFoundry) await logInToFoundry(page, baseUrl, user, options);
  else for (const [key, value] of Object.entries({ user, ...options })) if (value) url.searchParams.set(key, value);
  await page.goto(url.href);
  await page.waitForFunction(() => globalThis.game?.ready);
}

export const windowById = (page: Page, id: string) => page.locator(`.application[id="${id}"]`);
/** The token controls and the tracker are not ours, and any change of an actor redraws them, even under a held button. */
const AT_ONCE = { delay: 0 };

export const closeWindow = (window: Locator) => window.locator(selectors.closeButton).click();

export async function openSidebarTab(page: Page, tab: string) {
  await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  await expect(page.locator(`#${tab}`)).toBeVisible();
}

export const directoryEntry = (page: Page, tab: string, id: string) =>
  page.locator(`#${tab} .directory-item[data-entry-id="${id}"] .entry-name`);

/** Opens a world actor's sheet from the sidebar, goes back to the chat, and returns the sheet. */
export async function openActorSheet(page: Page, actorId: string) {
  await openSidebarTab(page, "actors");
  await directoryEntry(page, "actors", actorId).click();
  const sheet = windowById(page, await page.evaluate((id) => game.actors.get(id).sheet.id, actorId));
  await expect(sheet).toBeVisible();
  await openSidebarTab(page, "chat");
  return sheet;
}

export async function openPack(page: Page, packId: string) {
  await page.evaluate(async (id) => void (await game.packs.get(id).render(true)), packId);
  const pack = windowById(page, `compendium-${packId.replaceAll(".", "_")}`);
  await expect(pack).toBeVisible();
  return pack;
}

/** An entry of an open compendium, by its id or its exact name. */
export function packEntry(scope: Page | Locator, idOrName: string) {
  const page = "page" in scope ? scope.page() : scope;
  const entries = scope.locator(`${scope === page ? ".compendium-directory " : ""}.directory-item[data-entry-id]`);
  const byId = page.locator(`[data-entry-id=${JSON.stringify(idOrName)}]`);
  return entries.and(byId).or(entries.filter({ has: page.getByText(idOrName, { exact: true }) }));
}

/** Drags with the real mouse. The browser needs two moves over the target before it sends `dragover`. */
export async function dragTo(source: Locator, target: Locator, position?: { x: number; y: number }) {
  const { mouse } = source.page();
  await source.hover();
  const start = await source.boundingBox();
  await mouse.down();
  await mouse.move(start.x + start.width / 2 + 8, start.y + start.height / 2 + 2, { steps: 2 });
  await target.hover({ position });
  await target.hover({ position });
  await mouse.up();
}

export const chatMessage = (page: Page, id: string) => page.locator(`#chat .chat-message[data-message-id="${id}"]`);
export const chatMessages = (page: Page) => page.locator("#chat .chat-message[data-message-id]");
export const lastMessage = (page: Page) => chatMessages(page).last();

export const notifications = (page: Page, type?: "info" | "warning" | "error") =>
  page.locator(`#notifications .notification${type ? `.${type}` : ""}`);

/** Testbed only: Foundry draws tokens on a canvas. */
export const tokenStrip = (page: Page) => page.locator("#token-strip");
export const tokenCard = (page: Page, tokenId: string) => tokenStrip(page).locator(`[data-token-id="${tokenId}"]`);
export const tokenIcons = (page: Page, tokenId: string) => tokenCard(page, tokenId).locator(".token-effects img");

/** Toggles the user's target. On Foundry, this and the next three gestures need the canvas switched on. */
export async function targetToken(page: Page, tokenId: string) {
  if (!onFoundry) return tokenCard(page, tokenId).locator("[data-action=target]").click(AT_ONCE);
  await page.evaluate((id) => {
    const token = canvas.tokens.get(id);
    token.setTarget(!game.user.targets.has(token), { releaseOthers: false });
  }, tokenId);
}

export async function selectToken(page: Page, tokenId: string) {
  if (!onFoundry) return tokenCard(page, tokenId).locator("[data-action=select]").click(AT_ONCE);
  await page.evaluate((id) => void canvas.tokens.get(id).control(), tokenId);
}

async function withHud(page: Page, tokenId: string, use: (hud: Locator) => Promise<void>) {
  const hud = page.locator("#token-hud");
  if (onFoundry) await page.evaluate(async (id) => void (await canvas.hud.token.bind(canvas.tokens.get(id))), tokenId);
  else await tokenCard(page, tokenId).locator("[data-action=hud]").click(AT_ONCE);
  await use(hud);
  if (onFoundry) await page.evaluate(async () => void (await canvas.hud.token.close()));
  else await hud.locator("[data-action=close]").click(AT_ONCE);
}

export const toggleStatusOnHud = (page: Page, tokenId: string, statusId: string) =>
  withHud(page, tokenId, async (hud) => {
    if (onFoundry) await hud.locator("[data-palette=effects][data-action]").click();
    await hud.locator(`.effect-control[data-status-id="${statusId}"]`).click(AT_ONCE);
  });

/** Types into a bar's box: "+3" and "-3" are deltas, "3" and "=-3" are values. */
export const editTokenBar = (page: Page, tokenId: string, text: string, bar: "bar1" | "bar2" = "bar1") =>
  withHud(page, tokenId, async (hud) => {
    await hud.locator(`input[name=${bar}]`).fill(text);
    await hud.locator(`input[name=${bar}]`).press("Enter");
  });

async function stepCombat(page: Page, action: string) {
  const position = () => page.evaluate(() => `${game.combat.round}.${game.combat.turn}`);
  const before = await position();
  await openSidebarTab(page, "combat");
  await page.locator(`#combat [data-action=${action}]`).click(AT_ONCE);
  await expect.poll(position, PROMPTLY).not.toBe(before);
  await openSidebarTab(page, "chat");
}

export const startCombat = (page: Page) => stepCombat(page, "startCombat");
export const nextTurn = (page: Page) => stepCombat(page, "nextTurn");
export const previousTurn = (page: Page) => stepCombat(page, "previousTurn");

export const hotbarSlot = (page: Page, slot: number) => page.locator(`#hotbar [data-slot="${slot}"]`);
export const sceneTool = (page: Page, name: string) => page.locator(`#scene-controls [data-tool="${name}"]`);

/** Testbed only. From now on, notes the texts that float over tokens. The function that it gives lists them by token id. */
export async function watchFloatingTexts(page: Page) {
  await page.evaluate(() => {
    globalThis.floated = [];
    new MutationObserver((records) => {
      for (const node of records.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node instanceof HTMLElement && node.matches(".scrolling-text"))
          globalThis.floated.push([node.dataset.over, node.textContent]);
    }).observe(document.body, { childList: true });
  });
  return () => page.evaluate(() => globalThis.floated);
}

/** Makes an actor or an item with the sidebar's button, goes back to the chat, and returns the sheet that opens. */
export async function createInSidebar(page: Page, tab: "actors" | "items", name: string, type: string) {
  await openSidebarTab(page, tab);
  await page.locator(`#${tab} [data-action=createEntry]`).click();
  const form = page.locator("dialog[open]");
  await form.locator("[name=name]").fill(name);
  await form.locator("[name=type]").selectOption(type);
  await form.locator("button:not([type=button])").first().click();
  const id = await page.waitForFunction(([tab, name]) => game[tab].getName(name)?.sheet.id, [tab, name]);
  await openSidebarTab(page, "chat");
  return windowById(page, await id.jsonValue());
}

/** Clicks the button of one of the system's settings menus, and goes back to the chat. */
export async function openSettingsMenu(page: Page, label: string) {
  if (onFoundry) await page.evaluate(async () => void (await game.settings.sheet.render({ force: true })));
  else await openSidebarTab(page, "settings");
  if (onFoundry) await page.locator("#settings-config [data-tab=system]").first().click();
  await page.getByRole("button", { name: label }).click();
  await openSidebarTab(page, "chat");
}
