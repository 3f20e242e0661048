/** A card can wait for rolls by other actors. Each is rolled on its owner's client, and the writer adds it to the card. */
import { DeedDialog } from "../apps/deed-dialog.ts";
import { rollCheck, rollLog } from "../dice/rollers.ts";
import { CheckRoll, thrownOf } from "../dice/rolls.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt } from "../platform/actors.ts";
import { defineJob } from "../platform/writer.ts";
import type { Ask } from "../rules/card.ts";
import { answering } from "../rules/deeds/check.ts";
import { refuse } from "../rules/label.ts";
import { isTie } from "../rules/outcome.ts";
import { cardFor } from "./apply.ts";
import { approve, type DeedOptions, intentFor } from "./intent.ts";
import { applyIfAutomatic } from "./perform.ts";
import { recordOf } from "./post.ts";
import { answerOf, checkOf, copyRolls, prepareAgain } from "./replay.ts";
import { owns } from "./rights.ts";

function openAsk(message: CardMessage, actor: unknown): Ask {
  const ask = message.system.asks.find((one) => one.actor === actor) ?? refuse("UMBRAL.Refusal.NotAsked");
  return answerOf(message, ask.actor) ? refuse("UMBRAL.Refusal.Answered", { name: ask.name }) : ask;
}

/** Only the dice and the modifiers are the sender's to tell. */
function receive(json: unknown, ask: Ask): CheckRoll {
  try {
    const roll: unknown = Roll.fromJSON(String(json));
    if (roll instanceof CheckRoll && roll.isHonest) {
      Object.assign(roll.check, { answerBy: ask.actor, opposed: !!ask.spec.answers, against: undefined });
      return roll;
    }
  } catch {
    // Whatever it was, it is refused below.
  }
  return refuse("UMBRAL.Refusal.Altered");
}

async function settleContest(message: CardMessage, answer: CheckRoll): Promise<{ system: object; rolls: Roll[] }> {
  const { deed, situation } = prepareAgain(message.system);
  const [first, ...others] = copyRolls(message);
  const own = checkOf({ rolls: first ? [first] : [] }) ?? refuse("UMBRAL.Refusal.Altered");
  own.check.against = thrownOf(answer);
  const { roll, rolls } = rollLog();
  const tie = isTie(thrownOf(own), thrownOf(answer), own.check.catastrophe);
  const consequences = (await deed.resolve?.(situation, { outcome: own.outcome, tie, roll })) ?? {};
  return { system: recordOf(situation, consequences), rolls: [own, ...rolls, ...others, answer] };
}

const requestAnswer = defineJob<{ card: string; actor: string; roll: string }>(
  "answer",
  async ({ card, actor, roll }, user) => {
    const message = cardFor(card, user);
    const ask = openAsk(message, actor);
    if (!owns(user, beingAt(ask.actor))) refuse("UMBRAL.Refusal.NotOwner", { name: ask.name });
    const { system, rolls } = await settleContest(message, receive(roll, ask));
    await message.update({ system, rolls: rolls.map((one) => JSON.stringify(one)) } as ChatMessage.UpdateData);
  },
);

/** Rolls what a card asks of an actor. Resolves to false if the dialog is cancelled. */
export async function answer(message: CardMessage, uuid: string, options: DeedOptions): Promise<boolean> {
  const ask = openAsk(message, uuid);
  const actor = beingAt(uuid) ?? refuse("UMBRAL.Refusal.Gone", { name: ask.name });
  if (!game.users.activeGM && !message.isAuthor) refuse("UMBRAL.Refusal.NeedsGm");
  const intent = intentFor(answering(ask.spec), actor, options);
  if (options.dialog !== false && !(await DeedDialog.confirm(intent))) return false;
  const { check, situation } = approve(intent);
  const roll = check && (await rollCheck(check, situation.options.catastrophe));
  await requestAnswer({ card: message.id ?? "", actor: uuid, roll: JSON.stringify(roll) });
  await applyIfAutomatic(message);
  return true;
}
