/** The card that tells what a span of time did. */
import { beingAt } from "../../platform/actors.ts";
import { tribeOf } from "../../platform/tribes.ts";
import type { Card, TimeSummary } from "../../rules/cards/card.ts";
import { isSame } from "../../rules/changes/patch.ts";
import { offersFor } from "../../rules/combat/turns.ts";
import type { Note, Offer } from "../../rules/deeds/deed.ts";
import { label, type Label, term } from "../../rules/label.ts";
import { isBeingBook } from "../../rules/ledger/book.ts";
import type { Lived } from "../../rules/ledger/living.ts";
import { endOfTime } from "../../rules/ledger/steps.ts";
import type { ActorState } from "../../rules/state.ts";
import { statusesWith } from "../../rules/statuses/active.ts";
import type { StatusId } from "../../rules/statuses/table.ts";
import { abridge, type Happening } from "../../rules/time/log.ts";
import type { Span } from "../../rules/time/span.ts";
import { DAY, HOUR, STORES } from "../../rules/vocabulary.ts";
import { type Story, storyOf } from "../../rules/year/story.ts";
import { livesIn } from "./lives.ts";
import { timeCardOf } from "./post.ts";

/** On a land everybody rolls every day, so a card keeps about this many rolls in all, and the latest of them. */
const MOST_DAILY_ROLLS = 120;
const FEWEST_EACH = 4;

function livesOnLand({ book: { draft } }: Lived): boolean {
  const being = beingAt(draft.uuid);
  return draft.type === "tribe" ? !!draft.stats.land : !!being && !!tribeOf(being)?.system.land;
}

/**
 * A ticking calendar brings back a point of Effort every so often, and the chat need not hear of each. On a land,
 * where the cold keeps everybody's pools moving, it hears of each day once, at its end, and of whatever is notable.
 */
export function isNews(lived: Lived): boolean {
  const { step, log } = lived;
  const endsDay = Math.floor(endOfTime(step) / DAY) > Math.floor(step.at / DAY);
  if (!endsDay && livesOnLand(lived)) return step.began.length > 0 || log.some(({ notable }) => notable);
  if (lived.days?.length) return true;
  const moved = (paths: RegExp): boolean => step.patch.fields.some(({ path }) => paths.test(path));
  return (
    log.length > 0 || moved(/^(age|sleep\.debt|stores\.)/) || (endOfTime(step) - step.at >= HOUR && moved(/\.value$/))
  );
}

function storiesIn(lived: readonly Lived[], born: readonly ActorState[]): Story[] {
  const books = lived.map(({ book }) => book).filter(isBeingBook);
  return lived.flatMap(({ before, book: { draft }, days }) =>
    days?.length && before.type === "tribe" && draft.type === "tribe"
      ? [{ ...storyOf(before, draft, days), ...livesIn(draft, days, books, born) }]
      : [],
  );
}

/** A day's rest on a land is a day's work. */
function titleOnLand(title: Label): Label {
  return isSame(title, term("Doing", "rest")) ? label("UMBRAL.Story.InCamp") : title;
}

function latest(log: readonly Happening[], most: number): Happening[] {
  const kept = new Set([...log.filter(({ notable }) => notable).slice(-most), ...log.slice(-most)]);
  return log.filter((happening) => kept.has(happening));
}

function storeNotes({ book: { draft }, step, days }: Lived): Note[] {
  if (days?.length) return [];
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

/** What the span leaves for the table to play: a death to confirm, a birth, or a season's practice. */
function offersAfter(draft: ActorState, { patch }: Lived["step"]): Offer[] {
  const { name } = draft;
  const deaths = statusesWith(draft, "lifeless")
    .flatMap((status) => offersFor(draft, status))
    .map((offer) => ({ ...offer, label: label("UMBRAL.Time.ConfirmDeath", { name }) }));
  const due = patch.causes
    .filter(({ from, to }) => to?.overdue && !from?.overdue)
    .flatMap(({ status }) => offersFor(draft, status));
  const practice = patch.fields.some(({ path }) => path === "tallies.practices")
    ? [{ deed: "practise", actor: draft.uuid }]
    : [];
  const named = (offer: Offer): Offer => ({
    ...offer,
    label: label("UMBRAL.Format.Pair", { name, details: term("Deed", offer.deed) }),
  });
  return [...deaths, ...[...due, ...practice].map(named)];
}

interface Ending extends Omit<TimeSummary, "chronicles" | "stories"> {
  title: Label;
  end: number;
  /** What is left of a span that stopped early. */
  rest?: Span | undefined;
  born: readonly ActorState[];
}

export function summaryCard(
  lived: readonly Lived[],
  unresolved: (draft: ActorState) => StatusId[],
  { title, end, rest, born, stops = [], ...summary }: Ending,
): Partial<Card> {
  const stories = storiesIn(lived, born);
  const beings = lived.flatMap(({ book, log, step }) => (isBeingBook(book) ? [{ draft: book.draft, log, step }] : []));
  const each = Math.max(FEWEST_EACH, Math.floor(MOST_DAILY_ROLLS / beings.length));
  const kept = (log: Happening[]): Happening[] => (stories.length ? latest(log, each) : abridge(log));
  const chronicles = beings
    .map(({ draft, log }) => ({ actor: draft.uuid, happenings: kept(log), unresolved: unresolved(draft) }))
    .filter(({ happenings, unresolved }) => happenings.length || unresolved.length);
  return {
    ...timeCardOf(stories.length ? titleOnLand(title) : title),
    time: end,
    params: { seconds: summary.seconds, askedBy: summary.askedBy },
    summary: {
      ...summary,
      chronicles,
      ...(stories.length && { stories }),
      ...(stops.length && { stops }),
      undone: false,
    },
    ...(rest && { span: rest }),
    entries: beings.map(({ draft }) => ({ id: "result", actor: draft.uuid, name: draft.name, changes: [] })),
    notes: lived.flatMap(storeNotes),
    offers: beings.flatMap(({ draft, step }) => offersAfter(draft, step)),
  };
}
