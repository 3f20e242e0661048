/** Time, as it is entered in books. */
import { diff, unpatch } from "../changes/patch.ts";
import { abridged } from "../chronicle.ts";
import { type ActorState, draftOf, type Subject } from "../state.ts";
import { endCauses } from "../statuses/causes.ts";
import type { DayRecord } from "../time/day.ts";
import { live, type World } from "../time/live.ts";
import type { Happening } from "../time/log.ts";
import { addStretch, type Life, passage, type Reached, type Stretch } from "../time/passage.ts";
import { isCounted, lardersOf } from "../time/rations.ts";
import type { Span } from "../time/span.ts";
import { STORES } from "../vocabulary.ts";
import { type Book, isBeingBook, isTribeBook, remembering, turnoverOf } from "./book.ts";
import { endOfTime, type TimeStep } from "./steps.ts";

type Manner = Pick<TimeStep, "asked" | "wakes" | "rationed">;
const PLAINLY: Manner = { asked: false, wakes: false, rationed: false };

/** Time that has changed a book's draft, and is not yet a step: whether it gets a card depends on what happened. */
export interface Lived {
  book: Book;
  before: Subject;
  step: Omit<TimeStep, "card" | "relived">;
  log: Happening[];
  /** For a tribe with a land: each day that was reckoned. */
  days?: DayRecord[];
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
function begin<S extends Subject>(
  book: Book<S>,
  at: number,
  given: World,
  manner: Manner,
): Omit<Life, "draft"> & { draft: S; close: () => Lived } {
  const draft: Subject = book.draft;
  const before = draftOf(draft);
  const { die, dice } = remembering(given);
  const [log, stretches]: [Happening[], Stretch[]] = [[], []];
  if (manner.asked && draft.type !== "tribe") draft.fighting = false;
  const close = (): Lived => {
    if (draft.type !== "tribe" && before.type !== "tribe") {
      draft.fighting = !!before.fighting;
      if (manner.wakes) endCauses(draft, "asleep");
    }
    const told = life.reckoned
      ? { reckoned: true, dice: {}, stretches: [{ until: endOfTime({ at, stretches }), plan: null }] }
      : { dice, stretches };
    const result = { patch: diff(before, draft), ...told, ...turnoverOf(before, draft) };
    return { book, before, log, step: { kind: "time", at, ...manner, ...result } };
  };
  const world: World = { ...given, die: (faces, time) => (life.reckoned ? given.die : die)(faces, time) };
  const life = { draft: book.draft, world, log, stretches, reckoned: false, close };
  return life;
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
): Generator<number, Reached & { lived: Lived[]; born: ActorState[] }> {
  const tribes = books.filter(isTribeBook);
  const larders = lardersOf(
    tribes.map(({ draft }) => draft.stats),
    start,
    tribes[0] && worldOf(tribes[0]).skew,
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
    return begin(book, start, worldOf(book), manner);
  });
  const camps = larders.flatMap((larder, index) => {
    const book = tribes[index];
    const days: DayRecord[] = [];
    return book ? [Object.assign(begin(book, start, worldOf(book), { ...PLAINLY, asked }), { larder, days })] : [];
  });
  const everyone: Life[] = [...lives];
  const reached = yield* passage(everyone, larders, start, spans, camps);
  const stores = camps.map((camp) => {
    const { draft, larder, days, stretches, close } = camp;
    if (!larder.landed && isCounted(larder)) {
      for (const store of STORES) draft.stats.stores[store] = larder[store];
      draft.stats.livedUntil = larder.dayStart;
    }
    stretches.push({ until: reached.now, plan: null });
    camp.reckoned = days.length > 0;
    const [lived, milestones] = [close(), abridged(days.flatMap((day) => day.milestones))];
    return { ...lived, step: { ...lived.step, ...(milestones.length && { milestones }) }, days };
  });
  const born = everyone.slice(lives.length).map(({ draft }) => draft);
  return { ...reached, born, lived: [...lives.map(({ close }) => close()), ...stores] };
}

/** Runs a generator to its end. */
export function resultOf<T>(work: Generator<unknown, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
