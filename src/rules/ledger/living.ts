/** Time, as it is entered in books. */
import { diff, unpatch } from "../changes/patch.ts";
import { type ActorState, draftOf, type Subject } from "../state.ts";
import { endCauses } from "../statuses/causes.ts";
import { live, type World } from "../time/live.ts";
import type { Happening } from "../time/log.ts";
import { addStretch, type Life, passage, type Stretch } from "../time/passage.ts";
import { isCounted, lardersOf } from "../time/rations.ts";
import { lengthOf, type Span } from "../time/span.ts";
import { recordOf, STORES } from "../vocabulary.ts";
import { type Book, isBeingBook, isTribeBook, remembering, turnoverOf } from "./book.ts";
import type { TimeStep } from "./steps.ts";

type Manner = Pick<TimeStep, "asked" | "wakes" | "rationed">;
const PLAINLY: Manner = { asked: false, wakes: false, rationed: false };

/** Time that has changed a book's draft, and is not yet a step: whether it gets a card depends on what happened. */
export interface Lived {
  book: Book;
  before: Subject;
  step: Omit<TimeStep, "card" | "relived">;
  log: Happening[];
}

/** Ticks run together into one step, so that a ticking calendar fills no ledger. */
export function enterTime({ book, before, step }: Lived, card = "", relived = false): void {
  const last = book.steps.at(-1);
  if (card || last?.kind !== "time" || last.card) return void book.steps.push({ ...step, card, relived });
  const earlier = draftOf(before);
  unpatch(earlier, last.patch);
  const stretches = [...last.stretches];
  for (const stretch of step.stretches) addStretch(stretches, stretch);
  const dice = { ...last.dice, ...step.dice };
  book.steps.splice(-1, 1, { ...last, stretches, dice, patch: diff(earlier, book.draft) });
}

/** Opens a time step on a book. `close` ends it. */
function begin(book: Book, at: number, given: World, manner: Manner): Omit<Life, "draft"> & { close: () => Lived } {
  const { draft } = book;
  const before = draftOf(draft);
  const world = remembering(given);
  const [log, stretches]: [Happening[], Stretch[]] = [[], []];
  if (manner.asked && draft.type !== "tribe") draft.fighting = false;
  const close = (): Lived => {
    if (draft.type !== "tribe" && before.type !== "tribe") {
      draft.fighting = !!before.fighting;
      if (manner.wakes) endCauses(draft, "asleep");
    }
    const result = { patch: diff(before, draft), dice: world.dice, ...turnoverOf(before, draft) };
    return { book, before, log, step: { kind: "time", at, stretches, ...manner, ...result } };
  };
  return { world, log, stretches, close };
}

/** One being lives by plans that are already known. */
export function liveAlone(
  book: Book<ActorState>,
  plans: readonly Stretch[],
  given: World,
  { asked, wakes, rationed } = PLAINLY,
): Lived {
  const { world, log, stretches, close } = begin(book, book.draft.stats.livedUntil, given, { asked, wakes, rationed });
  for (const stretch of plans) {
    live(book.draft, stretch.until, stretch.plan ?? undefined, world, log);
    addStretch(stretches, stretch);
  }
  return close();
}

/** Everyone lives the spans together, and the tribes' stores are drawn. Yields the time reached, now and then. */
export function* liveTogether(
  books: readonly Book[],
  start: number,
  spans: readonly Span[],
  worldOf: (book: Book) => World,
): Generator<number, Lived[]> {
  const tribes = books.filter(isTribeBook);
  const larders = lardersOf(
    tribes.map(({ draft }) => draft.stats),
    start,
  );
  const rationed = new Set(larders.filter(isCounted).flatMap(({ members }) => members));
  const asked = spans.some(({ actors }) => actors.length);
  const wakes = (uuid: string): boolean => {
    const span = spans.find(({ actors }) => actors.includes(uuid));
    return span?.doing === "sleep" && !span.without.sleep.includes(uuid);
  };
  const lives = books.filter(isBeingBook).map((book) => {
    const { draft } = book;
    const manner = {
      asked,
      wakes: wakes(draft.uuid),
      rationed: draft.type === "character" && rationed.has(draft.uuid),
    };
    return { draft, ...begin(book, start, worldOf(book), manner) };
  });
  yield* passage(lives, larders, start, spans);
  const until = start + Math.max(0, ...spans.map(lengthOf));
  const stores = tribes.map((book, index) => {
    const { stretches, close } = begin(book, start, worldOf(book), { ...PLAINLY, asked });
    const larder = larders[index];
    if (larder && isCounted(larder))
      Object.assign(book.draft.stats, {
        stores: recordOf(STORES, (store) => larder[store]),
        livedUntil: larder.dayStart,
      });
    stretches.push({ until, plan: null });
    return close();
  });
  return [...lives.map(({ close }) => close()), ...stores];
}

/** Runs a generator to its end. */
export function resultOf<T>(work: Generator<unknown, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
