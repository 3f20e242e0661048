/** Edits happen outside the writer. It finds them by comparing an actor with how it last left them. */
import {
  causeDeltas,
  deltas,
  isBlank,
  isSame,
  type Patch,
  replaceCause,
  setItemValue,
  setValue,
  unpatch,
  valueAt,
  wearOf,
} from "../changes/patch.ts";
import { poolsBefore, react, settle } from "../changes/settle.ts";
import { copyOf, type Subject } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { type Cause, FOREIGN } from "../statuses/row.ts";
import type { StatusId } from "../statuses/table.ts";
import type { World } from "../time/live.ts";
import { type Book, recording, type Unrecorded } from "./book.ts";
import type { Context, EditStep } from "./steps.ts";

/** The part of a state that steps read or change. */
export interface Sighting {
  stats: object;
  causes: Subject["causes"];
  items: Record<string, object>;
  context: Context | null;
}

function contextOf(state: Subject): Context | null {
  if (state.type === "tribe") return null;
  const shifts = Object.fromEntries(Object.entries(state.shifts).filter(([, shift]) => shift));
  return { shifts, fighting: !!state.fighting, driven: !!state.driven };
}

export function sightingOf(state: Subject): Sighting {
  const items = Object.fromEntries(
    state.items.filter((item) => "quantity" in item).map((item) => [item.id, wearOf(item)]),
  );
  return { stats: state.stats, causes: state.causes, items, context: contextOf(state) };
}

function ownCauses(state: Pick<Subject, "causes">, status: StatusId): Cause[] {
  return causesOf(state, status).filter(({ source }) => source !== FOREIGN);
}

/** After an Undo the edit meets another state than it did. A typed value is set, "-3" takes 3, and a toggle holds. */
function applyEdit(draft: Subject, { edit, moves, toggled, context }: Unrecorded<EditStep>): void {
  for (const { path, from, to } of edit.fields) {
    const [current, move] = [valueAt(draft.stats, path), moves.find((one) => one.path === path)];
    setValue(draft.stats, path, move && typeof current === "number" && current !== from ? current + move.by : to);
  }
  for (const { item, path, to } of edit.items) setItemValue(draft, item, path, to);
  const alreadyOn = toggled.filter((status) => ownCauses(draft, status).length);
  for (const { status, from, to } of edit.causes) {
    const { id = "", source } = to ?? from ?? {};
    const toggles = toggled.includes(status) && source !== FOREIGN;
    const endedSince = from && !causesOf(draft, status).some((cause) => cause.id === id);
    if (toggles && !to) for (const cause of ownCauses(draft, status)) replaceCause(draft, status, cause.id, null);
    else if (!endedSince && !(toggles && alreadyOn.includes(status))) replaceCause(draft, status, id, to);
  }
  Object.assign(draft, context?.to);
}

export function enterEdit(book: Book, step: Unrecorded<EditStep>, world: World): void {
  const { draft } = book;
  const { patch, dice } = recording(book, step, world, (occasion) => {
    if (draft.type === "tribe") return applyEdit(draft, step);
    const before = poolsBefore(draft);
    applyEdit(draft, step);
    react(draft, before, occasion);
    settle(draft, occasion);
  });
  book.steps.push({ ...step, patch, dice });
}

/**
 * Takes the book back to how it was `seen`. The function that it returns enters what has changed since, with whatever
 * follows from that, such as fainting at 0 Stamina.
 */
export function liftEdit(
  book: Book,
  seen: Sighting,
  given: Pick<EditStep, "id" | "at" | "moves">,
): (world: World) => void {
  const { draft } = book;
  const now = sightingOf(draft);
  const edit: Patch = {
    fields: deltas(seen.stats, now.stats),
    causes: copyOf(causeDeltas(seen.causes, now.causes)),
    items: Object.entries(now.items).flatMap(([item, wear]) =>
      deltas(seen.items[item], wear).map((delta) => ({ ...delta, item })),
    ),
  };
  const context =
    seen.context && now.context && !isSame(seen.context, now.context) ? { from: seen.context, to: now.context } : null;
  const toggled = [...new Set(edit.causes.map(({ status }) => status))].filter(
    (status) => !ownCauses(seen, status).length !== !ownCauses(now, status).length,
  );
  const moves = given.moves.filter(({ path }) => edit.fields.some((delta) => delta.path === path));
  unpatch(draft, edit);
  Object.assign(draft, context?.from);
  const turn = (draft.type !== "tribe" && draft.turn) || "";
  return (world) => {
    enterEdit(book, { ...given, kind: "edit", edit, moves, toggled, context, turn }, world);
    if (!context && isBlank(edit) && book.steps.slice(-1).every(({ patch }) => isBlank(patch))) book.steps.pop();
  };
}
