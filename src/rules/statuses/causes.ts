/** Beginning and ending causes on a draft. */
import { throwFormula } from "../dice.ts";
import { label, type Label } from "../label.ts";
import type { ActorState } from "../state.ts";
import { causesOf } from "./active.ts";
import { BY_HAND, type Cause, type CauseDetails, FOREIGN, type Moment, type StatusRow } from "./row.ts";
import { isStatus, STATUSES, type StatusId } from "./table.ts";

/** When and under which id something is applied. Causes take the id, so that undoing finds exactly them. */
export interface Occasion extends Moment {
  id: string;
}

export function setCauses(draft: Pick<ActorState, "causes">, status: StatusId, causes: Cause[]): void {
  if (causes.length) draft.causes[status] = causes;
  else Reflect.deleteProperty(draft.causes, status);
}

export function durationFor(status: StatusId, source: string): StatusRow["duration"] {
  const { duration } = STATUSES[status];
  return duration?.exceptByHand && source === BY_HAND ? undefined : duration;
}

/** What the rules begin, the rules end. */
export function isByRules({ source }: Cause): boolean {
  return source !== BY_HAND && source !== FOREIGN;
}

export function addCause(draft: ActorState, status: StatusId, given: CauseDetails, occasion: Occasion): void {
  const { initial } = STATUSES[status];
  const duration = durationFor(status, given.source ?? BY_HAND);
  const timed = given.turns !== undefined || given.until !== undefined;
  const rolled =
    duration && !timed ? duration.gives(throwFormula(duration.formula, occasion.die).total, draft, occasion.now) : {};
  const details = { source: BY_HAND, ...initial, ...rolled, ...given };
  if (timed && given.turns === undefined) delete details.turns;
  const cause: Cause = { ...details, id: `${occasion.id}-${details.source}`, since: occasion.now };
  if (draft.turn) cause.bornIn ??= draft.turn;
  setCauses(draft, status, [...causesOf(draft, status).filter(({ id }) => id !== cause.id), cause]);
}

export function amendCause(draft: ActorState, status: StatusId, causeId: string, details: CauseDetails): void {
  setCauses(
    draft,
    status,
    causesOf(draft, status).map((cause) => (cause.id === causeId ? { ...cause, ...details } : cause)),
  );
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

/** Ends causes that have run their course or are `broken` off, with whatever they leave behind. */
export function runOut(
  draft: ActorState,
  status: StatusId,
  which: (cause: Cause) => boolean,
  occasion: Occasion,
  broken = false,
): void {
  const ended = causesOf(draft, status).filter((cause) => isRemovable(status, cause) && which(cause));
  if (!ended.length) return;
  endCauses(draft, status, which);
  for (const cause of ended) {
    const left = STATUSES[status].leaves?.(cause, broken);
    // An interrupted task keeps its name and length, so that it can be begun again.
    const task = cause.text ? { text: cause.text, count: cause.count ?? 0 } : {};
    if (isStatus(left)) addCause(draft, left, { source: status, ...task }, occasion);
  }
}

export function countDown(draft: ActorState, status: StatusId, causeId: string, occasion: Occasion): void {
  const turns = causesOf(draft, status).find(({ id }) => id === causeId)?.turns ?? 0;
  if (turns > 1) amendCause(draft, status, causeId, { turns: turns - 1 });
  else runOut(draft, status, ({ id }) => id === causeId, occasion);
}

export function turnsLeft({ turns }: Cause): Label | undefined {
  return turns === undefined ? undefined : label(turns === 1 ? "UMBRAL.Detail.Turn" : "UMBRAL.Detail.Turns", { turns });
}
