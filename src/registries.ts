/** Opens `CONFIG.UMBRAL` to modules, and takes in what they have added once `init` is over. */
import { registerEnrichers } from "./links/enrichers.ts";
import { lendString, notify, translate } from "./platform/i18n.ts";
import { addToHud } from "./platform/status-hud.ts";
import type { Kind } from "./rules/catalogue/module-rows.ts";
import { openRegistries } from "./rules/catalogue/registries.ts";
import { STATUS_IDS } from "./rules/statuses/table.ts";

const NAME_GROUPS: Record<Kind, string> = { statuses: "Status", skills: "Skill", deeds: "Deed", hazards: "HazardName" };

/** Call this as the script loads: a module's `init` listener may run before the system's. */
export function offerRegistries(): void {
  const { registries, seal } = openRegistries();
  Object.assign(CONFIG, { UMBRAL: registries });

  // Core calls every `init` listener in one go, so a microtask runs after the last of them, and before core has loaded
  // the languages and built the schemas that list the skills. If `i18nInit` should come first, that seals them.
  Hooks.once("init", () => queueMicrotask(seal));

  Hooks.once("i18nInit", () => {
    const { added, refusals } = seal();
    for (const { kind, id, row } of added) {
      if (row.label) lendString(`UMBRAL.${NAME_GROUPS[kind]}.${id}`, row.label);
      if (row.description) lendString(`UMBRAL.StatusHelp.${id}`, row.description);
    }
    addToHud(STATUS_IDS.filter((status) => added.some(({ kind, id }) => kind === "statuses" && id === status)));
    registerEnrichers();
    for (const refusal of refusals) console.warn(translate(refusal));
  });

  Hooks.once("ready", () => {
    if (game.user.isGM) for (const refusal of seal().refusals) notify("warn", refusal);
  });
}
