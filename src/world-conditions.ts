/** Keeps the status table in step with the world's condition items, on every client. */
import { redrawCards } from "./chat/card-element.ts";
import { onHook } from "./platform/hooks.ts";
import { lendText, notify, t } from "./platform/i18n.ts";
import { shownDescription, shownItemName } from "./platform/pack-words.ts";
import { addToHud } from "./platform/status-hud.ts";
import { conditionOf, isConditionItem, judgeConditions, reservedIds } from "./platform/status-items.ts";
import { SYSTEM_ID } from "./platform/system.ts";
import { allHolders, type Holder } from "./platform/tribes.ts";
import { CONDITION_DEEDS, deedIdOf, setCondition } from "./rules/catalogue/condition-rows.ts";
import { isSame } from "./rules/changes/patch.ts";
import { label } from "./rules/label.ts";
import type { Condition } from "./rules/statuses/homemade.ts";
import { isStatus } from "./rules/statuses/table.ts";
import { redrawSheets } from "./sheets/refresh.ts";
import { leadOf, rulesOf } from "./views/condition-text.ts";
import { followUp } from "./writer/upkeep.ts";

/** What is remembered of a condition whose item is gone, so that its bearers and its cards keep their words. */
interface Look {
  name: string;
  feminine: string;
  icon: string;
  way: string;
}

declare global {
  interface SettingConfig {
    "umbral-2d6.formerConditions": Record<string, Look>;
  }
}

/** Every condition that this page has known, by id. */
const looks = new Map<string, Look>();

function lendWords(slug: string, look: Look, help: string, by?: Condition["exit"]["by"]): void {
  const shown = (text: string): string => shownItemName({ name: text, system: { slug } });
  const [name, way] = [shown(look.name), shown(look.way)];
  lendText(`UMBRAL.Status.${slug}`, name, look.feminine);
  lendText(`UMBRAL.StatusHelp.${slug}`, help);
  const deeds = {
    exit: way || t("UMBRAL.Condition.Exit", { name }),
    // Where the bearer can try it too, the two buttons must differ.
    aid: (by === "helper" && way) || t("UMBRAL.Condition.Aid", { name: way || name }),
    advance: t("UMBRAL.Condition.Advance", { name }),
  };
  for (const deed of CONDITION_DEEDS) lendText(`UMBRAL.Deed.${deedIdOf(slug, deed)}`, deeds[deed]);
}

/** Rewrites every row. Returns those who bear one, and whose statuses it has therefore read again. */
function takeIn(): Holder[] {
  const live = new Map<string, { condition: Condition; help: string }>();
  for (const item of judgeConditions().standing) {
    const condition = conditionOf(item);
    const { slug, name, feminine, exit } = condition;
    looks.set(slug, { name, feminine, icon: item.img ?? "aura", way: exit.name });
    live.set(slug, { condition, help: `${leadOf(shownDescription(item))} ${rulesOf(condition)}`.trim() });
  }
  for (const id of reservedIds()) looks.delete(id);
  if (!looks.size) return [];

  for (const [slug, look] of looks) {
    const { condition, help = t("UMBRAL.Condition.Gone") } = live.get(slug) ?? {};
    setCondition(slug, look.icon, condition);
    lendWords(slug, look, help, condition?.exit.by);
  }
  addToHud([...looks.keys()].filter(isStatus));
  const former = Object.fromEntries([...looks].filter(([slug]) => !live.has(slug)));
  if (game.ready && game.user.isActiveGM && !isSame({ ...stored(), ...former }, stored()))
    void game.settings.set(SYSTEM_ID, "formerConditions", former);

  const bearers = allHolders().filter(({ statuses }) => [...statuses].some((id) => looks.has(id)));
  for (const bearer of bearers) bearer.reset();
  return bearers;
}

function stored(): Record<string, Look> {
  return game.settings.get(SYSTEM_ID, "formerConditions");
}

/** Words the conditions afresh, and redraws whatever may show one. */
export function refreshConditions(userId?: unknown): void {
  const bearers = takeIn();
  redrawCards();
  redrawSheets();
  // What it now forbids or includes may break off something else.
  if (bearers.length && typeof userId === "string") void followUp(bearers, userId);
}

export function registerWorldConditions(): void {
  game.settings.register(SYSTEM_ID, "formerConditions", { scope: "world", config: false, type: Object, default: {} });
  // Core has prepared the actors by now, but has drawn nothing.
  Hooks.once("setup", () => {
    for (const [slug, look] of Object.entries(stored())) looks.set(slug, look);
    takeIn();
  });
  Hooks.once("ready", () => {
    if (!game.user.isGM) return;
    for (const [{ name }, reason] of judgeConditions().faults)
      notify("warn", label("UMBRAL.Condition.LeftOut", { name, reason }));
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    onHook(hook, (item: unknown, ...rest: unknown[]) => {
      if (isConditionItem(item) && !item.pack && !item.parent) refreshConditions(rest.at(-1));
    });
  onHook("updateUser", (_user: unknown, changes: object, _options: unknown, userId: string) => {
    if ("role" in changes) refreshConditions(userId);
  });
}
