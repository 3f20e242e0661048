import type { CardMessage } from "../documents/chat-message.ts";
import type { Params } from "../rules/fields.ts";

/** What was chosen the last time that this actor did this deed with this item. The chat remembers, so nothing is stored. */
export function lastParamsOf(deed: string, actor: string, item = ""): Params | undefined {
  const isIt = (message: ChatMessage.Implementation): message is CardMessage =>
    message.isCard() && message.system.deed === deed && message.system.actor === actor && message.system.item === item;
  return game.messages.contents.findLast(isIt)?.system.params;
}
