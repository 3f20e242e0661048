import type { CardMessage } from "../documents/chat-message.ts";
import { onDemand } from "../platform/on-demand.ts";
import { templatePath } from "../platform/system.ts";
import type { CardKind } from "../rules/cards/card.ts";
import { loadPartials } from "../views/templates.ts";
import { mayRead } from "../writer/cards/rights.ts";
import { descriptionView } from "./card-description.ts";
import { deedView } from "./deed-view.ts";
import { jumpView } from "./jump-view.ts";
import { welcomeView } from "./welcome.ts";

const VIEWS: Record<CardKind, (message: CardMessage) => object | Promise<object>> = {
  deed: deedView,
  time: onDemand(() => import("./time-view.ts"), "timeView"),
  jump: jumpView,
  welcome: welcomeView,
};

const meetingViews = onDemand(() => import("./meeting-view.ts"), "meetingViews");

/**
 * All that a card may have to ask the server for: a compendium's result, or whatever a text links to or embeds. `ready`
 * waits for the chat log, and an answer may wait for `ready`, so until then a card is drawn without these.
 */
async function proseViews(message: CardMessage): Promise<object> {
  return {
    description: await descriptionView(message),
    meetings: message.system.params.meetingTable && (await meetingViews(message)),
  };
}

export function mayHaveProse({ system }: CardMessage): boolean {
  return !!(system.item || system.params.meetingTable);
}

/** A card is drawn anew for each viewer, in their language and with their rights. */
export async function cardHtml(message: CardMessage): Promise<string> {
  const { renderTemplate } = foundry.applications.handlebars;
  const { kind } = message.system;
  await loadPartials();
  if (!message.isContentVisible || !mayRead(message, game.user))
    return renderTemplate(templatePath("cards/blank"), { hidden: true });
  try {
    const prose = game.ready ? await proseViews(message) : {};
    return await renderTemplate(templatePath(`cards/${kind}`), { ...(await VIEWS[kind](message)), ...prose });
  } catch (error) {
    // Its author can store anything in a card, and one bad card must not take the chat log down.
    console.warn(error);
    return renderTemplate(templatePath("cards/blank"), {});
  }
}
