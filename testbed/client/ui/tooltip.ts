import { byId, cleanHTML } from "./dom.ts";
import { translateIfKey } from "./strings.ts";

const DELAY_MS = 500;
const GAP = 6;

function show(owner: HTMLElement): void {
  if (!owner.isConnected) return;
  const tooltip = byId("tooltip");
  const { tooltipText, tooltipHtml, tooltip: keyOrHtml } = owner.dataset;
  const html = tooltipHtml ?? (keyOrHtml && translateIfKey(keyOrHtml));
  if (html && !tooltipText) tooltip.innerHTML = cleanHTML(html);
  else tooltip.textContent = tooltipText ?? owner.ariaLabel;
  if (!tooltip.textContent) return;
  tooltip.classList.add("active");
  const { left, width, top, bottom } = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${Math.max(GAP, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - GAP))}px`;
  tooltip.style.top = `${top > offsetHeight + GAP ? top - offsetHeight - GAP : bottom + GAP}px`;
}

export function activateTooltips(): void {
  let timer = 0;
  let current: HTMLElement | null = null;
  const follow = (owner: HTMLElement | null): void => {
    if (owner === current) return;
    current = owner;
    clearTimeout(timer);
    byId("tooltip").classList.remove("active");
    if (owner) timer = window.setTimeout(() => show(owner), DELAY_MS);
  };
  document.addEventListener("pointerover", ({ target }) =>
    follow((target as Element).closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]")),
  );
  document.addEventListener("pointerdown", () => follow(null));
}
