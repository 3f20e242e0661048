/** With the chat closed a card shows for a few seconds at most, so whoever must roll is also told. */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt } from "../platform/actors.ts";
import { listOf, notify } from "../platform/i18n.ts";
import { label } from "../rules/label.ts";
import { mayRead, owns } from "../writer/cards/rights.ts";
import { CardNames } from "./card-names.ts";

function fallsToUser(actor: string): boolean {
  const roller = beingAt(actor);
  if (!game.user.isGM) return owns(game.user, roller);
  return !!roller && !game.users.some((user) => user.active && !user.isGM && owns(user, roller));
}

export function callToRoll(message: CardMessage): void {
  const { asks, heading } = message.system;
  if (!asks.length || message.author?.isSelf || !message.isContentVisible || !mayRead(message, game.user)) return;
  const names = new CardNames(message);
  // Only a GM may request a roll. Anybody's deed may be opposed.
  const mine = asks.filter(({ actor, spec }) => (spec.answers || message.author?.isGM) && fallsToUser(actor));
  if (!mine.length) return;
  const who = listOf(mine.map(({ actor, name }) => names.of(actor, name)));
  notify("info", label("UMBRAL.Card.Called", { names: who, title: names.within(heading.text) }));
}
