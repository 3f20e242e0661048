/** What a player may take back. A GM may take back anything. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt } from "../../platform/actors.ts";
import { present } from "../../platform/present.ts";
import type { Holder } from "../../platform/tribes.ts";
import { USED_UP } from "../../rules/cards/card.ts";
import { deedById } from "../../rules/catalogue/deeds.ts";
import { isHelp, isLabour, isPlayable } from "../../rules/changes/changes.ts";
import type { Patch } from "../../rules/changes/patch.ts";
import type { OldReceipt } from "../../rules/ledger/format-1.ts";
import type { Receipt } from "../../rules/ledger/steps.ts";
import { succeeded } from "../../rules/outcome.ts";
import { isResistible } from "../../rules/results/resisting.ts";
import { HOUR } from "../../rules/vocabulary.ts";
import type { EntryState } from "./entries.ts";
import { answerOf, answerTo, checkOf } from "./replay.ts";
import { isMeal, isRation, movesOthers, owns, hasOtherEnd, isAward } from "./rights.ts";

/** Who knows what a meal or a stimulant has carried them through, in longer than this? */
const HELP_SETTLES = HOUR;

function touchedBy({ fields, causes }: Patch): string[] {
  return [...fields.map(({ path }) => path), ...causes.map(({ status }) => status)].filter(
    (one) => one !== "livedUntil",
  );
}

/** A wound taken after a healing might have killed without it. */
function isReliedOn(holder: Holder, receipt: Receipt | OldReceipt): boolean {
  const { steps } = holder.system.storedLedger;
  const touched = touchedBy(receipt.patch);
  const later = steps.slice(steps.findIndex((step) => step === receipt) + 1);
  return (
    ("at" in receipt && present() - receipt.at > HELP_SETTLES) ||
    later.some(({ patch }) => touchedBy(patch).some((one) => touched.includes(one)))
  );
}

function mayTakeBack({ actor, receipt }: EntryState, user: User.Implementation): boolean {
  if (!actor || !receipt || !("by" in receipt)) return false;
  const changes = "changes" in receipt ? receipt.changes.filter(isPlayable) : [];
  const deletesActor = changes.some(({ kind }) => kind === "bear");
  if (movesOthers(user, changes) || isAward(changes) || deletesActor) return false;
  if (owns(user, actor)) return true;
  const helped = "help" in receipt ? receipt.help : changes.every((one) => isHelp(one) || isLabour(one));
  return helped && receipt.by === user.id && !isReliedOn(actor, receipt);
}

/** Undoing what a failure cost would be a free second try. */
function followsFailure(message: CardMessage, { entry }: EntryState): boolean {
  const answer = answerOf(message, entry.actor, isResistible(entry) ? entry.id : undefined);
  const outcomes = [checkOf(message)?.outcome, answer?.check.opposed ? undefined : answer?.outcome];
  const { actor, asks } = message.system;
  const wasResisted =
    entry.actor === actor && asks.some((ask) => ask.spec.resists && succeeded(answerTo(message, ask)?.outcome));
  return wasResisted || outcomes.some((outcome) => outcome && !succeeded(outcome));
}

/** A GM's hazard or round of upkeep names an actor too, but is nobody's deed: each owner sees to their own part. */
function isDeedOf(user: User.Implementation, message: CardMessage): boolean {
  const { author, system } = message;
  const shared = author?.isGM && deedById(system.deed)?.targets?.many && !checkOf(message);
  return !shared && (author?.id === user.id || owns(user, beingAt(system.actor)));
}

export interface UndoRights {
  /** The entries that this user's Undo takes back. */
  allowed: EntryState[];
  /** Whether they are kept from it because a roll stands. */
  rollStands: boolean;
}

export function undoRights(message: CardMessage, states: readonly EntryState[], user: User.Implementation): UndoRights {
  const applied = states.filter(({ receipt }) => receipt && "by" in receipt);
  if (user.isGM) return { allowed: applied, rollStands: false };
  // A ceremony's die went into the roll, whatever becomes of the result.
  const results = applied.filter(({ entry }) => entry.id !== USED_UP);
  const free = results.filter((state) => !followsFailure(message, state));
  const own = free.filter((state) => mayTakeBack(state, user));
  const meals = results.filter(isMeal);
  // A ration goes back to the stores together with its meal.
  const rations = meals.length && meals.every((meal) => own.includes(meal)) ? free.filter(isRation) : [];
  const allowed = free.filter((state) => (isRation(state) ? rations : own).includes(state));
  const indivisible = isDeedOf(user, message) || results.some(hasOtherEnd);
  return {
    allowed: indivisible && allowed.length < results.length ? [] : allowed,
    rollStands: !free.length,
  };
}
