/** Beginning and ending causes on a draft. */
import type { ActorState } from "../state.ts";
import { causesOf } from "./active.ts";
import { type Cause, type CauseDetails, FOREIGN, type Moment } from "./row.ts";
import { isStatus, STATUSES, type StatusId } from "./table.ts";

/** When and under which id something is applied. Causes take the id, so that undoing finds exactly them. */
export interface Occasion extends Moment {
  id: string;
}

export function setCauses(draft: ActorState, status: StatusId, causes: Cause[]): void {
  if (causes.length) draft.causes[status] = causes;
  else Reflect.deleteProperty(draft.causes, status);
}

export function addCause(draft: ActorState, status: StatusId, given: CauseDetails, occasion: Occasion): void {
  const details = { source: "manual", ...STATUSES[status].begin?.(given, draft, occasion), ...given };
  const cause: Cause = { ...details, id: `${occasion.id}-${details.source}`, since: occasion.now };
  if (draft.turn) cause.bornIn = draft.turn;
  setCauses(draft, status, [...causesOf(draft, status).filter(({ id }) => id !== cause.id), cause]);
}

/** Whether a cause can be ended by hand, as opposed to following a pool or another effect. */
export function isRemovable(status: StatusId, cause: Cause): boolean {
  return cause.source !== FOREIGN && !STATUSES[status].follows?.[cause.source];
}

export function endCauses(draft: ActorState, status: StatusId, which: (cause: Cause) => boolean = () => true): void {
  setCauses(
    draft,
    status,
    causesOf(draft, status).filter((cause) => !(isRemovable(status, cause) && which(cause))),
  );
}

/** Ends causes that have run their course, with whatever they leave behind. */
export function runOut(
  draft: ActorState,
  status: StatusId,
  which: (cause: Cause) => boolean,
  occasion: Occasion,
): void {
  const spent = causesOf(draft, status).filter(which);
  if (!spent.length) return;
  endCauses(draft, status, which);
  for (const cause of spent) {
    const left = STATUSES[status].leaves?.(cause);
    if (isStatus(left)) addCause(draft, left, { source: status }, occasion);
  }
}
