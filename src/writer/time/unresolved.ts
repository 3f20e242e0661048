/** Poison, flames and lack of air act turn by turn. Passing time leaves them alone, and tells the GMs so, once. */
import { clockState } from "../../platform/present.ts";
import type { Card } from "../../rules/cards/card.ts";
import { label, term } from "../../rules/label.ts";
import { type Book, isBeingBook } from "../../rules/ledger/book.ts";
import type { ActorState } from "../../rules/state.ts";
import { causesOf } from "../../rules/statuses/active.ts";
import type { StatusId } from "../../rules/statuses/table.ts";
import { unresolvedIn } from "../../rules/time/passage.ts";
import { MINUTE } from "../../rules/vocabulary.ts";
import { timeCardOf } from "./post.ts";

interface Unresolved {
  draft: ActorState;
  status: StatusId;
  key: string;
  /** When it has gone a minute with no turn. */
  due: number;
}

export function unresolvedAmong(books: readonly Book[], evenInFights: boolean): Unresolved[] {
  return books.filter(isBeingBook).flatMap(({ draft }) =>
    (draft.fighting && !evenInFights ? [] : unresolvedIn(draft)).flatMap((status) =>
      causesOf(draft, status)
        .slice(0, 1)
        .map(({ id, since }) => ({ draft, status, key: `${draft.uuid} ${status} ${id}`, due: since + MINUTE })),
    ),
  );
}

export function unnoticed(all: readonly Unresolved[]): Unresolved[] {
  const noticed = new Set(clockState().noticed);
  return all.filter(({ key }) => !noticed.has(key));
}

export function noticeCard(told: readonly Unresolved[], time: number): Partial<Card> {
  const notes = told.map(({ draft, status }) => ({
    lead: draft.name,
    text: label("UMBRAL.Time.Unresolved", { status: term("Status", status, draft.stats.sex) }),
  }));
  return { ...timeCardOf(label("UMBRAL.Deed.time")), time, notes };
}
