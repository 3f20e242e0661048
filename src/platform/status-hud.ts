import { HUD_STATUSES, isStatus, STATUSES } from "../rules/statuses/table.ts";
import { effectData } from "./generation.ts";
import { effectIdOf } from "./status-ids.ts";
import { iconPath, SYSTEM_ID } from "./system.ts";

export function registerStatusEffects(): void {
  const ours = HUD_STATUSES.map((id) =>
    effectData({
      id,
      _id: effectIdOf(id),
      name: `UMBRAL.Status.${id}`,
      img: iconPath(STATUSES[id].icon),
      flags: { [SYSTEM_ID]: { status: id } },
    }),
  ) as CONFIG.StatusEffect[];
  // Core's vision and flight depend on statuses of its own, which stay.
  CONFIG.specialStatusEffects.BLIND = "blinded";
  const special: string[] = Object.values(CONFIG.specialStatusEffects);
  CONFIG.statusEffects = [
    ...ours,
    ...CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !isStatus(id)).map(effectData),
  ];
}
