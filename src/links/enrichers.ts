/** Draws inline links, and does what they say. */
import { paramsSchema } from "../data/card-parts.ts";
import { parseJson } from "../data/parse.ts";
import { translate } from "../platform/i18n.ts";
import { onDemand } from "../platform/on-demand.ts";
import { type Link, linkCommands, readLink } from "../rules/catalogue/links.ts";
import { Refusal, term } from "../rules/label.ts";
import { byId, type Lookup } from "../rules/link-words.ts";
import { startDrag } from "./dragging.ts";

/** A link may also use a one-word name in the reader's language, accents or not. */
const byName: Lookup = (group, ids, word) =>
  byId(group, ids, word) ??
  ids.find(
    (id) =>
      translate(term(group, id)).replace(/ \(.*/, "").localeCompare(word, game.i18n.lang, { sensitivity: "base" }) ===
      0,
  );

function enricher([source, command = "", rest = "", text]: RegExpMatchArray): HTMLElement {
  // Not a button, which core would disable in a journal that the reader cannot edit.
  const element = globalThis.document.createElement("a");
  element.className = "umbral umbral-link";
  try {
    const link = readLink(command, rest, byName);
    element.textContent = text ?? translate(link.text);
    Object.assign(element, { role: "button", tabIndex: 0, draggable: link.deed === "afflict" });
    Object.assign(element.dataset, { deed: link.deed, input: JSON.stringify(link.input) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    element.classList.add("umbral-broken");
    element.textContent = `${source.slice(2).replace("]]", "")}: ${translate(error.reason)}`;
  }
  return element;
}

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
  const pattern = new RegExp(
    `\\[\\[/(${linkCommands().join("|")})((?:\\s[^\\]]{0,200})?)\\]\\](?:\\{([^}]{1,200})\\})?`,
    "gi",
  );
  // The typings lack `id` and `onRender`, which Foundry has had since 13.
  const config = { id: "umbral-link", pattern, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
