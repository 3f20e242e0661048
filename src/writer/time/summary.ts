/** The card that tells what a span of time did. */
import type { Card, TimeSummary } from "../../rules/cards/card.ts";
import { offersFor } from "../../rules/combat/turns.ts";
import type { Note, Offer } from "../../rules/deeds/deed.ts";
import { label, type Label, term } from "../../rules/label.ts";
import { isBeingBook } from "../../rules/ledger/book.ts";
import type { Lived } from "../../rules/ledger/living.ts";
import { endOfTime } from "../../rules/ledger/steps.ts";
import type { ActorState } from "../../rules/state.ts";
import { statusesWith } from "../../rules/statuses/active.ts";
import type { StatusId } from "../../rules/statuses/table.ts";
import { abridge } from "../../rules/time/log.ts";
import { HOUR, STORES } from "../../rules/vocabulary.ts";
import { timeCardOf } from "./post.ts";

/** A ticking calendar brings back a point of Effort every so often, and the chat need not hear of each. */
export function isNews({ step, log }: Lived): boolean {
  const moved = (paths: RegExp): boolean => step.patch.fields.some(({ path }) => paths.test(path));
  return (
    log.length > 0 || moved(/^(age|sleep\.debt|stores\.)/) || (endOfTime(step) - step.at >= HOUR && moved(/\.value$/))
  );
}

function storeNotes({ book: { draft }, step }: Lived): Note[] {
  const { name: lead, uuid: secretOf } = draft;
  return STORES.flatMap((store) =>
    step.patch.fields
      .filter(({ path }) => path === `stores.${store}`)
      .flatMap(({ from, to }) => [
        label("UMBRAL.Change.Moves", { what: term("Field", store), from: Number(from), to: Number(to) }),
        ...(Number(to) < 1 ? [term("RunOut", store)] : []),
      ])
      .map((text) => ({ lead, text, secretOf })),
  );
}

/** What the span leaves for the table to play: a death to confirm, or a birth. */
function offersAfter(draft: ActorState, { patch }: Lived["step"]): Offer[] {
  const { name } = draft;
  const deaths = statusesWith(draft, "lifeless")
    .flatMap((status) => offersFor(draft, status))
    .map((offer) => ({ ...offer, label: label("UMBRAL.Time.ConfirmDeath", { name }) }));
  const due = patch.causes
    .filter(({ from, to }) => to?.overdue && !from?.overdue)
    .flatMap(({ status }) => offersFor(draft, status))
    .map((offer) => ({ ...offer, label: label("UMBRAL.Format.Pair", { name, details: term("Deed", offer.deed) }) }));
  return [...deaths, ...due];
}

export function summaryCard(
  lived: readonly Lived[],
  unresolved: (draft: ActorState) => StatusId[],
  { title, end, ...summary }: Omit<TimeSummary, "chronicles"> & { title: Label; end: number },
): Partial<Card> {
  const beings = lived.flatMap(({ book, log, step }) => (isBeingBook(book) ? [{ draft: book.draft, log, step }] : []));
  const chronicles = beings
    .map(({ draft, log }) => ({ actor: draft.uuid, happenings: abridge(log), unresolved: unresolved(draft) }))
    .filter(({ happenings, unresolved }) => happenings.length || unresolved.length);
  return {
    ...timeCardOf(title),
    time: end,
    params: { seconds: summary.seconds, askedBy: summary.askedBy },
    summary: { ...summary, chronicles, undone: false },
    entries: beings.map(({ draft }) => ({ id: "result", actor: draft.uuid, name: draft.name, changes: [] })),
    notes: lived.flatMap(storeNotes),
    offers: beings.flatMap(({ draft, step }) => offersAfter(draft, step)),
  };
}
