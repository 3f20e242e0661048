import type { CardMessage } from "../documents/chat-message.ts";
import type { CardKind } from "../rules/cards/card.ts";
import { cardFor } from "./cards/jobs.ts";
import { undoCard } from "./cards/undo.ts";
import { defineJob } from "./queue.ts";
import { undoTime } from "./time/undo.ts";

const UNDO: Record<CardKind, (message: CardMessage, user: User.Implementation) => Promise<void>> = {
  deed: undoCard,
  time: undoTime,
  welcome: () => Promise.resolve(),
};

export const requestUndo = defineJob<{ card: string }>("undo", ({ card }, user) => {
  const message = cardFor(card, user);
  return UNDO[message.system.kind](message, user);
});
