// The testbed's client with no screen. It is bundled, and run once for each user who joins: see client.ts.
import { ApplicationV2 } from "../client/applications/application.ts";
import { renderTemplate } from "../client/applications/handlebars.ts";
import { buildApplications } from "../client/applications/index.ts";
import { TextEditor } from "../client/applications/text-editor.ts";
import { replaceWorld } from "../client/core/documents/replication.ts";
import { installGlobals } from "../client/core/globals.ts";
import { startGame } from "../client/core/start.ts";
import { fault, strict } from "../client/core/strict.ts";
import { view } from "../client/core/view.ts";
import { messageElement } from "./message-element.ts";
import { type Notification, recordingNotifications } from "./notifications.ts";

export { replaceWorld };

const nothing = async (): Promise<void> => undefined;

export async function start(load: (url: string) => unknown, record: (shown: Notification) => void): Promise<void> {
  const notifications = recordingNotifications(record);
  Object.assign(view, {
    sheetFor: () => ({ render: nothing, close: nothing }),
    renderMessage: async ({ content }) => messageElement(content),
    renderTemplate,
    renderPack: nothing,
    scrollText: nothing,
    notifyError: (text) => record({ level: "error", text }),
  } satisfies typeof view);
  // Nobody could answer a dialog, so whatever awaited it would hang without saying why.
  ApplicationV2.prototype.render = function () {
    return fault(`${this.constructor.name} cannot open without a screen.`);
  };
  TextEditor.enrichHTML = async (content) => content ?? "";
  const ui = { notifications: strict("ui.notifications", notifications) };
  installGlobals(buildApplications(), strict("ui", ui, ["actors", "chat", "combat", "controls", "hotbar", "sidebar"]));
  await startGame(load, nothing);
}
