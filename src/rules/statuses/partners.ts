/** Causes that have a second end on another actor, as a grapple does. */
import type { Change } from "../changes/changes.ts";
import type { ActorState } from "../state.ts";
import { keysOf } from "../vocabulary.ts";
import { causesOf } from "./active.ts";
import { endCauses } from "./causes.ts";
import { STATUSES, type StatusId } from "./table.ts";

export interface Bond {
  status: StatusId;
  causeId: string;
  partner: string;
}

export function bondsOf(state: Pick<ActorState, "causes">): Bond[] {
  return keysOf(state.causes).flatMap((status) =>
    causesOf(state, status).flatMap(({ id, partner }) => (partner ? [{ status, causeId: id, partner }] : [])),
  );
}

export function bondsWith(state: Pick<ActorState, "causes">, status: StatusId, uuid: string): Bond[] {
  return bondsOf(state).filter((bond) => bond.status === status && bond.partner === uuid);
}

export function endingBonds(bonds: readonly Bond[]): Change[] {
  return bonds.map(({ status, causeId }) => ({ kind: "end", status, causeId }));
}

/** The dead hold nobody. The writer then ends the other end. */
export function letGo(draft: ActorState): void {
  for (const status of keysOf(draft.causes))
    endCauses(draft, status, ({ partner }) => !!partner || !!STATUSES[status].paired);
}
