import { fault } from "../core/strict.ts";
import type { Data, TabGroup } from "./types.ts";

export function describeTabs(group: string, { tabs, labelPrefix }: TabGroup, current: unknown): Record<string, Data> {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    }),
  );
}

export function showTab(root: HTMLElement, tab: string, group: string): void {
  if (!root.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
    fault(`There is no link to the tab "${tab}" of group "${group}" inside a .tabs element.`);
  }
  for (const element of root.querySelectorAll<HTMLElement>(
    `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
  )) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
