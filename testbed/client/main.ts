import { renderTemplate } from "./applications/handlebars.ts";
import { buildApplications } from "./applications/index.ts";
import { sheetFor } from "./applications/sheet-registry.ts";
import { refreshCanvas } from "./core/canvas.ts";
import { connect, listen } from "./core/connection.ts";
import { buildWorldDocuments } from "./core/documents/replication.ts";
import { manifest, packages } from "./core/environment.ts";
import { game } from "./core/game.ts";
import { installGlobals } from "./core/globals.ts";
import { Hooks } from "./core/hooks.ts";
import { loadTranslations } from "./core/i18n.ts";
import { handleNotice } from "./core/notices.ts";
import { CompendiumCollection } from "./core/packs.ts";
import { state } from "./core/state.ts";
import { escapeHTML } from "./core/utils.ts";
import { view } from "./core/view.ts";
import { renderMessage } from "./ui/chat-message.ts";
import { renderPack } from "./ui/compendium.ts";
import { createUi, mountInterface } from "./ui/index.ts";
import { notifications } from "./ui/notifications.ts";
import { scrollText } from "./ui/scrolling-text.ts";

const load = (url: string): Promise<{ default(): unknown }> => import(/* @vite-ignore */ url);
const notifyError = (message: string): unknown => notifications.error(escapeHTML(message), { console: false });

Object.assign(view, {
  sheetFor,
  renderMessage,
  renderTemplate,
  renderPack,
  scrollText,
  notifyError,
} satisfies typeof view);
installGlobals(buildApplications(), createUi());

const [welcome] = await Promise.all([connect(), loadTranslations()]);
state.world = welcome.world;
state.activeUserIds = new Set(welcome.activeUserIds);
for (const owner of packages) for (const path of owner.manifest.esmodules ?? []) await load(owner.root + path);
Hooks.callAll("init");

state.stage = "i18nInit";
Hooks.callAll("i18nInit");

state.stage = "documents";
for (const metadata of manifest.packs ?? []) {
  const pack = new CompendiumCollection(metadata, welcome.packIndexes[metadata.name] ?? []);
  game.packs.set(pack.collection, pack);
}
buildWorldDocuments();

state.stage = "setup";
Hooks.callAll("setup");
refreshCanvas();
await mountInterface();
listen(handleNotice);

state.stage = "ready";
Hooks.callAll("ready");
if (welcome.runDemo) await (await load("/testbed/demo.js")).default();
