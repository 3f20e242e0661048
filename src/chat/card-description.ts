/**
 * The description of the item that a card was made with. It is read from the item, whose HTML the server has cleaned,
 * and never from the card, where its author can store anything. A card whose item is gone has none.
 */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt } from "../platform/actors.ts";
import { shownDescription } from "../platform/pack-words.ts";
import { owns } from "../writer/cards/rights.ts";
import { CardNames } from "./card-names.ts";

export interface DescriptionView {
  html: string;
  /** A power's text says what it does, where a spear's is colour. */
  open: boolean;
}

export async function descriptionView(message: CardMessage): Promise<DescriptionView | undefined> {
  const { author, system: card } = message;
  const actor = beingAt(card.actor);
  const item = actor?.items.get(card.item);
  const text = item && shownDescription(item);
  if (!text) return undefined;
  // Nobody shows the table an item that is not theirs, and a hidden foe's would give it away.
  if (!item.isOwner && (!author || !owns(author, actor) || new CardNames(message).hides(card.actor))) return undefined;
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text, {
    secrets: item.isOwner,
    relativeTo: item,
  });
  // An emptied editor leaves a paragraph behind, and a text may be all secret.
  return /<img|[^\s>]\s*(<|$)/.test(html) ? { html, open: (item.type as string) === "power" } : undefined;
}
