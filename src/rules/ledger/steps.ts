/**
 * An actor's ledger is the list of steps that brought it to its present state. Each step holds what was done and what
 * came of it, so Undo can go back to before a card and do all the later steps again without it.
 */
import type { Change } from "../changes/changes.ts";
import type { Patch } from "../changes/patch.ts";
import type { Milestone } from "../chronicle.ts";
import type { ItemState } from "../items.ts";
import type { ActorState } from "../state.ts";
import type { StatusId } from "../statuses/table.ts";
import type { Stretch } from "../time/passage.ts";

/** Faces thrown out of sight, by the time and the kind of die. */
export type Dice = Record<string, number[]>;

interface Recorded {
  /** The world time at which it began. */
  at: number;
  patch: Patch;
}

/** The statuses that everyone saw come and go, included ones too. */
export interface Turnover {
  began: StatusId[];
  ended: StatusId[];
}

/** An entry of a card. With no card, it is something that the system did unasked, such as ending a grapple. */
export interface ChangesStep extends Recorded, Turnover {
  kind: "changes";
  card: string;
  entry: string;
  /** When the card was posted, by the server's clock. */
  posted: number;
  /** The user who applied it. */
  by: string;
  changes: Change[];
  /** The actor's own combat turn, if it was applied during it. */
  turn: string;
  dice: Dice;
}

/** What the rules read and never change. */
export type Context = Required<Pick<ActorState, "shifts" | "fighting" | "driven">>;

/** Whatever came from outside the writer: a sheet, the token HUD, a module. */
export interface EditStep extends Recorded {
  kind: "edit";
  /** For the causes that it brings on. */
  id: string;
  /** The edit alone. `patch` also holds what followed from it. */
  edit: Patch;
  /** Numbers that were typed as a move, such as "-3", and not as a value. */
  moves: { path: string; by: number }[];
  /** Statuses that it took off altogether, or put on from nothing. */
  toggled: StatusId[];
  context: { from: Context; to: Context } | null;
  turn: string;
  dice: Dice;
}

/** Enough of an item to make it again. */
export interface Parcel {
  state: ItemState;
  source: object;
}

/** One end of a handover. */
export interface HandoverStep extends Recorded {
  kind: "handover";
  id: string;
  item: string;
  count: number;
  /** As it was when it changed hands. */
  broken: boolean;
  /** On the giver's side: whom it went to, and its id there. */
  to: { actor: string; item: string } | null;
  /** Set when the whole stack left. */
  parcel: Parcel | null;
}

/** Time that was lived. With no card, the clock merely ticked. */
export interface TimeStep extends Recorded, Turnover {
  kind: "time";
  card: string;
  stretches: Stretch[];
  /** Somebody asked for this time, which ends what is counted in turns even with a combat open. */
  asked: boolean;
  /** It was a sleep, so they are awake at its end. */
  wakes: boolean;
  /** They ate from counted stores, which would have gone differently had they died sooner or later. */
  rationed: boolean;
  /** It has been lived again since its card was written, so the card's rolls no longer tell the story. */
  relived: boolean;
  /** It holds a land's day, which was everyone's together. It keeps no plans or dice, and is never lived again. */
  reckoned?: boolean;
  /** For a tribe: what its days added to the chronicle. */
  milestones?: Milestone[];
  dice: Dice;
}

/** The date changed, and nobody lived through it. */
export interface ShiftStep extends Recorded {
  kind: "shift";
  seconds: number;
  /** It stands in for time that was undone, so the steps before it took place on other days of the calendar. */
  undoing: boolean;
  /** The clock was put back over time that everyone had lived. */
  lived?: boolean;
}

export type LedgerStep = ChangesStep | EditStep | HandoverStep | TimeStep | ShiftStep;

/** A step that a card can undo. */
export type Receipt = ChangesStep | TimeStep;

export function isReceipt(step: LedgerStep): step is Receipt {
  return "card" in step && step.card !== "";
}

export function endOfTime({ at, stretches }: Pick<TimeStep, "at" | "stretches">): number {
  return stretches.at(-1)?.until ?? at;
}

export const CARDS_KEPT = 200;
/** Edits and ticks are steps too, and must not pile up without end. */
export const STEPS_KEPT = 2000;

/** Time that nobody asked for takes no card's place, and nor does a card that only marks a tribe's members. */
function takesRoom(step: LedgerStep): step is Receipt {
  return isReceipt(step) && (step.kind === "time" ? step.asked : step.changes.length > 0);
}

/** The steps worth keeping, and the latest posting time among the cards that have lost their receipts. */
export function retained(steps: readonly LedgerStep[]): { steps: LedgerStep[]; closedAt: number } {
  const cards = new Set<string>();
  const overflow = steps.findLastIndex((step) => takesRoom(step) && cards.add(step.card).size > CARDS_KEPT);
  const earliest = Math.max(overflow + 1, steps.length - STEPS_KEPT);
  // Nothing can go back further than the oldest receipt.
  const first = steps.findIndex((step, index) => index >= earliest && isReceipt(step));
  const posted = steps.slice(0, earliest).map((step) => (step.kind === "changes" ? step.posted : 0));
  return { steps: first < 0 ? [] : steps.slice(first), closedAt: Math.max(0, ...posted) };
}
