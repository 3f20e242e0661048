/** The arrow keys in a family tree: up and down from person to person, left to a parent, and right to a child. */
import { isHtmlElement } from "../platform/windows.ts";

function neighbourOf(person: HTMLElement, tree: Element, key: string): HTMLElement | null | undefined {
  const everyone = [...tree.querySelectorAll<HTMLElement>("button")];
  const branch = person.closest("li");
  const moves: Record<string, () => HTMLElement | null | undefined> = {
    ArrowDown: () => everyone[everyone.indexOf(person) + 1],
    ArrowUp: () => everyone[everyone.indexOf(person) - 1],
    ArrowLeft: () => branch?.parentElement?.closest("li")?.querySelector("button"),
    ArrowRight: () => branch?.querySelector<HTMLElement>(":scope li button"),
  };
  return moves[key]?.();
}

export function walkTree(event: KeyboardEvent): void {
  const { target, key } = event;
  const tree = isHtmlElement(target) && target.closest(".umbral-tree");
  if (!tree || !key.startsWith("Arrow")) return;
  event.preventDefault();
  neighbourOf(target, tree, key)?.focus();
}
