/** The world's condition items, and which of them count. Every client is sent them all, whatever their ownership. */
import { faultOf } from "../rules/catalogue/condition-rows.ts";
import { label, type Label } from "../rules/label.ts";
import type { NamedCondition } from "../rules/statuses/homemade.ts";
import { isStatus, STATUS_IDS, STATUSES } from "../rules/statuses/table.ts";
import { isItem } from "./actors.ts";

export type ConditionItem = Item.OfType<"condition">;

export function isConditionItem(document: unknown): document is ConditionItem {
  return isItem(document) && document.type === "condition";
}

export function conditionOf(item: ConditionItem): NamedCondition {
  return { ...item.system.toObject(), name: item.name };
}

/** The statuses of the system, of core and of modules, even of those that only add to core's list. */
export function reservedIds(): string[] {
  const ids = [...STATUS_IDS, ...CONFIG.statusEffects.map(({ id }) => id)];
  return ids.filter((id) => !isStatus(id) || !STATUSES[id].homemade);
}

/** The server stamps who last wrote an item, so no player can pass theirs off as a GM's. */
function isByPlayer({ _stats }: ConditionItem): boolean {
  return game.users.get(_stats.lastModifiedBy ?? "")?.isGM === false;
}

/** Of two that clash, as when they were made at the same moment, the older stands. */
export function judgeConditions(): { standing: ConditionItem[]; faults: Map<ConditionItem, Label> } {
  const age = ({ _stats }: ConditionItem): number => _stats.createdTime ?? 0;
  const everything: unknown[] = game.items.contents;
  const items = everything.filter(isConditionItem);
  const [standing, accepted, reserved]: [ConditionItem[], NamedCondition[], string[]] = [[], [], reservedIds()];
  const faults = new Map<ConditionItem, Label>();
  for (const item of items.sort((a, b) => age(a) - age(b) || (a.uuid < b.uuid ? -1 : 1))) {
    const condition = conditionOf(item);
    const fault = isByPlayer(item) ? label("UMBRAL.Condition.ByPlayer") : faultOf(condition, accepted, reserved);
    if (fault) faults.set(item, fault);
    else {
      standing.push(item);
      accepted.push(condition);
    }
  }
  return { standing, faults };
}
