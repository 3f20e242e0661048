/** Taking a deed's card back. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { allHolders, isTribe } from "../../platform/tribes.ts";
import { refuse } from "../../rules/label.ts";
import { replayAll, requireNoLaterTime } from "../../rules/ledger/replay.ts";
import type { Desk } from "../desk.ts";
import { followRipples, replay, withoutReceipts } from "../rewrite.ts";
import { type EntryState, entryStates } from "./entries.ts";
import { isWritable, refuseRest } from "./jobs.ts";
import { requireNoLaterMoves, requireOrigin } from "./moves.ts";
import { undoRights } from "./undo-rights.ts";

/** The entries that this user's Undo would take back. Refuses if that would leave the card half undone by accident. */
export function undoableEntries(message: CardMessage, user: User.Implementation): EntryState[] {
  const states = entryStates(message);
  requireOrigin(states);
  const applied = states.filter(({ receipt }) => receipt);
  const lost = states.find(({ actor, standing }) => actor && standing === "closed");
  if (lost) refuse("UMBRAL.Refusal.TooOld", { name: lost.entry.name });
  const { allowed, rollStands } = undoRights(message, states, user);
  if (applied.length && !allowed.length) refuse(rollStands ? "UMBRAL.Refusal.RollStands" : "UMBRAL.Refusal.GmUndoes");
  return allowed.every(isWritable) ? allowed : refuseRest();
}

/** A card that drew on the stores changed everyone's rations, so it left an empty step on each member to go back to. */
function undoForTribe(desk: Desk, card: string, start: number): void {
  const holders = allHolders().filter(({ system }) => system.storedLedger.receiptOf(card));
  const books = holders.map((holder) => withoutReceipts(desk, holder, (receipt) => receipt.card === card));
  requireNoLaterTime(books);
  followRipples(desk, replayAll(books, start, desk.now, desk.world));
}

export function undoEntries(desk: Desk, card: string, states: readonly EntryState[]): void {
  const drawn = states.find(({ actor }) => isTribe(actor))?.receipt;
  requireNoLaterMoves(desk, card, states);
  if (drawn && "at" in drawn) return undoForTribe(desk, card, drawn.at);
  for (const holder of new Set(states.flatMap(({ actor }) => actor ?? []))) {
    const ids = states.filter(({ actor }) => actor === holder).map(({ entry }) => entry.id);
    replay(
      desk,
      withoutReceipts(desk, holder, (one) => one.card === card && "entry" in one && ids.includes(one.entry)),
    );
  }
}
