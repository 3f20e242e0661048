import { renderTemplate } from "./applications/handlebars.ts";
import { buildApplications } from "./applications/index.ts";
import { sheetFor } from "./applications/sheet-registry.ts";
import { installGlobals } from "./core/globals.ts";
import { startGame } from "./core/start.ts";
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

const welcome = await startGame(load, mountInterface);
if (welcome.runDemo) await (await load("/testbed/demo.js")).default();
