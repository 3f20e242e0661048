/** Every status that the rules know. Each is an Active Effect on the actor that bears it. */
import { keysOf } from "../vocabulary.ts";
import { BOONS } from "./boons.ts";
import { CONDITIONS } from "./conditions.ts";
import type { StatusRow } from "./row.ts";
import { STATES } from "./states.ts";

const TABLE = { ...CONDITIONS, ...STATES, ...BOONS };

export type StatusId = keyof typeof TABLE;

/** Modules and a GM's conditions add to these three, so read them when you need them and keep no copy. */
export const STATUSES: Record<StatusId, StatusRow> = TABLE;
export const STATUS_IDS = keysOf(STATUSES);
export const HUD_STATUSES = STATUS_IDS.filter((id) => !STATUSES[id].offHud);

export function setStatusRow(id: string, row: StatusRow): void {
  Object.assign(STATUSES, { [id]: row });
  STATUS_IDS.splice(0, Infinity, ...keysOf(STATUSES));
  HUD_STATUSES.splice(0, Infinity, ...STATUS_IDS.filter((status) => !STATUSES[status].offHud));
}

export function isStatus(id: unknown): id is StatusId {
  return typeof id === "string" && Object.hasOwn(STATUSES, id);
}

export function isHarmful(id: StatusId): boolean {
  return !STATUSES[id].boon && !STATUSES[id].neutral;
}
