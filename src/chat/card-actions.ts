/** What each button on a card does, by its `data-action`. */
import { askCorrection } from "../dialogs/correction-dialog.ts";
import { ask, type Question } from "../dialogs/fields-dialog.ts";
import { takeOffer } from "../dialogs/take-offer.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { explaining, t } from "../platform/i18n.ts";
import { Refusal } from "../rules/label.ts";
import { closureOf } from "../writer/cards/asks.ts";
import { STALE } from "../writer/cards/stale.ts";
import { EDITED } from "../writer/children.ts";
import { IN_THE_WAY } from "../writer/in-the-way.ts";
import { requestApply, requestUndo } from "../writer/later-jobs.ts";
import { WELCOME_ACTIONS } from "./welcome-actions.ts";

type CardAction = (message: CardMessage, button: HTMLElement, event: MouseEvent) => Promise<unknown>;

function toggleScaling(scaling: "half" | "double"): CardAction {
  return (message) => message.mend({ amount: message.system.scaling === scaling ? "" : scaling });
}

/** Makes a request. If it is refused under this key, says why and asks whether to insist. */
async function askToInsist(
  request: (insisting: boolean) => Promise<void>,
  key: string,
  words: Pick<Question, "title" | "confirm">,
): Promise<void> {
  try {
    await request(false);
  } catch (error) {
    if (!(error instanceof Refusal) || typeof error.reason === "string" || error.reason.key !== key) throw error;
    if (await ask({ ...words, fields: [], preview: () => [{ text: error.reason }] })) await request(true);
  }
}

function undoOrAsk({ id }: CardMessage): Promise<void> {
  const words = { title: t("UMBRAL.Card.Undo"), confirm: t("UMBRAL.Undo.All") };
  const undo = (later: boolean): Promise<void> =>
    askToInsist((edited) => requestUndo({ card: id ?? "", later, edited }), EDITED, {
      ...words,
      confirm: t("UMBRAL.Family.TakeBack"),
    });
  return askToInsist(undo, IN_THE_WAY, words);
}

function applyOrAsk({ id }: CardMessage): Promise<void> {
  const words = { title: t("UMBRAL.Card.Apply"), confirm: t("UMBRAL.Stale.Anyway") };
  return askToInsist((force) => requestApply({ card: id ?? "", quietly: false, force }), STALE, words);
}

export const CARD_ACTIONS: Record<string, CardAction> = {
  apply: (message) => (game.user.isGM ? explaining(() => applyOrAsk(message)) : message.applyChanges()),
  undo: (message) => explaining(() => undoOrAsk(message)),
  liveJump: (message) => message.answerJump({ live: true }),
  setDate: (message) => message.answerJump({ live: false }),
  ...WELCOME_ACTIONS,
  async answerAll(message) {
    for (const asked of message.system.asks)
      if (!closureOf(message, asked)) await message.answer({ uuid: asked.actor }, { dialog: false, force: true });
  },
  answer: (message, { dataset }, { shiftKey }) => message.answer({ uuid: dataset.actor ?? "" }, { dialog: !shiftKey }),
  offer: (message, button, event) => takeOffer(button, event, message),
  spendTime: (message) => message.spendTime(),
  half: toggleScaling("half"),
  double: toggleScaling("double"),
  reveal: (message) => message.reveal(),
  async mend(message) {
    const correction = await askCorrection(message);
    if (correction) await message.mend(correction);
  },
};
