import { canvas } from "../core/index.ts";
import { byId, h } from "./dom.ts";
import { cssColor } from "./map/svg.ts";

interface Style {
  fill?: number | string;
  fontSize?: number;
  duration?: number;
}

/** Floats text up from the token at that point. It lives outside the map, which is often redrawn. */
export async function scrollText(
  { x, y }: { x: number; y: number },
  content: string,
  { fill = 0xffffff, fontSize = 24, duration = 2000 }: Style = {},
): Promise<void> {
  const token = canvas.tokens.placeables.findLast(({ center, visible }) => visible && center.x === x && center.y === y);
  const figure = token && byId("map").querySelector(`[data-map-token="${token.id}"]`);
  if (!figure) return;
  const { left, top, width, height } = figure.getBoundingClientRect();
  const text = h("span", { class: "scrolling-text", "data-over": token.id }, content);
  Object.assign(text.style, {
    left: `${left + width / 2}px`,
    top: `${top + height / 2}px`,
    color: cssColor(fill),
    fontSize: `${fontSize}px`,
  });
  document.body.append(text);
  await text.animate({ marginTop: ["0", "-1.5em"], opacity: [1, 1, 0] }, duration).finished;
  text.remove();
}
