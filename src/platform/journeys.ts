/** Which journeys can still go on. */
import type { CardMessage } from "../documents/chat-message.ts";
import { actorAt } from "./actors.ts";
import { isTribe, livingMembersOf } from "./tribes.ts";

/** A party's actor is used again by the next to leave, so having members does not show that it never came home. */
export function isJourneyOver(message: CardMessage): boolean {
  const { journey } = message.system.span;
  if (!journey) return false;
  const tribe = actorAt(journey.tribe);
  if (!isTribe(tribe) || !livingMembersOf(tribe).length) return true;
  const messages = game.messages.contents;
  return messages
    .slice(messages.findIndex(({ id }) => id === message.id) + 1)
    .some(
      (later) =>
        later.isCard() &&
        later.system.deed === "rejoin" &&
        later.system.actor === tribe.uuid &&
        !!tribe.system.storedLedger.receiptOf(later.id ?? ""),
    );
}
