/** With the `hitsApply` setting a player's blow harms somebody else's actor unwatched, so the writer looks at it first. */
import { thrownOf } from "../../dice/rolls.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt } from "../../platform/actors.ts";
import { catastropheRule } from "../../platform/settings.ts";
import { USED_UP } from "../../rules/cards/card.ts";
import { isSame } from "../../rules/changes/patch.ts";
import { planCheck } from "../../rules/checks/check.ts";
import { Refusal } from "../../rules/label.ts";
import { isResistible } from "../../rules/results/resisting.ts";
import type { Subject } from "../../rules/state.ts";
import type { Packet } from "../channel.ts";
import { applyEntries } from "./enter.ts";
import { type EntryState, entryStates, isPending, withoutOwnParts } from "./entries.ts";
import { cardFor, isWritable } from "./jobs.ts";
import { answerOf, checkOf, prepareAgain, verifyCard } from "./replay.ts";
import { isAutomatic, landsAtOnce, mayRead, owns } from "./rights.ts";
import { requireFresh } from "./stale.ts";

/** What a player may type into the dialog, and only a GM can approve. */
const TYPED = ["ud", "bonus", "characteristic"];

/** The roll had no more dice, no greater bonus and no lower UD than the rules give against this very target. */
function isFairlyRolled(message: CardMessage, states: readonly Subject[]): boolean {
  const card = message.system;
  const params = Object.fromEntries(Object.entries(card.params).filter(([name]) => !TYPED.includes(name)));
  const { check: due } = prepareAgain({ ...card, params }, { byGm: false, states });
  const rolled = checkOf(message)?.check;
  if (!due || !rolled) return !due && !rolled;
  const { dice, bonus } = planCheck(rolled.modifiers);
  const answer = answerOf(message, card.targets[0]?.uuid ?? "");
  const isHardEnough = due.opposed
    ? !!answer && isSame(rolled.against, thrownOf(answer))
    : !rolled.against && rolled.baseUd + rolled.udShift >= due.baseUd + due.udShift;
  const isSameKind = !!rolled.opposed === due.opposed && rolled.catastrophe === catastropheRule();
  return isSameKind && isHardEnough && dice <= due.dice && bonus <= due.bonus;
}

async function isTrueBlow(message: CardMessage, author: User.Implementation): Promise<boolean> {
  const { actor, scaling } = message.system;
  // A GM could not undo a hit that they cannot read.
  const isSeen = game.users.some((user) => user.isGM && mayRead(message, user));
  if (scaling || !isSeen || !owns(author, beingAt(actor))) return false;
  const states = withoutOwnParts(message);
  try {
    await verifyCard(message, states);
    return isFairlyRolled(message, states);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** What is waiting, but for what hangs on a resisting check. */
export function pendingResults(message: CardMessage): EntryState[] {
  return entryStates(message).filter(
    (state) => state.entry.id !== USED_UP && !isResistible(state.entry) && isPending(state),
  );
}

async function land(message: CardMessage, results: readonly EntryState[]): Promise<void> {
  const { author } = message;
  if (!author || !results.length || !results.every(isWritable)) return;
  const harmsOthers = results.some(({ actor }) => !owns(author, actor));
  if (harmsOthers && !(landsAtOnce(message) && (await isTrueBlow(message, author)))) return;
  await requireFresh(message, results);
  await applyEntries(message, results, author);
}

/** Lands a blow whole, or leaves all of it for Apply. `asker` made the last roll: the attacker, or whoever dodged. */
export async function landHit(message: CardMessage, asker: User.Implementation): Promise<void> {
  const dodges = message.system.asks.filter(({ spec }) => !spec.resists);
  const rolledLast = dodges.length
    ? dodges.every(({ actor }) => owns(asker, beingAt(actor)) && answerOf(message, actor))
    : message.author?.id === asker.id;
  if (rolledLast) await land(message, pendingResults(message));
}

/**
 * What somebody has just failed to resist follows the rest of an automatic card. If that is waiting, or was undone,
 * so does this.
 */
export async function succumbJob({ card, actor, resists }: Packet, user: User.Implementation): Promise<void> {
  const message = cardFor(card, user);
  if (!isAutomatic(message) || pendingResults(message).length || !owns(user, beingAt(actor))) return;
  const failed = entryStates(message).filter(
    ({ entry }) => isResistible(entry) && entry.actor === actor && entry.id === resists,
  );
  await land(message, failed.filter(isPending));
}
