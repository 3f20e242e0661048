/** Finds inline links, and listens to them. Reading one and following it are fetched when first needed. */
import { paramsSchema } from "../data/card-parts.ts";
import { parseJson } from "../data/parse.ts";
import { onDemand } from "../platform/on-demand.ts";
import { startDrag } from "./dragging.ts";

const enricher = onDemand(() => import("./draw.ts"), "draw");
const follow = onDemand(() => import("./follow.ts"), "follow");

function onRender(wrapper: HTMLElement): void {
  const element = wrapper.querySelector<HTMLElement>(".umbral-link[data-deed]");
  if (!element) return;
  const link = { deed: element.dataset.deed ?? "", input: parseJson(paramsSchema, element.dataset.input) ?? {} };
  // Handlers are assigned, not added, because core calls this again whenever the element is moved.
  element.onclick = element.onkeydown = (event: MouseEvent | KeyboardEvent) => {
    if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    void follow(link, !event.shiftKey);
  };
  element.ondragstart = (event) => startDrag(event, { ...link, label: element.textContent ?? "" });
}

export function registerEnrichers(): void {
  // Any command, because they have names in languages that this reader has not loaded.
  const pattern = /\[\[\/(\p{L}[^[\]]{0,240})\]\](?:\{([^}]{1,200})\})?/gu;
  // The typings lack `id` and `onRender`, which Foundry has had since 13.
  const config = { id: "umbral-link", pattern, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
