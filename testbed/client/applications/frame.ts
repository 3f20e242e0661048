import { h } from "../ui/dom.ts";
import { t } from "../ui/strings.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./types.ts";

/** Open windows by id. */
export const instances = new Map<string, ApplicationV2>();

let topLayer = 100;

export function raise(element: HTMLElement): void {
  if (Number(element.style.zIndex) !== topLayer) element.style.zIndex = String(++topLayer);
}

export function topWindow(): ApplicationV2 | undefined {
  const layer = (application: ApplicationV2): number => Number(application.element.style.zIndex);
  return [...instances.values()].sort((a, b) => layer(b) - layer(a))[0];
}

export function buildFrame(application: ApplicationV2): HTMLElement {
  const { tag, classes, window } = application.options;
  const frame = h(
    tag as "div",
    { id: application.id, class: classes.join(" "), autocomplete: tag === "form" && "off", open: tag === "dialog" },
    h(
      "header",
      { class: "window-header" },
      h("i", { class: `window-icon ${window.icon || "hidden"}`, inert: true }),
      h("h1", { class: "window-title" }),
      h("button", { type: "button", class: "header-control", "data-action": "close", "aria-label": t("close") }, "×"),
    ),
    h("section", { class: ["window-content", ...window.contentClasses].join(" ") }),
    window.resizable && h("div", { class: "window-resize-handle" }),
  );
  frame.addEventListener("pointerdown", () => raise(frame), { capture: true });
  frame.querySelector(".window-header")?.addEventListener("dblclick", ({ target }) => {
    if ((target as Element).closest("button")) return;
    void (application.minimized ? application.maximize() : application.minimize());
  });
  onDrag(frame, ".window-header", ({ left, top }, x, y) => application.setPosition({ left: left + x, top: top + y }));
  onDrag(frame, ".window-resize-handle", ({ width, height }, x, y) =>
    application.setPosition({ width: width + x, height: height + y }),
  );
  return frame;
}

function onDrag(frame: HTMLElement, selector: string, move: (start: DOMRect, x: number, y: number) => void): void {
  const handle = frame.querySelector<HTMLElement>(selector);
  handle?.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || (down.target as Element).closest("button")) return;
    const start = frame.getBoundingClientRect();
    const follow = (event: PointerEvent): void =>
      move(start, event.clientX - down.clientX, event.clientY - down.clientY);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
}

const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max));

/** Room kept free for the page's own furniture when a window names no position. */
const MARGIN = { top: 42, sidebar: 330, compendium: 320, dock: 134 };

/** Applies a position within the stylesheet's limits and the viewport, and returns what was applied. */
export function place(element: HTMLElement, wanted: Position): Position {
  const { style } = element;
  style.width = typeof wanted.width === "number" ? `${Math.max(wanted.width, 0)}px` : "";
  style.height = typeof wanted.height === "number" ? `${Math.max(wanted.height, 0)}px` : "";
  const { offsetWidth: width, offsetHeight: height } = element;
  const across = innerWidth - MARGIN.sidebar - (element.matches(".sheet") ? MARGIN.compendium : 0);
  const down = innerHeight - MARGIN.top - MARGIN.dock;
  const left = clamp(wanted.left ?? Math.max(8, (across - width) / 2), innerWidth - width);
  const top = clamp(wanted.top ?? MARGIN.top + Math.max(0, (down - height) / 2), innerHeight - height);
  style.left = `${left}px`;
  style.top = `${top}px`;
  return { left, top, width: style.width ? width : "auto", height: style.height ? height : "auto" };
}
