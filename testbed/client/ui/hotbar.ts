import { fromUuid, game, Hooks, type Macro, strict } from "../core/index.ts";
import { importDocument } from "./compendium.ts";
import { acceptDrops, button, byId, fill, picture } from "./dom.ts";
import { keepDrawn } from "./panel.ts";
import { t } from "./strings.ts";

const SLOTS = 10;

export const hotbar = strict("ui.hotbar", { page: 1, render: drawHotbar });

async function onDrop(data: Record<string, unknown>, slot: number): Promise<void> {
  if (!Hooks.call("hotbarDrop", hotbar, data, slot) || data.type !== "Macro") return;
  const dropped = await fromUuid(String(data.uuid));
  const macro = dropped?.pack ? await importDocument(dropped) : dropped;
  if (macro) await game.user.assignHotbarMacro(macro as Macro, slot);
}

function slotButton(slot: number): HTMLElement {
  const macro = game.macros.get(game.user.hotbar[slot] ?? "");
  const element = button(macro ? picture(macro.img) : slot % SLOTS, () => macro?.execute(), {
    class: `slot${macro ? " full" : ""}`,
    "data-slot": slot,
    "data-tooltip-text": macro?.name,
    "aria-label": macro?.name ?? t("slot", slot),
    oncontextmenu(event: Event) {
      event.preventDefault();
      if (macro) void game.user.assignHotbarMacro(null, slot);
    },
  });
  acceptDrops(element, (data) => onDrop(data, slot));
  return element;
}

function drawHotbar(): void {
  fill(
    byId("hotbar"),
    Array.from({ length: SLOTS }, (_, index) => slotButton(index + 1)),
  );
}

export function mountHotbar(): void {
  keepDrawn(drawHotbar, ["User", "Macro"]);
}
