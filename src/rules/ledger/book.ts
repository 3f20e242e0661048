/** An actor's state and its ledger, while a job works on them. Every change goes through here, and leaves a step. */
import { rowFor, rowFrom } from "../changes/belongings.ts";
import { applyChanges, applyToTribe, type Change, isPlayable } from "../changes/changes.ts";
import { diff, type Patch, setItemValue, unpatch, wearOf } from "../changes/patch.ts";
import { type ActorState, copyOf, draftOf, type Subject, type TribeState } from "../state.ts";
import { activeStatuses } from "../statuses/active.ts";
import type { Occasion } from "../statuses/causes.ts";
import { shiftDates } from "../time/dates.ts";
import type { World } from "../time/live.ts";
import type { ChangesStep, Dice, HandoverStep, LedgerStep, ShiftStep, Turnover } from "./steps.ts";

export interface Book<S extends Subject = Subject> {
  draft: S;
  steps: LedgerStep[];
  /** Items that handovers have moved, by id, and whether each should now be on the actor. */
  parcels: Map<string, { source: object; present: boolean }>;
}

/** A step as it is asked for, before anything has come of it. */
export type Unrecorded<Step> = Omit<Step, "patch" | "dice" | keyof Turnover>;

export function bookOf<S extends Subject>(state: S, steps: readonly LedgerStep[] = []): Book<S> {
  return { draft: draftOf(state), steps: [...steps], parcels: new Map() };
}

export function isBeingBook(book: Book): book is Book<ActorState> {
  return book.draft.type !== "tribe";
}

export function isTribeBook(book: Book): book is Book<TribeState> {
  return book.draft.type === "tribe";
}

export function turnoverOf(before: Subject, after: Subject): Turnover {
  const [old, fresh] = [[...activeStatuses(before).keys()], [...activeStatuses(after).keys()]];
  return { began: fresh.filter((id) => !old.includes(id)), ended: old.filter((id) => !fresh.includes(id)) };
}

/** A world that writes down its dice. Those in `thrown` fall as they fell then. */
export function remembering(world: World, ...thrown: Dice[]): World & { dice: Dice } {
  const unused: Dice = Object.assign({}, ...thrown.map(copyOf));
  const dice: Dice = {};
  const die: World["die"] = (faces, at) => {
    // No dot, which Foundry would read as a path.
    const key = `${Math.floor(at)}d${faces}`;
    const face = unused[key]?.shift() ?? world.die(faces, at);
    (dice[key] ??= []).push(face);
    return face;
  };
  return { nextBirthday: world.nextBirthday, die, dice };
}

/** Runs `act` as of a step's own moment, and returns what came of it. */
export function recording(
  { draft }: Book,
  { id, at, turn }: { id: string; at: number; turn: string },
  world: World,
  act: (occasion: Occasion) => void,
): { patch: Patch; dice: Dice } & Turnover {
  const before = draftOf(draft);
  const { die, dice } = remembering(world);
  if (draft.type !== "tribe") draft.turn = turn;
  act({ id, now: at, die: (faces) => die(faces, at) });
  if (draft.type !== "tribe" && before.type !== "tribe") draft.turn = before.turn;
  return { patch: diff(before, draft), dice, ...turnoverOf(before, draft) };
}

export function enterChanges(book: Book, step: Unrecorded<ChangesStep>, world: World): ChangesStep {
  const { draft } = book;
  const id = `${step.card}-${step.entry}`;
  // Later steps name the row that a thing went to, so it goes there again when this one is redone.
  const changes = step.changes.map((change, index): Change =>
    change.kind === "receive" && !change.item ? { ...change, item: rowFor(draft, change.source, id + index) } : change,
  );
  const result = recording(book, { ...step, id }, world, (occasion) =>
    draft.type === "tribe" ? applyToTribe(draft, changes) : applyChanges(draft, changes.filter(isPlayable), occasion),
  );
  const recorded = { ...step, changes, ...result };
  book.steps.push(recorded);
  return recorded;
}

export function enterShift(book: Book, step: Unrecorded<ShiftStep>): void {
  const before = draftOf(book.draft);
  shiftDates(book.draft, step.seconds, step.lived);
  book.steps.push({ ...step, patch: diff(before, book.draft) });
}

/** An item that leaves stays in the draft with a quantity of 0, so that undoing an earlier card can give some back. */
export function enterHandover(book: Book, step: Unrecorded<HandoverStep>): void {
  const { draft, parcels } = book;
  const before = draftOf(draft);
  const held = draft.items.find(({ id }) => id === step.item);
  const quantity = Math.max(0, ((held && wearOf(held).quantity) ?? 0) + step.count);
  setItemValue(draft, step.item, "quantity", quantity);
  if (!step.to) setItemValue(draft, step.item, "broken", step.broken);
  if (!step.count && !quantity) setItemValue(draft, step.item, "absent", true);
  const source = step.parcel?.source ?? parcels.get(step.item)?.source;
  if (held && source) parcels.set(step.item, { source, present: !step.to || quantity > 0 });
  book.steps.push({ ...step, parcel: quantity ? null : step.parcel, patch: diff(before, draft) });
}

/** A handover is now known to have gone otherwise: the item was broken or whole, or so many of it were never made. */
export type Ripple = NonNullable<HandoverStep["to"]> & Pick<HandoverStep, "id" | "broken"> & { short?: number };

/** The giver hands over what they now have, as it now is. Returns what that means for whoever received it. */
export function redoHandover(book: Book, step: HandoverStep): Ripple[] {
  const held = book.draft.items.find(({ id }) => id === step.item);
  const { broken = step.broken, quantity = Infinity } = step.to && held ? wearOf(held) : {};
  const short = Math.max(0, -step.count - quantity);
  enterHandover(book, { ...step, broken, count: step.count + short });
  return step.to && (short || broken !== step.broken) ? [{ ...step.to, id: step.id, broken, short }] : [];
}

/** Rows that a step emptied have been deleted, and are needed again. */
function bringBack(draft: Subject, { changes, patch }: ChangesStep, discarded: ReadonlySet<string>): void {
  for (const change of changes) {
    if (change.kind !== "release" || discarded.has(change.item)) continue;
    const left = patch.items.some(({ item, path }) => item === change.item && path === "absent");
    const row = left && !draft.items.some(({ id }) => id === change.item) && rowFrom(change.source, change.item);
    if (row) draft.items = [...draft.items, row];
  }
}

/** Takes the book back to just before a step, and returns that step with all the later ones. `passing` hears of each on the way. */
export function rewind(book: Book, index: number, passing: (step: LedgerStep) => void): LedgerStep[] {
  const { draft, steps } = book;
  const later = steps.splice(index);
  const discarded = new Set<string>();
  for (const step of later.toReversed()) {
    if (step.kind === "handover" && !draft.items.some(({ id }) => id === step.item)) {
      // Something that came back and was then deleted by hand stays deleted.
      if (!step.parcel) discarded.add(step.item);
      else if (!discarded.has(step.item)) {
        draft.items = [...draft.items, step.parcel.state];
        // As the step left it. Its patch knows how many went, which is fewer than were packed if some were unmade since.
        setItemValue(draft, step.item, "quantity", 0);
      }
    }
    if (step.kind === "changes") bringBack(draft, step, discarded);
    if (step.kind === "edit") Object.assign(draft, step.context?.from);
    unpatch(draft, step.patch);
    passing(step);
  }
  return later;
}
