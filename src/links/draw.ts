/** Draws an inline link, or what is wrong with it. */
import { translate } from "../platform/i18n.ts";
import { inAnyLanguage } from "../platform/names.ts";
import { readOwnLink } from "../rules/catalogue/links.ts";
import { Refusal } from "../rules/label.ts";

/** Null leaves the text as it is, for whoever else knows its command. */
export async function draw([source, words = "", text]: RegExpMatchArray): Promise<HTMLElement | null> {
  // Not a button, which core would disable in a journal that the reader cannot edit.
  const element = globalThis.document.createElement("a");
  element.className = "umbral umbral-link";
  try {
    const link = readOwnLink(words, await inAnyLanguage());
    if (!link) return null;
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
