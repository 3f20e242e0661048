/** Which statuses are on an actor, and what follows from them. */
import { term } from "../label.ts";
import type { Modifier } from "../modifiers.ts";
import type { ActorState } from "../state.ts";
import { keysOf } from "../vocabulary.ts";
import type { Act, Cause, StatusRow } from "./row.ts";
import { isStatus, STATUSES, type StatusId } from "./table.ts";

type Bearer = Pick<ActorState, "causes">;

export function causesOf(state: Bearer, id: StatusId): Cause[] {
  return state.causes[id] ?? [];
}

export function includedBy(state: Bearer, id: StatusId): StatusId[] {
  const { includes = [], suspendedBy } = STATUSES[id];
  return isStatus(suspendedBy) && causesOf(state, suspendedBy).length ? [] : includes.filter(isStatus);
}

/** Each active status once, with the statuses that include it. */
export function activeStatuses(state: Bearer): Map<StatusId, StatusId[]> {
  const active = new Map<StatusId, StatusId[]>();
  for (const id of keysOf(state.causes)) if (causesOf(state, id).length) active.set(id, []);
  // A Map's iterator also visits the entries added on the way, which flattens nested inclusions.
  for (const parent of active.keys()) {
    for (const child of includedBy(state, parent)) active.set(child, [...(active.get(child) ?? []), parent]);
  }
  return active;
}

export function hasStatus(state: Bearer, id: StatusId): boolean {
  return activeStatuses(state).has(id);
}

export function statusesWith(state: Bearer, property: keyof StatusRow): StatusId[] {
  return [...activeStatuses(state).keys()].filter((id) => STATUSES[id][property]);
}

/** The status that forbids this kind of act; of several, death, or else the most disabling. */
export function forbiddenBy(state: ActorState, act: Act): StatusId | undefined {
  const bans = (id: StatusId): readonly Act[] => STATUSES[id].forbids ?? [];
  const weight = (id: StatusId): number => (STATUSES[id].lifeless ? Number.MAX_SAFE_INTEGER : bans(id).length);
  return statusesWith(state, "forbids")
    .filter((id) => bans(id).includes(act) && !STATUSES[id].permits?.(state, act))
    .sort((a, b) => weight(b) - weight(a))[0];
}

export function statusModifiers(state: ActorState): Modifier[] {
  return statusesWith(state, "modifiers").flatMap((id) =>
    (STATUSES[id].modifiers?.(causesOf(state, id), state) ?? []).map((modifier) => ({
      id: `status.${id}`,
      label: term("Status", id, state.stats.sex),
      ...modifier,
    })),
  );
}

export function strikesAtRandom(state: ActorState): boolean {
  return !!state.fighting && statusesWith(state, "strikesAtRandom").length > 0;
}

export function isLifeless(state: Bearer): boolean {
  return statusesWith(state, "lifeless").length > 0;
}

/** Dead, unconscious or asleep. */
export function isHelpless(state: ActorState): boolean {
  return isLifeless(state) || !!forbiddenBy(state, "react");
}
