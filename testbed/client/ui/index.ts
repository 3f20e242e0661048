import { language, strict, theme } from "../core/index.ts";
import { mountBanner } from "./banner.ts";
import { mountChat, scrollBottom, updateMessage } from "./chat.ts";
import { drawCombatTracker, mountCombatTracker } from "./combat-tracker.ts";
import { mountPacks } from "./compendium.ts";
import { mountDirectories } from "./directory.ts";
import { hotbar, mountHotbar } from "./hotbar.ts";
import { mountKeyboard } from "./keyboard.ts";
import { mountMap } from "./map/index.ts";
import { notifications } from "./notifications.ts";
import { activateLinks } from "./open.ts";
import { drawSceneControls } from "./scene-controls.ts";
import { mountSettings } from "./settings.ts";
import { changeTab, mountSidebar } from "./sidebar.ts";
import { mountTokenStrip } from "./token-strip.ts";
import { activateTooltips } from "./tooltip.ts";

const members: Record<string, object> = { notifications: strict("ui.notifications", notifications) };

/** The `ui` global. Until the interface is mounted it has only `notifications`. */
export function createUi(): object {
  document.documentElement.lang = language;
  document.body.classList.add(`theme-${theme}`);
  return strict("ui", members, ["actors", "chat", "combat", "controls", "hotbar", "sidebar"]);
}

export async function mountInterface(): Promise<void> {
  Object.assign(members, {
    // The directory redraws itself after every write to an actor.
    actors: strict("ui.actors", { render: () => undefined }),
    chat: strict("ui.chat", { scrollBottom, updateMessage, activate: () => changeTab("chat") }),
    combat: strict("ui.combat", { render: drawCombatTracker }),
    controls: strict("ui.controls", { render: drawSceneControls }),
    // This sidebar never collapses.
    sidebar: strict("ui.sidebar", { changeTab, expand: () => undefined }),
    hotbar,
  });
  mountKeyboard();
  activateLinks();
  activateTooltips();
  mountBanner();
  mountSidebar();
  mountDirectories();
  mountPacks();
  mountCombatTracker();
  mountSettings();
  mountMap();
  mountTokenStrip();
  mountHotbar();
  drawSceneControls();
  await mountChat();
}
