import type { Data } from "../../common/objects.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Document } from "./documents/document.ts";
import type { CompendiumCollection } from "./packs.ts";

export interface DocumentApp {
  render(options?: Data | boolean, legacyOptions?: Data): unknown;
  close(options?: Data): unknown;
}

interface View {
  sheetFor(document: Document): DocumentApp | null;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  renderTemplate(path: string, context: Data): Promise<string>;
  renderPack(pack: CompendiumCollection, options: Data): unknown;
  scrollText(origin: { x: number; y: number }, content: string, style?: Data): Promise<void>;
  notifyError(message: string): unknown;
}

/** What the data layer asks of the interface. It is filled in at start-up, so imports run one way only. */
export const view = {} as View;
