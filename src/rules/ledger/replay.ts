/** Doing a ledger's steps again, on a state that an Undo or a correction has changed. */
import { isSame, setValue } from "../changes/patch.ts";
import type { ActorState, Subject } from "../state.ts";
import { STATUSES } from "../statuses/table.ts";
import type { World } from "../time/live.ts";
import { deathOf } from "../time/rations.ts";
import { spanOf } from "../time/span.ts";
import { sum } from "../vocabulary.ts";
import {
  type Book,
  enterChanges,
  enterShift,
  isBeingBook,
  redoHandover,
  remembering,
  rewind,
  type Ripple,
} from "./book.ts";
import { enterEdit } from "./edits.ts";
import { enterTime, liveAlone, liveTogether, resultOf } from "./living.ts";
import {
  type ChangesStep,
  endOfTime,
  type LedgerStep,
  type ShiftStep,
  type TimeStep,
  type Receipt,
  isReceipt,
} from "./steps.ts";
import { fellShort } from "./takings.ts";

/** What would have happened cannot be known while these later cards stand. The latest is first. */
export class InTheWay extends Error {
  readonly cards: string[];

  constructor(cards: string[]) {
    super("A later card is in the way.");
    this.cards = cards;
  }
}

export type { Ripple };

/** Undone time moves later steps to other days, and birthdays and midnights go by the calendar. */
function onTrueDates(world: World, later: readonly LedgerStep[]): World {
  const skew = sum(later.map((step) => (step.kind === "shift" && step.undoing ? step.seconds : 0)));
  return skew ? { ...world, skew, nextBirthday: (day, time) => world.nextBirthday(day, time + skew) - skew } : world;
}

/** When in a step they died: its start if they were dead already, and Infinity if they lived through it. */
function deathIn(before: Subject, { at, patch }: Pick<TimeStep, "at" | "patch">): number {
  const deaths = patch.causes.flatMap(({ status, to }) => (to && STATUSES[status]?.lifeless ? [to.since] : []));
  return Math.max(at, Math.min(deathOf(before), ...deaths));
}

function relive(book: Book, step: TimeStep, world: World, diedAt: number | undefined): void {
  if (step.reckoned) throw new InTheWay([step.card]);
  if (!isBeingBook(book)) {
    // A card that changes the stores is undone together with everyone who eats, so these draws still stand.
    for (const { path, to } of step.patch.fields) setValue(book.draft.stats, path, to);
    return void book.steps.push(step);
  }
  const lived = liveAlone(book, step.stretches, world, step);
  if (step.card && step.rationed && deathIn(lived.before, lived.step) !== diedAt) throw new InTheWay([step.card]);
  enterTime(lived, step.card, step.relived || !isSame(lived.step.patch, step.patch));
}

function redoChanges(book: Book, step: ChangesStep, world: World): void {
  const redone = enterChanges(book, step, remembering(world, step.dice));
  if (step.card && fellShort(redone, step.patch, book.draft)) throw new InTheWay([step.card]);
}

function redo(book: Book, step: Exclude<LedgerStep, TimeStep>, world: World): Ripple[] {
  if (step.kind === "changes") redoChanges(book, step, world);
  else if (step.kind === "edit") enterEdit(book, step, remembering(world, step.dice));
  else if (step.kind === "shift") enterShift(book, step);
  else return redoHandover(book, step);
  return [];
}

/** A book that has been taken back, and the steps to do again. */
export interface Rewound {
  book: Book;
  later: LedgerStep[];
  /** When they died in each rationed step, as it first went. */
  deaths: Map<LedgerStep, number>;
}

export function rewound(book: Book, index: number): Rewound {
  const deaths: Rewound["deaths"] = new Map();
  const later = rewind(book, index, (step) => {
    if (step.kind === "time" && step.rationed) deaths.set(step, deathIn(book.draft, step));
  });
  return { book, later, deaths };
}

/** Does one actor's steps again. Time is lived by the plans and the rations that it had. */
export function replayAlone({ book, later, deaths }: Rewound, world: World): Ripple[] {
  return later.flatMap((step, index) => {
    if (step.kind !== "time") return redo(book, step, world);
    relive(book, step, remembering(onTrueDates(world, later.slice(index)), step.dice), deaths.get(step));
    return [];
  });
}

/**
 * Does several actors' steps again, side by side, from `start` until `now`. The stores have changed, so the ticks between
 * the steps are lived afresh by everyone together. A card of time would have to be told anew, so it is in the way.
 */
function replayTogether(books: readonly Rewound[], start: number, now: number, world: World): Ripple[] {
  const queues = new Map(
    books.map(({ book, later }) => {
      const dice = later.flatMap((step) => (step.kind === "time" ? [step.dice] : []));
      return [book, { steps: later.filter((step) => step.kind !== "time"), world: remembering(world, ...dice) }];
    }),
  );
  const worldOf = (book: Book): World => onTrueDates(queues.get(book)?.world ?? world, queues.get(book)?.steps ?? []);
  const ripples: Ripple[] = [];
  let present = start;
  const liveUntil = (time: number): void => {
    if (time <= present) return;
    const { lived } = resultOf(liveTogether([...queues.keys()], present, [spanOf(time - present)], worldOf));
    for (const one of lived) enterTime(one);
    present = time;
  };
  for (;;) {
    const heads = [...queues].flatMap(([book, { steps }]) => steps.slice(0, 1).map((step) => ({ book, steps, step })));
    // A change of date is everyone's, so it waits until each has done what came before it.
    const ready = heads.some(({ step }) => step.kind !== "shift")
      ? heads.filter(({ step }) => step.kind !== "shift")
      : heads;
    const at = Math.min(...ready.map(({ step }) => step.at));
    if (!ready.length) break;
    liveUntil(at);
    for (const { book, steps, step: first } of ready.filter(({ step }) => step.at === at)) {
      let step: typeof first | undefined = first;
      // One ledger may hold as several changes of date what another holds as one, so each goes through all of them.
      do {
        ripples.push(...redo(book, step, world));
        if (step.kind === "shift") present = step.at + step.seconds;
        steps.shift();
        step = steps[0];
      } while (first.kind === "shift" && step?.at === present);
    }
  }
  liveUntil(now);
  return ripples;
}

/** Tribes and those whom the clock drives go together. Anyone else has missed some changes of date, and eats nothing. */
export function replayAll(books: readonly Rewound[], start: number, now: number, world: World): Ripple[] {
  const together = books.filter(({ book: { draft } }) => draft.type === "tribe" || draft.driven);
  return [
    ...replayTogether(together, start, now, world),
    ...books.filter((past) => !together.includes(past)).flatMap((past) => replayAlone(past, world)),
  ];
}

/** Throws if a card of time comes after these steps' beginning, or another that `restsOnThem`. */
export function requireNoLaterTime(books: readonly Rewound[], restsOnThem?: (step: Receipt) => boolean): void {
  const lists = books.map(({ later }) =>
    later.filter(isReceipt).flatMap((step) => (step.kind === "time" || restsOnThem?.(step) ? [step.card] : [])),
  );
  const cards = [...new Set(lists.sort((a, b) => b.length - a.length).flat())];
  if (cards.length) throw new InTheWay(cards.reverse());
}

/**
 * Puts a change of date where undone time was, and the opposite one at `now`. Undoing several spans in a row would leave a
 * pair for each, so a change that is next to another in every ledger is merged into it.
 */
export function bridgeTime(books: readonly Rewound[], start: number, seconds: number, now: number): void {
  const shift = (at: number, by: number): ShiftStep => ({
    kind: "shift",
    at,
    seconds: by,
    undoing: true,
    patch: { fields: [], causes: [], items: [] },
  });
  const isBridge = (step: LedgerStep | undefined): step is ShiftStep => step?.kind === "shift" && step.undoing;
  const merges = books.every(({ later }) => later.length > 1 && isBridge(later[0]) && isBridge(later.at(-1)));
  for (const past of books) {
    const [first, last] = [past.later[0], past.later.at(-1)];
    past.later =
      merges && isBridge(first) && isBridge(last)
        ? [shift(start, seconds + first.seconds), ...past.later.slice(1, -1), shift(last.at, last.seconds - seconds)]
        : [shift(start, seconds), ...past.later, shift(now, -seconds)];
  }
}

/**
 * A beast to which nothing could happen got no receipt for a span, so its ledger counts that time among the ticks. This
 * takes it back to the span's start. With no such tick, it is taken to have come into the story after the span.
 */
export function rewoundThrough(book: Book<ActorState>, start: number, end: number, world: World): Rewound | undefined {
  const index = book.steps.findLastIndex(
    (step) => step.kind === "time" && !step.card && step.at <= start && endOfTime(step) >= end,
  );
  const tick = book.steps[index];
  if (tick?.kind !== "time") return undefined;
  const past = rewound(book, index);
  const before = tick.stretches.map((stretch) => ({ ...stretch, until: Math.min(start, stretch.until) }));
  enterTime(liveAlone(book, before, remembering(world, tick.dice)));
  past.later[0] = { ...tick, at: end, stretches: tick.stretches.filter(({ until }) => until > end) };
  return past;
}
