/**
 * Two ends of one thing, such as a grapple, end together. Just before a job is written, whatever it has done to one end
 * is done to the other, so no deed has to think of it, and Undo brings both back.
 */
import type { Being } from "../documents/actor.ts";
import { beingAt } from "../platform/actors.ts";
import { isDead } from "../platform/status-effects.ts";
import type { Holder } from "../platform/tribes.ts";
import { isSame } from "../rules/changes/patch.ts";
import { type Book, enterChanges } from "../rules/ledger/book.ts";
import type { LedgerStep } from "../rules/ledger/steps.ts";
import type { Subject } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { type Bond, bondsOf, bondsWith, endingBonds } from "../rules/statuses/partners.ts";
import type { Desk } from "./desk.ts";

/** An actor as a job found it, and its book as the job leaves it. */
interface Worked {
  holder: Holder;
  stored: Subject;
  book: Book;
}

function missingFrom(others: readonly Bond[], bonds: readonly Bond[]): Bond[] {
  return bonds.filter((bond) => !others.some((other) => isSame(other, bond)));
}

/** Marks the step, in the partner's ledger, that follows from this end having gone. */
function entryFor({ status, causeId }: Bond): string {
  return `partner-${status}-${causeId}`;
}

function releasePartner(desk: Desk, { holder, book }: Worked, bond: Bond, partner: Being): void {
  const ending = book.steps.findLast(({ patch }) =>
    patch.causes.some(({ from, to }) => from?.id === bond.causeId && !to),
  );
  const { card, posted, by } = ending?.kind === "changes" ? ending : { card: "", posted: 0, by: "" };
  // With no GM online a death must still be written. The first GM to join frees whoever the dead were holding.
  if (!partner.isOwner && (!card || isLifeless(book.draft))) return;
  const theirs = desk.open(partner);
  const changes = endingBonds(bondsWith(theirs.draft, bond.status, holder.uuid));
  const step = { kind: "changes", card, entry: entryFor(bond), posted, by, at: desk.now, turn: "", changes } as const;
  if (changes.length) enterChanges(theirs, step, desk.world);
}

async function restorePartner(desk: Desk, bond: Bond, partner: Being): Promise<void> {
  const isRelease = (step: LedgerStep): boolean => step.kind === "changes" && step.entry === entryFor(bond);
  if (!partner.system.storedLedger.steps.some(isRelease)) return;
  (await import("./rewrite.ts")).dropSteps(desk, partner, isRelease);
}

export function isStranded({ partner }: Bond): boolean {
  const other = beingAt(partner);
  return !other || isDead(other);
}

export async function keepEndsTogether(desk: Desk, opened: readonly Worked[]): Promise<void> {
  for (const worked of opened) {
    const { holder, stored, book } = worked;
    const [had, has] = [bondsOf(stored), bondsOf(book.draft)];
    for (const bond of missingFrom(has, had)) {
      const partner = beingAt(bond.partner);
      if (partner && !bondsWith(book.draft, bond.status, bond.partner).length)
        releasePartner(desk, worked, bond, partner);
    }
    for (const bond of missingFrom(had, has)) {
      const partner = beingAt(bond.partner);
      if (partner) await restorePartner(desk, bond, partner);
      // An Undo has brought back a hold on somebody who has since died or been deleted.
      if (!partner || (isStranded(bond) && isLifeless(desk.open(partner).draft)))
        desk.change(holder, endingBonds([bond]));
    }
  }
}
