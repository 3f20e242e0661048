/**
 * A guide is written once, as Markdown in both languages, and becomes both a page of the journal and a page of `docs/`.
 * It quotes buttons by their strings, so it follows when one is reworded.
 */
import showdown from "showdown";
import { page, type Pen, penFor } from "../rules/page.ts";
import type { JournalEntry, Language, Text } from "../types.ts";

/** Blocks of Markdown. ⟦This⟧ is a house ruling, as in the rules. */
export type Section = (pen: Pen) => string[];

export interface Guide {
  slug: string;
  name: Text;
  sections: Section[];
}

export function section(en: string, es: string, write: Section): Section {
  return (pen) => [`## ${pen.t(en, es)}`, ...write(pen)];
}

export function bullets(...items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

export function steps(...items: string[]): string {
  return items.map((item, index) => `${index + 1}. ${item}`).join("\n");
}

/** Each row is its cells with " | " between them. */
export function table(head: string, ...rows: string[]): string {
  return [head, head.replace(/[^|]+/g, " --- "), ...rows].map((row) => `| ${row} |`).join("\n");
}

/** Inline links as they are typed. */
export function typed(...commands: string[]): string {
  return commands.map((command) => `\`[[/${command}]]\``).join(", ");
}

function blocksOf({ sections }: Guide, pen: Pen): string {
  return sections.flatMap((write) => write(pen)).join("\n\n");
}

export function journalPage(guide: Guide): JournalEntry["pages"][number] {
  const converter = new showdown.Converter({ tables: true, noHeaderId: true });
  return page(guide.slug, guide.name, (pen) => [
    // Foundry would turn an example into a link, even within `<code>`, so it is shown without its brackets.
    converter.makeHtml(blocksOf(guide, pen)).replace(/<code>\[\[(.*?)\]\]/g, "<code>$1"),
  ]);
}

export function markdownPage(guide: Guide, language: Language): string {
  const pen = penFor(language);
  const text = blocksOf(guide, pen)
    .replace(/(?<=[\p{L}\d]) ⟦([^⟧]*)⟧/gu, " ($1†)")
    .replace(/⟦([^⟧]*)⟧/g, "$1†");
  return [
    "<!-- Written by `npm run guides` from packs/guides/. Edit it there. -->",
    `# ${guide.name[language]}`,
    pen.t(
      "This page is also in the game, in the Rules compendium. † marks a house ruling.",
      "Esta página también está en el juego, en el compendio de reglas. † señala una regla de la casa.",
    ),
    text,
  ].join("\n\n");
}
