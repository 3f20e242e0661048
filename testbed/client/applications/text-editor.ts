import { CONFIG, type Document, fault, fromUuid, Roll } from "../core/index.ts";
import { getDragEventData, h } from "../ui/dom.ts";
import type { Data } from "./types.ts";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: object;
  relativeTo?: Document;
}

type Replacer = (match: RegExpExecArray, options: EnrichOptions) => Promise<Node | null> | Node | null;

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: Replacer;
  onRender?: (element: HTMLElement) => unknown;
}

const CONTENT_LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g;
const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?)\]\](?!\])(?:\{([^}]+)\})?/gi;
const ROLL_COMMAND = /^\/(r|roll)\s$/i;

const enrichers = (): Enricher[] => CONFIG.TextEditor.enrichers as Enricher[];

async function replaceText(
  root: HTMLElement,
  pattern: RegExp,
  replace: Replacer,
  options: EnrichOptions,
): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    // Last match first, so that earlier offsets stay true.
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = await replace(match, options);
      if (!replacement) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

const contentLink: Replacer = async ([, uuid = "", label]) => {
  if (uuid.startsWith(".")) fault("Relative content links are not modelled.");
  const linked = (await fromUuid(uuid)) as (Document & { name: string }) | null;
  if (!linked) return h("a", { class: "content-link broken", "data-uuid": uuid }, label ?? uuid);
  const data = { "data-link": "", "data-uuid": linked.uuid, "data-id": linked.id, "data-type": linked.documentName };
  return h("a", { class: "content-link", draggable: "true", ...data }, label ?? linked.name);
};

const inlineRoll: Replacer = async ([, command, formula = "", label], { rollData = {} }) => {
  if (command && ROLL_COMMAND.test(command))
    return h("a", { class: "inline-roll roll", "data-formula": formula }, label ?? formula);
  if (command || formula.startsWith("/")) return null;
  const { total } = await new Roll(formula, rollData as Data).evaluate();
  return h(
    "a",
    { class: "inline-roll inline-result", "data-tooltip-text": formula },
    label ? `${label}: ${total}` : total,
  );
};

/** Calls its enricher's `onRender` whenever it enters the page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    enrichers()
      .find(({ id }) => id === this.getAttribute("enricher"))
      ?.onRender?.(this);
  }
}

function customReplacer({ id, enricher, onRender }: Enricher): Replacer {
  return async (match, options) => {
    const element = await enricher(match, options);
    return element && id && onRender ? h("enriched-content" as "span", { enricher: id }, element) : element;
  };
}

export const TextEditor = {
  getDragEventData,

  async enrichHTML(content: string | null, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    const root = h("div");
    root.innerHTML = content ?? "";
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await replaceText(root, CONTENT_LINK, contentLink, options);
    if (rolls) await replaceText(root, INLINE_ROLL, inlineRoll, options);
    for (const entry of custom ? enrichers() : [])
      await replaceText(root, entry.pattern, customReplacer(entry), options);
    return root.innerHTML;
  },
};
