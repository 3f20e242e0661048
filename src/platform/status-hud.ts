/** Core's list of statuses. All of ours are on it, or a macro could not toggle them, but the HUD leaves some out. */
import { term } from "../rules/label.ts";
import { isStatus, STATUS_IDS, STATUSES, type StatusId } from "../rules/statuses/table.ts";
import { effectData } from "./generation.ts";
import { translate } from "./i18n.ts";
import { effectIdOf } from "./status-ids.ts";
import { iconPath, SYSTEM_ID } from "./system.ts";

function hudEntry(id: StatusId, name: string): CONFIG.StatusEffect {
  return effectData({
    id,
    _id: effectIdOf(id),
    name,
    hud: !STATUSES[id].offHud,
    img: iconPath(STATUSES[id].icon),
    flags: { [SYSTEM_ID]: { status: id } },
  });
}

export function registerStatusEffects(): void {
  // Core's vision and flight depend on statuses of its own, which stay.
  CONFIG.specialStatusEffects.BLIND = "blinded";
  const special: string[] = Object.values(CONFIG.specialStatusEffects);
  CONFIG.statusEffects = [
    ...STATUS_IDS.map((id) => hudEntry(id, `UMBRAL.Status.${id}`)),
    ...CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !isStatus(id)).map(effectData),
  ];
}

/**
 * For modules' statuses and a GM's. Their names are translated here, as core would find no string for some of them.
 * Foundry 14 keeps an index of the list, which survives `push` and a change within an entry.
 */
export function addToHud(statuses: readonly StatusId[]): void {
  for (const id of statuses) {
    const entry = hudEntry(id, translate(term("Status", id)));
    const listed = CONFIG.statusEffects.find((other) => other.id === id);
    if (listed) Object.assign(listed, entry);
    else CONFIG.statusEffects.push(entry);
  }
}
