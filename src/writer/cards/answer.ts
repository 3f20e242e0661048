/** The writer's job that adds somebody's roll to a card that asked for it: an opposed check, or a GM's request. */
import { rollLog } from "../../dice/rollers.ts";
import { CheckRoll, thrownOf } from "../../dice/rolls.ts";
import type { Being } from "../../documents/actor.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt, nameOf } from "../../platform/actors.ts";
import { situationOf } from "../../platform/gather.ts";
import { catastropheRule } from "../../platform/settings.ts";
import { type Ask, type Card, USED_UP, usedUpEntries } from "../../rules/cards/card.ts";
import { DEEDS } from "../../rules/catalogue/deeds.ts";
import { isSame } from "../../rules/changes/patch.ts";
import { planCheck } from "../../rules/checks/check.ts";
import { rollingFor } from "../../rules/dice.ts";
import { refuse } from "../../rules/label.ts";
import { isTie, UD } from "../../rules/outcome.ts";
import { resistingCheck } from "../../rules/results/resisting.ts";
import type { Packet } from "../channel.ts";
import { applyUsedUp } from "./apply.ts";
import { openAsk } from "./asks.ts";
import { cardFor } from "./jobs.ts";
import { cardDataOf, resistingAsks } from "./post.ts";
import { checkOf, copyRolls, prepareAgain } from "./replay.ts";
import { owns } from "./rights.ts";

/** A player's browser sends the whole roll. Its dice and modifiers are believed; the UD is taken from the card. */
function receive(json: unknown, ask: Ask): CheckRoll {
  try {
    const roll: unknown = Roll.fromJSON(String(json));
    if (roll instanceof CheckRoll && roll.isHonest) {
      const { answers, resists, ud = UD.usual, udOf = "" } = ask.spec;
      const { udShift } = planCheck(roll.check.modifiers);
      Object.assign(roll.check, {
        answerBy: ask.actor,
        resists,
        opposed: !!answers,
        against: undefined,
        baseUd: ud,
        udShift,
        udOf,
        catastrophe: catastropheRule(),
      });
      return roll;
    }
  } catch {
    // Whatever it was, it is refused below.
  }
  return refuse("UMBRAL.Refusal.Altered");
}

interface Settled {
  system: Partial<Card> & Pick<Card, "entries">;
  rolls: Roll[];
}

/** An answer to a GM's request has the consequences that the same check would have by itself. */
async function settleRequest(message: CardMessage, answer: CheckRoll, actor: Being, { spec }: Ask): Promise<Settled> {
  const situation = { ...situationOf(actor, []), params: { skill: spec.skill } };
  const { roll, rolls } = rollLog();
  const { entries } = cardDataOf(
    situation,
    (await DEEDS.check?.resolve?.(situation, { outcome: answer.outcome, roll: rollingFor(nameOf(actor), roll) })) ?? {},
  );
  return { system: { entries: [...message.system.entries, ...entries] }, rolls: [...message.rolls, answer, ...rolls] };
}

async function settleContest(message: CardMessage, answer: CheckRoll): Promise<Settled> {
  const { deed, situation } = prepareAgain(message.system);
  const [first, ...others] = copyRolls(message);
  const own = checkOf({ rolls: first ? [first] : [] }) ?? refuse("UMBRAL.Refusal.Altered");
  own.check.against = thrownOf(answer);
  const { roll, rolls } = rollLog();
  const tie = isTie(thrownOf(own), thrownOf(answer), own.check.catastrophe);
  const consequences = (await deed.resolve?.(situation, { outcome: own.outcome, tie, roll })) ?? {};
  return {
    system: {
      ...cardDataOf(situation, consequences, message.system.entries),
      asks: [...message.system.asks, ...resistingAsks(consequences)],
    },
    rolls: [own, ...rolls, ...others, answer],
  };
}

/** What a resisting check decides is on the card already. */
function settle(message: CardMessage, answer: CheckRoll, actor: Being, ask: Ask): Settled | Promise<Settled> {
  if (ask.spec.resists) return { system: { entries: message.system.entries }, rolls: [...message.rolls, answer] };
  return ask.spec.answers ? settleContest(message, answer) : settleRequest(message, answer, actor, ask);
}

/** A GM may ask for any check. A player's card asks only for what its deed does, or for what an item could. */
function mayAsk({ author, system }: CardMessage, { spec }: Ask): boolean {
  if (author?.isGM) return true;
  const { skill = "", characteristics: [characteristic = ""] = [], ud = UD.usual } = spec;
  if (spec.resists) return isSame(resistingCheck({ skill, characteristic, ud }), spec);
  const { deed, situation } = prepareAgain(system, { item: system.used ?? undefined });
  return !deed.gmOnly && isSame(deed.asks?.(situation), spec);
}

export async function answerJob({ card, actor, roll, resists }: Packet, user: User.Implementation): Promise<void> {
  const message = cardFor(card, user);
  const ask = openAsk(message, actor, resists);
  const roller = beingAt(ask.actor);
  if (!roller || !owns(user, roller)) refuse("UMBRAL.Refusal.NotOwner", { name: ask.name });
  if (!ask.spec.answers && !mayAsk(message, ask)) refuse("UMBRAL.Refusal.Altered");
  const received = receive(roll, ask);
  const { system, rolls } = await settle(message, received, roller, ask);
  // The card's author could have listed a cost for somebody else's roll, so it is worked out again here.
  const others = system.entries.filter((entry) => entry.id !== USED_UP || entry.actor !== ask.actor);
  const hasPaid = roller.system.storedLedger.receiptOf(message.id ?? "", USED_UP);
  if (!hasPaid)
    system.entries = [...others, ...usedUpEntries({ uuid: ask.actor, name: ask.name }, received.check.modifiers)];
  await message.update({ system, rolls: rolls.map((one) => JSON.stringify(one)) } as ChatMessage.UpdateData);
  await applyUsedUp(message, user, ask.actor);
}
