/** Rules return changes; they never write. The preview, the card and the writer all read the same list. */
import { poolsBefore, react, settle } from "./settle.ts";
import type { ActorState } from "./state.ts";
import { addCause, endCauses, type Occasion } from "./statuses/causes.ts";
import type { CauseDetails } from "./statuses/row.ts";
import { isStatus, type StatusId } from "./statuses/table.ts";
import { isOneOf, type Pool, POOLS } from "./vocabulary.ts";

export type Change =
  | { kind: "damage"; amount: number }
  | { kind: "heal"; amount: number }
  | { kind: "lose"; pool: Pool; amount: number }
  | { kind: "gain"; status: StatusId; cause?: CauseDetails }
  | { kind: "end"; status: StatusId; causeId?: string }
  | { kind: "break"; item: string; name: string; broken: boolean };

export const MAX_AMOUNT = 2_000_000;

function lose(draft: ActorState, pool: Pool, amount: number): void {
  const points = draft.fields[pool];
  if (pool !== "magic") {
    points.value -= amount;
    return;
  }
  const paid = Math.min(amount, Math.max(0, points.value));
  points.value -= paid;
  lose(draft, "effort", amount - paid);
}

function applyChange(draft: ActorState, change: Change, occasion: Occasion): void {
  switch (change.kind) {
    case "damage":
      return lose(draft, "stamina", change.amount);
    case "heal":
      return lose(draft, "stamina", -change.amount);
    case "lose":
      return lose(draft, change.pool, change.amount);
    case "gain":
      return addCause(draft, change.status, change.cause ?? {}, occasion);
    case "end":
      return endCauses(draft, change.status, ({ id }) => id === (change.causeId ?? id));
    case "break":
      draft.items = draft.items.map((item) =>
        item.id === change.item && item.type === "weapon" ? { ...item, broken: change.broken } : item,
      );
  }
}

export function applyChanges(draft: ActorState, changes: readonly Change[], occasion: Occasion): void {
  for (const change of changes) {
    const before = poolsBefore(draft);
    applyChange(draft, change, occasion);
    react(draft, before, occasion);
  }
  settle(draft, occasion);
}

function isAmount(value: unknown): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_AMOUNT;
}

/** A card's author can edit it, so nothing read from one is trusted to be well formed. */
export function isChange(value: unknown): value is Change {
  const change = (value ?? {}) as Record<string, unknown>;
  switch (change.kind) {
    case "damage":
    case "heal":
      return isAmount(change.amount);
    case "lose":
      return isAmount(change.amount) && isOneOf(POOLS, change.pool);
    case "gain":
    case "end":
      return isStatus(change.status);
    case "break":
      return typeof change.item === "string" && typeof change.broken === "boolean";
    default:
      return false;
  }
}

/** Help is all that a player may apply to somebody else's actor. */
export function isHelp(change: Change): boolean {
  return change.kind === "heal";
}
