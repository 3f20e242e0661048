/** Taking back a card of passing time: for everyone, with the stores, and with the date. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { allHolders, holderAt, allTribes } from "../../platform/tribes.ts";
import type { Milestone } from "../../rules/chronicle.ts";
import { refuse } from "../../rules/label.ts";
import { enterShift, isBeingBook } from "../../rules/ledger/book.ts";
import { bridgeTime, replayAll, replayAlone, requireNoLaterTime, rewoundThrough } from "../../rules/ledger/replay.ts";
import { endOfTime } from "../../rules/ledger/steps.ts";
import type { Desk } from "../desk.ts";
import { followRipples, withoutReceipts } from "../rewrite.ts";
import { hasDates } from "./dates.ts";

function timeCard(id: string): CardMessage | undefined {
  const message = game.messages.get(id);
  // A player can write anything on a card of their own, so only a GM's is believed.
  return message?.isCard() && message.system.kind === "time" && message.author?.isGM ? message : undefined;
}

/** The requests whose time this was can be spent again. */
function reopen(desk: Desk, card: string): void {
  const summary = timeCard(card)?.system.summary;
  if (!summary) return;
  const amend = (id: string, system: object): unknown => desk.closing.push({ kind: "amend", id, update: { system } });
  amend(card, { summary: { undone: true } });
  if (summary.askedBy) amend(summary.askedBy, { spent: false });
  for (const { card: id, seconds } of summary.joined ?? []) amend(id, { spent: false, span: { seconds } });
}

/**
 * The span becomes a mere change of date, later steps are done again on the dates that they had, and then the date goes
 * back by as much. The card itself may have been deleted from the chat.
 */
export function undoTime(desk: Desk, card: string): void {
  const everyone = allHolders();
  const holders = everyone.filter(({ system }) => system.storedLedger.receiptOf(card));
  const receipt = holders[0]?.system.storedLedger.receiptOf(card);
  const { entries = [], summary } = timeCard(card)?.system ?? {};
  const lost = entries.find(
    ({ actor }) => holderAt(actor)?.system.storedLedger.receiptOf(card) === undefined && holderAt(actor),
  );
  if (summary?.undone) return;
  if (lost) refuse("UMBRAL.Refusal.TooOld", { name: lost.name });
  const step = receipt && "stretches" in receipt ? receipt : undefined;
  const seconds = step ? endOfTime(step) - step.at : (summary?.seconds ?? 0);

  const books = holders.map((holder) => withoutReceipts(desk, holder, (one) => one.card === card));
  // A child cannot stay born in months that are no longer lived.
  requireNoLaterTime(books, (later) => later.kind === "changes" && later.changes.some(({ kind }) => kind === "bear"));
  for (const holder of everyone.filter((one) => !holders.includes(one) && hasDates(one, desk.now - seconds))) {
    const book = desk.open(holder);
    const past =
      step && isBeingBook(book) && !book.draft.driven && rewoundThrough(book, step.at, step.at + seconds, desk.world);
    if (past) books.push(past);
    else enterShift(book, { kind: "shift", at: desk.now, seconds: -seconds, undoing: true });
    desk.keep(holder);
  }
  bridgeTime(books, step?.at ?? 0, seconds, desk.now);

  const ripples = step
    ? replayAll(books, step.at, desk.now - seconds, desk.world)
    : books.flatMap((past) => replayAlone(past, desk.world));
  // What came after the span now came that much sooner.
  const sooner = (one: Milestone): Milestone => (step && one.at > step.at ? { ...one, at: one.at - seconds } : one);
  for (const tribe of allTribes()) desk.chronicles.edit(tribe, (milestones) => milestones.map(sooner));
  desk.now -= seconds;
  followRipples(desk, ripples);
  reopen(desk, card);
}
