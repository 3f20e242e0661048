/** What each button on a card does, by its `data-action`. */
import { askCorrection } from "../dialogs/correction-dialog.ts";
import { takeOffer } from "../dialogs/take-offer.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { answerOf } from "../writer/cards/replay.ts";
import { WELCOME_ACTIONS } from "./welcome.ts";

type CardAction = (message: CardMessage, button: HTMLElement, event: MouseEvent) => Promise<unknown>;

function toggleScaling(scaling: "half" | "double"): CardAction {
  return (message) => message.mend({ amount: message.system.scaling === scaling ? "" : scaling });
}

export const CARD_ACTIONS: Record<string, CardAction> = {
  apply: (message) => message.applyChanges(),
  undo: (message) => message.undoChanges(),
  ...WELCOME_ACTIONS,
  async answerAll(message) {
    for (const { actor } of message.system.asks)
      if (!answerOf(message, actor)) await message.answer({ uuid: actor }, { dialog: false, force: true });
  },
  answer: (message, { dataset }, { shiftKey }) => message.answer({ uuid: dataset.actor ?? "" }, { dialog: !shiftKey }),
  offer: (_message, button, event) => takeOffer(button, event),
  spendTime: (message) => message.spendTime(),
  half: toggleScaling("half"),
  double: toggleScaling("double"),
  reveal: (message) => message.reveal(),
  async mend(message) {
    const correction = await askCorrection(message);
    if (correction) await message.mend(correction);
  },
};
