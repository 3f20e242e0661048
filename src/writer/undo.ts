/**
 * The writer's job for Undo. Afterwards the world is as if the card had never been applied, and every later card had been
 * applied as rolled. Where that cannot be known, nothing changes unless the later cards in the way are undone too.
 */
import type { CardMessage } from "../documents/chat-message.ts";
import { announce } from "../platform/hooks.ts";
import type { Holder } from "../platform/tribes.ts";
import type { Patch } from "../rules/changes/patch.ts";
import { refuse } from "../rules/label.ts";
import { InTheWay } from "../rules/ledger/replay.ts";
import { copyOf } from "../rules/state.ts";
import { type EntryState, entryStates } from "./cards/entries.ts";
import { cardFor } from "./cards/jobs.ts";
import { undoableEntries, undoEntries } from "./cards/undo.ts";
import type { Packet } from "./channel.ts";
import { takeBackChildren } from "./children.ts";
import { Desk } from "./desk.ts";
import { inTheWay } from "./in-the-way.ts";
import { acceptDate } from "./time/dates.ts";
import { undoTime } from "./time/undo.ts";

type Undone = [holder: Holder, patch: Patch, message: CardMessage];

function timeReceipts(message: CardMessage): EntryState[] {
  return entryStates(message).filter(({ receipt }) => receipt);
}

/** A card that is in the way may have been deleted from the chat. Only one of time can be in the way of a new card. */
function undoOne(desk: Desk, card: string, user: User.Implementation): Undone[] {
  const message = game.messages.get(card);
  const known = message?.isCard() ? message : undefined;
  const isDeed = known?.system.kind === "deed";
  if (!isDeed && !user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const states = !known ? [] : isDeed ? undoableEntries(known, user) : timeReceipts(known);
  if (isDeed) undoEntries(desk, card, states);
  else undoTime(desk, card);
  return states.flatMap(({ actor, receipt }) => (known && actor && receipt ? [[actor, receipt.patch, known]] : []));
}

/** Tries the undoing on a new desk each time that another card turns out to be in the way. */
function planUndo(
  card: string,
  user: User.Implementation,
  later: boolean,
): { desk: Desk; from: number; undone: Undone[] } {
  for (let order = [card], tries = 0; ; tries++) {
    const desk = new Desk();
    const [from, undone]: [number, Undone[]] = [desk.now, []];
    let index = 0;
    try {
      for (; index < order.length; index++) undone.push(...undoOne(desk, order[index] ?? "", user));
    } catch (error) {
      if (!(error instanceof InTheWay)) throw error;
      // A card that was to be undone afterwards goes first instead. Only a forged ledger could make that go round.
      const done = order.slice(0, index);
      const first = error.cards.filter((one) => one !== card && one !== order[index] && !done.includes(one));
      if (!user.isGM || !first.length || tries > order.length ** 2) throw inTheWay(error.cards, false);
      order = [...new Set([...done, ...first, ...order.slice(index)])];
      continue;
    }
    if (order.length > 1 && !later) throw inTheWay(order.slice(0, -1), true);
    return { desk, from, undone };
  }
}

export async function undoJob({ card, later, edited }: Packet, user: User.Implementation): Promise<void> {
  const message = cardFor(card, user);
  const { kind } = message.system;
  if (kind !== "deed" && (kind !== "time" || !message.author?.isGM)) refuse("UMBRAL.Refusal.NothingToUndo");
  // A refusal must change nothing, so the date is accepted only once the undoing is known to be possible.
  const makePlan = (): ReturnType<typeof planUndo> => {
    const plan = planUndo(message.id ?? "", user, !!later);
    takeBackChildren(plan.desk, user, edited === true);
    return plan;
  };
  let plan = makePlan();
  if (plan.desk.now !== plan.from && (await acceptDate())) plan = makePlan();
  const { desk, undone } = plan;
  const seconds = desk.now - plan.from;
  if (seconds) desk.closing.unshift({ kind: "clock", from: game.time.worldTime, seconds });
  await desk.commit();
  for (const [holder, patch, of] of undone) announce("undo", holder, copyOf(patch), of);
}
