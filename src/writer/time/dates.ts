/** Accepting a date that nobody has lived up to. */
import { clockState, type ClockState, forgetMoves, noteMoveFrom } from "../../platform/present.ts";
import { statusOf } from "../../platform/status-effects.ts";
import { allHolders, type Holder, isDriven, isTribe } from "../../platform/tribes.ts";
import { isSame } from "../../rules/changes/patch.ts";
import { enterShift } from "../../rules/ledger/book.ts";
import type { LedgerStep } from "../../rules/ledger/steps.ts";
import { DATE_TALLIES } from "../../rules/state.ts";
import type { Cause } from "../../rules/statuses/row.ts";
import { isStatus, STATUSES, type StatusId } from "../../rules/statuses/table.ts";
import { Desk } from "../desk.ts";
import { defineJob } from "../queue.ts";

function isTimed(status: StatusId, { until, turns }: Cause): boolean {
  return until !== undefined || turns !== undefined || !!(STATUSES[status].due ?? STATUSES[status].leftAfter);
}

function someCause(holder: Holder, test: (status: StatusId, cause: Cause) => boolean): boolean {
  return holder.effects.some((effect) => {
    const status = statusOf(effect);
    return !!status && effect.causes.some((cause) => test(status, cause));
  });
}

/** Whether passing time could do anything to it, or would have to tell the GM of it. */
export function followsClock(holder: Holder): boolean {
  const acts = (status: StatusId): boolean => !!(STATUSES[status].tick ?? STATUSES[status].ongoing);
  return (
    isTribe(holder) || isDriven(holder) || someCause(holder, (status, cause) => isTimed(status, cause) || acts(status))
  );
}

function holdsDate(step: LedgerStep): boolean {
  const dated = step.patch.causes.some(({ status, from }) => from && isStatus(status) && isTimed(status, from));
  return dated || (step.kind === "time" && !!step.card);
}

/**
 * Whether it holds a date that matters, or one that an Undo could bring back. Its own date matters if it lies after
 * the new one: put right later, it would take along any condition that had been added meanwhile.
 */
export function hasDates(holder: Holder, newDate: number): boolean {
  if (isTribe(holder) || isDriven(holder) || someCause(holder, isTimed)) return true;
  if (holder.system.livedUntil > newDate) return true;
  const { tallies, storedLedger } = holder.system;
  return DATE_TALLIES.some((tally) => tallies[tally]) || storedLedger.steps.some(holdsDate);
}

/** Sets everyone's date. Whatever had an hour left still has. */
export function shiftEveryone(desk: Desk, date: number, { lived = true } = {}): void {
  const step = { kind: "shift", at: desk.now, seconds: date - desk.now, undoing: false, lived } as const;
  for (const holder of step.seconds ? allHolders().filter((one) => hasDates(one, date)) : []) {
    enterShift(desk.open(holder), step);
    desk.keep(holder);
  }
  desk.now = date;
}

export function changeClockState(desk: Desk, changes: Partial<ClockState>): void {
  const earlier = desk.closing.find((closing) => closing.kind === "clockState");
  const state = { ...(earlier?.state ?? clockState()), ...changes };
  if (earlier) earlier.state = state;
  else if (!isSame(state, clockState())) desk.closing.push({ kind: "clockState", state });
}

/**
 * Play goes on from the date that the clock shows. If a GM is still to say whether a jump is lived, they still can.
 * Resolves to whether there was a date to accept.
 */
export async function acceptDate(): Promise<boolean> {
  const { reached, question, owed } = clockState();
  if (reached === null || !game.user.isGM) return false;
  const [desk, date] = [new Desk(), Math.floor(game.time.worldTime)];
  shiftEveryone(desk, date);
  changeClockState(desk, { reached: null, owed: question ? owed + Math.max(0, date - reached) : 0 });
  await commitDate(desk);
  return true;
}

/** The clock may tick while a new date is being written, and those ticks are then lived as usual. */
export async function commitDate(desk: Desk): Promise<void> {
  await desk.commit();
  forgetMoves();
  if (desk.now !== Math.floor(game.time.worldTime)) noteMoveFrom(desk.now);
}

const requestNewDate = defineJob("newDate", async () => void (await acceptDate()));

/** Before a deed, so that its rules and its card see the same date as the actors do. */
export async function agreeOnDate(): Promise<void> {
  if (clockState().reached !== null && game.users.activeGM) await requestNewDate({});
}
