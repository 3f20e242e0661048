/** Where a job works: it opens the books of the actors that it needs, changes them, and commits them all together. */
import type { Ledger } from "../data/ledger.ts";
import { isBeing } from "../platform/actors.ts";
import { worldOf } from "../platform/calendar.ts";
import { subjectStateOf } from "../platform/gather.ts";
import { present } from "../platform/present.ts";
import { lagOf } from "../platform/rations.ts";
import { type Holder, holderAt, isDriven } from "../platform/tribes.ts";
import type { Change } from "../rules/changes/changes.ts";
import { diff, isSame } from "../rules/changes/patch.ts";
import type { PoolsBefore } from "../rules/changes/settle.ts";
import { childrenIn } from "../rules/chronicle.ts";
import { type Book, bookOf, enterChanges, enterShift, isBeingBook, isTribeBook } from "../rules/ledger/book.ts";
import { liftEdit, type Sighting, sightingOf } from "../rules/ledger/edits.ts";
import type { OldReceipt } from "../rules/ledger/format-1.ts";
import { enterTime, liveAlone } from "../rules/ledger/living.ts";
import { milestonesSince } from "../rules/ledger/milestones.ts";
import { type EditStep, type LedgerStep, retained } from "../rules/ledger/steps.ts";
import type { Stats, Subject } from "../rules/state.ts";
import { causesOf } from "../rules/statuses/active.ts";
import { FOREIGN } from "../rules/statuses/row.ts";
import { shiftDeadlines } from "../rules/time/dates.ts";
import { crossesBoundary } from "../rules/time/passage.ts";
import { isDayAhead } from "../rules/time/rations.ts";
import { nextStatusTime } from "../rules/time/statuses.ts";
import { writeBatch } from "./batch.ts";
import { Chronicles } from "./chronicle.ts";
import { parcelWrites } from "./parcels.ts";
import { keepEndsTogether } from "./partners.ts";
import type { ActorWrite, Closing } from "./writes.ts";

/** What the client that made an edit knows about it, and comparing states cannot tell. */
export interface EditHint {
  /** For an actor with no ledger to compare with. */
  before?: PoolsBefore | undefined;
  moves?: EditStep["moves"] | undefined;
}

interface Opened {
  holder: Holder;
  stored: Subject;
  ledger: Ledger;
  book: Book;
  oldReceipts: readonly OldReceipt[];
  /** Write it even if only its timers have moved. */
  kept: boolean;
}

function withPools(seen: Sighting, stats: Stats, { stamina, stun }: PoolsBefore): Sighting {
  return {
    ...seen,
    stats: { ...stats, stamina: { ...stats.stamina, value: stamina }, stun: { ...stats.stun, value: stun } },
  };
}

/** Nothing is written for a tick that only moved timers. */
function writeOf({ holder, stored, ledger, book, oldReceipts, kept }: Opened): ActorWrite[] {
  const { draft } = book;
  const patch = diff(stored, draft);
  const { steps, closedAt } = retained(book.steps);
  const telling = (all: readonly LedgerStep[]): LedgerStep[] => all.filter((step) => step.kind !== "time" || step.card);
  const [had, has] = [telling(ledger.steps), telling(steps)];
  const sameSteps = had.length === has.length && had.every((step, index) => step === has[index]);
  const oldChanged = oldReceipts !== ledger.oldReceipts;
  if (!kept && sameSteps && !oldChanged && !crossesBoundary(patch) && !book.parcels.size) return [];
  const statuses = [...new Set(patch.causes.map(({ status }) => status))].map((status) => ({
    status,
    causes: causesOf(draft, status).filter(({ source }) => source !== FOREIGN),
  }));
  const update = {
    ...ledger.updateFor(steps, sightingOf(draft)),
    ...(closedAt > ledger.stored.closedAt && { closedAt }),
    ...(oldChanged && { receipts: oldReceipts.map((receipt) => ({ ...receipt })) }),
    ...(ledger.stored.behind && { behind: 0 }),
  };
  return [
    {
      uuid: holder.uuid,
      mark: ledger.stored.mark,
      fields: patch.fields,
      ledger: update,
      statuses,
      items: patch.items,
      ...parcelWrites(book),
    },
  ];
}

export class Desk {
  /** The time that every open book has lived up to. */
  now: number;
  readonly world = worldOf();
  readonly closing: Closing[] = [];
  readonly chronicles = new Chronicles();
  private readonly opened = new Map<string, Opened>();

  constructor(now = present()) {
    this.now = now;
  }

  /** The book has entered any edit made since it was last written, and has lived up to now. */
  open(holder: Holder, hint?: EditHint): Book {
    return this.entryFor(holder, hint).book;
  }

  /** Has the actor written even if only its timers have moved. */
  keep(holder: Holder): void {
    this.entryFor(holder).kept = true;
  }

  oldReceiptsOf(holder: Holder): readonly OldReceipt[] {
    return this.entryFor(holder).oldReceipts;
  }

  dropOldReceipt(holder: Holder, receipt: OldReceipt): void {
    const entry = this.entryFor(holder);
    entry.oldReceipts = entry.oldReceipts.filter((one) => one !== receipt);
  }

  /**
   * Something that the system does unasked and with no card, such as letting go of a grapple's other end. A new cause
   * replaces one of the same source, unless `entry` tells them apart.
   */
  change(holder: Holder, changes: Change[], card = "", entry = ""): void {
    const step = { kind: "changes", card, entry, posted: 0, by: "", at: this.now, turn: "", changes } as const;
    enterChanges(this.open(holder), step, this.world);
  }

  /** The UUIDs of those whose births this job has taken back. */
  unborn(): string[] {
    return childrenIn(
      [...this.opened.values()].flatMap(({ ledger, book }) => milestonesSince(ledger.steps, book).lost),
    );
  }

  /** Whether every open actor is still as it was read. */
  isCurrent(): boolean {
    return [...this.opened.values()].every(({ holder: { uuid }, stored }) => {
      const holder = holderAt(uuid);
      return holder && isSame(sightingOf(subjectStateOf(holder)), sightingOf(stored));
    });
  }

  async commit({
    id = foundry.utils.randomID(),
    stillHolds,
  }: { id?: string; stillHolds?: () => boolean } = {}): Promise<boolean> {
    await keepEndsTogether(this, [...this.opened.values()]);
    const worked = [...this.opened.values()];
    this.chronicles.follow(worked, this.now);
    const actors = this.chronicles.writtenWith(worked.flatMap(writeOf));
    return writeBatch({ id, actors, closing: this.closing }, stillHolds);
  }

  private entryFor(holder: Holder, { before, moves = [] }: EditHint = {}): Opened {
    const known = this.opened.get(holder.uuid);
    if (known) return known;
    const [stored, ledger] = [subjectStateOf(holder), holder.system.storedLedger];
    const book = bookOf(stored, ledger.steps);
    const entry = { holder, stored, ledger, book, oldReceipts: ledger.oldReceipts, kept: !!ledger.stored.behind };
    this.opened.set(holder.uuid, entry);
    shiftDeadlines(book.draft, ledger.stored.behind);

    const seen = ledger.seen(sightingOf(book.draft));
    const baseline =
      before && !ledger.steps.length && stored.type !== "tribe" ? withPools(seen, stored.stats, before) : seen;
    const enterEdit = liftEdit(book, baseline, { id: foundry.utils.randomID(), at: this.now, moves });
    this.catchUp(entry);
    enterEdit(this.world);
    // The edit may have been to the actor's own date.
    this.catchUp(entry);
    return entry;
  }

  private catchUp(entry: Opened): void {
    const { book } = entry;
    const { livedUntil } = book.draft.stats;
    const { now } = this;
    if (isTribeBook(book) && isDayAhead(book.draft.stats, now)) return;
    // The clock was set back, and the change of date did not reach them.
    if (livedUntil > Math.max(now, game.time.worldTime))
      enterShift(book, { kind: "shift", at: livedUntil, seconds: now - livedUntil, undoing: false });
    if (!isBeingBook(book) || livedUntil >= now) return;
    const lag = lagOf(book.draft, now);
    entry.kept ||= !lag.plan && isBeing(entry.holder) && isDriven(entry.holder);
    // With no ledger to notice it, a condition that was added since would later seem to have lived through this time.
    const isNew = Object.values(book.draft.causes).some((causes) => causes.some(({ since }) => since > livedUntil));
    entry.kept ||= isNew && nextStatusTime(book.draft) < Infinity;
    enterTime(liveAlone(book, [lag], this.world));
  }
}
