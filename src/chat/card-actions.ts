/** What each button on a card does, by its `data-action`. */
import { askCorrection } from "../dialogs/correction-dialog.ts";
import { ask } from "../dialogs/fields-dialog.ts";
import { takeOffer } from "../dialogs/take-offer.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { explaining, t } from "../platform/i18n.ts";
import { Refusal } from "../rules/label.ts";
import { answerOf } from "../writer/cards/replay.ts";
import { IN_THE_WAY } from "../writer/in-the-way.ts";
import { requestUndo } from "../writer/undo.ts";
import { WELCOME_ACTIONS } from "./welcome.ts";

type CardAction = (message: CardMessage, button: HTMLElement, event: MouseEvent) => Promise<unknown>;

function toggleScaling(scaling: "half" | "double"): CardAction {
  return (message) => message.mend({ amount: message.system.scaling === scaling ? "" : scaling });
}

async function undoOrAsk(message: CardMessage): Promise<void> {
  const card = message.id ?? "";
  try {
    await requestUndo({ card, later: false });
  } catch (error) {
    if (!(error instanceof Refusal) || typeof error.reason === "string" || error.reason.key !== IN_THE_WAY) throw error;
    const question = { title: t("UMBRAL.Card.Undo"), fields: [], confirm: t("UMBRAL.Undo.All") };
    if (await ask({ ...question, preview: () => [{ text: error.reason }] })) await requestUndo({ card, later: true });
  }
}

export const CARD_ACTIONS: Record<string, CardAction> = {
  apply: (message) => message.applyChanges(),
  undo: (message) => explaining(() => undoOrAsk(message)),
  liveJump: (message) => message.answerJump({ live: true }),
  setDate: (message) => message.answerJump({ live: false }),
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
