import { button, byId, fill } from "./dom.ts";
import { t } from "./strings.ts";

const TABS = ["chat", "combat", "actors", "items", "journal", "compendium", "settings"] as const;

/** The chat stays in view below whichever tab is open. */
export function changeTab(tab: string): void {
  for (const name of TABS) {
    byId(name).hidden = name !== tab && name !== "chat";
    byId("sidebar-tabs")
      .querySelector(`[data-tab=${name}]`)
      ?.setAttribute("aria-pressed", String(name === tab));
  }
}

export function mountSidebar(): void {
  fill(
    byId("sidebar-tabs"),
    TABS.map((tab) => button(t(tab), () => changeTab(tab), { "data-tab": tab })),
  );
  changeTab("actors");
}
