/** A GM's corrections to a card. One that was applied is undone, corrected and applied again. */
import { rollLog } from "../../dice/rollers.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt, nameOf } from "../../platform/actors.ts";
import { type Scaling, USED_UP } from "../../rules/cards/card.ts";
import { AMOUNT_FIELD } from "../../rules/deeds/harm.ts";
import { UD_FIELD } from "../../rules/deeds/prepare.ts";
import { readField } from "../../rules/fields.ts";
import { Refusal, refuse } from "../../rules/label.ts";
import { defineJob } from "../queue.ts";
import { applyCard } from "./apply.ts";
import { cardFor } from "./jobs.ts";
import { cardDataOf } from "./post.ts";
import { checkOf, copyRolls, prepareAgain } from "./replay.ts";
import { entryStates } from "./rights.ts";
import { undoCard } from "./undo.ts";

export type Correction = {
  /** The UUID of another target. */
  target?: string;
  /** The UD before modifiers. */
  ud?: number;
  /** "half", "double", an amount, or "" for what was rolled. */
  amount?: Scaling | number;
};

function scalingOf(amount: unknown): Scaling {
  return amount === "" || amount === "half" || amount === "double"
    ? amount
    : `${readField(AMOUNT_FIELD, amount) as number}`;
}

function corrected(message: CardMessage, { target, ud }: Correction): ReturnType<typeof prepareAgain> {
  const card = { ...message.system, params: { ...message.system.params } };
  if (ud !== undefined) card.params.ud = readField(UD_FIELD, ud);
  if (target !== undefined) {
    const other = beingAt(target) ?? refuse("UMBRAL.Refusal.NotTarget");
    card.targets = [{ uuid: other.uuid, name: nameOf(other) }];
  }
  const prepared = prepareAgain(card);
  const [error] = Object.values(prepared.errors);
  if (error) throw new Refusal(error);
  return prepared;
}

/** The check's dice stand. Its UD and its consequences are worked out again. */
async function redo(message: CardMessage, correction: Correction): Promise<{ system: object; rolls: string[] }> {
  const { deed, situation, check } = corrected(message, correction);
  const earlier = copyRolls(message);
  const checkRoll = checkOf({ rolls: earlier });
  if (checkRoll && check) Object.assign(checkRoll.check, { baseUd: check.baseUd, udOf: check.udOf ?? "" });
  const { roll, rolls } = rollLog(earlier);
  const consequences = (await deed.resolve?.(situation, { outcome: checkRoll?.outcome, roll })) ?? {};
  const all = checkRoll ? [checkRoll, ...rolls] : rolls;
  return {
    system: cardDataOf(situation, consequences, message.system.entries),
    rolls: all.map((one) => JSON.stringify(one)),
  };
}

export const requestCorrection = defineJob<Correction & { card: string }>(
  "correct",
  async ({ card, ...given }, user) => {
    if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
    const message = cardFor(card, user);
    const correction: Correction = given;
    const scaling = correction.amount === undefined ? message.system.scaling : scalingOf(correction.amount);
    const needsRedo = correction.target !== undefined || correction.ud !== undefined;
    // Anything that will be refused is refused before the card is undone.
    if (needsRedo && message.system.asks.length) refuse("UMBRAL.Refusal.Contested");
    if (needsRedo) corrected(message, correction);
    const states = entryStates(message);
    const tooOld = states.find(({ actor, standing }) => actor && standing === "closed");
    if (tooOld) refuse("UMBRAL.Refusal.TooOld", { name: tooOld.entry.name });

    const wasApplied = states.some(({ receipt, entry }) => receipt && entry.id !== USED_UP);
    await undoCard(message, user, { keepUsedUp: true });
    const redone = needsRedo ? await redo(message, correction) : { system: {} };
    await message.update({ ...redone, system: { ...redone.system, scaling } } as ChatMessage.UpdateData);
    if (wasApplied) await applyCard(message, user);
  },
);
