import { isConditionItem, judgeConditions } from "../platform/status-items.ts";
import { refuse } from "../rules/label.ts";

/** The status that a condition item stands for. One from a compendium is first brought into the world, unless it is there. */
export async function statusOfItemAt(uuid: string): Promise<string | undefined> {
  const item: unknown = await fromUuid(uuid);
  if (!isConditionItem(item)) return undefined;
  const { name, system } = item;
  const { standing, faults } = judgeConditions();
  const reason = faults.get(item);
  if (reason) refuse("UMBRAL.Condition.LeftOut", { name, reason });
  if (standing.some((known) => known.system.slug === system.slug)) return system.slug;
  if (!game.user.isGM) refuse("UMBRAL.Condition.NotImported", { name });
  const imported: unknown = await Item.implementation.create(game.items.fromCompendium(item));
  return isConditionItem(imported) ? imported.system.slug : undefined;
}
