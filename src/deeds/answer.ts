/** Rolling for a card that asks. The dice fall on the roller's client, and the writer adds them to the card. */
import { rollCheck } from "../dice/rollers.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt } from "../platform/actors.ts";
import { diceHaveLanded } from "../platform/dice-so-nice.ts";
import { announce, isAllowed } from "../platform/hooks.ts";
import { answering } from "../rules/deeds/check.ts";
import { refuse } from "../rules/label.ts";
import { openAsk } from "../writer/cards/asks.ts";
import { requestAnswer, requestSuccumb } from "../writer/later-jobs.ts";
import { approve, type Confirm, type DeedOptions, intentFor } from "./intent.ts";
import { applyIfAutomatic } from "./perform.ts";

/** Rolls what a card asks of an actor. Resolves to false if the dialog is cancelled. */
export async function answer(
  message: CardMessage,
  uuid: string,
  options: DeedOptions,
  confirm: Confirm,
): Promise<boolean> {
  const ask = openAsk(message, uuid);
  const actor = beingAt(uuid) ?? refuse("UMBRAL.Refusal.Gone", { name: ask.name });
  const { resists = "" } = ask.spec;
  if (!game.users.activeGM && !message.isAuthor) refuse("UMBRAL.Refusal.NeedsGm");
  const intent = intentFor(answering(ask.spec), actor, options);
  if (options.dialog !== false && !(await confirm(intent))) return false;
  // The dialog may have been open for a while.
  openAsk(message, uuid, resists);
  if (!isAllowed("preRoll", actor, "answer", intent.input, [])) return false;
  const { check: planned, situation } = approve(intent);
  const roll = planned && (await rollCheck(planned, situation.options.catastrophe));
  const answered = { card: message.id ?? "", actor: uuid, resists };
  await requestAnswer({ ...answered, roll: JSON.stringify(roll) });
  announce("roll", actor, "answer", message);
  if (resists) {
    await diceHaveLanded(message);
    await requestSuccumb(answered);
  } else await applyIfAutomatic(message);
  return true;
}
