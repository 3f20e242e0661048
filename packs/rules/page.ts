/** What a page is written with. In its text, ⟦this⟧ is a house ruling. */
import en from "../../lang/en.json" with { type: "json" };
import es from "../../lang/es.json" with { type: "json" };
import type { JournalEntry, Language, Text } from "../types.ts";

type Terms = typeof en.UMBRAL;
const TERMS: Record<Language, Terms> = { en: en.UMBRAL, es: es.UMBRAL };
export const HOUSE_MARK: Text = { en: "[H]", es: "[C]" };

/** One language's terms, and writers that take the English and then the Spanish. */
export interface Pen extends Terms {
  language: Language;
  t: (en: string, es: string) => string;
  p: (en: string, es: string) => string;
  heading: (en: string, es: string) => string;
  percent: (share: number) => string;
}

export function penFor(language: Language): Pen {
  const t = (en: string, es: string): string => ({ en, es })[language];
  const percent = new Intl.NumberFormat(language, { style: "percent", minimumFractionDigits: 1 });
  return {
    ...TERMS[language],
    language,
    t,
    p: (en, es) => `<p>${t(en, es)}</p>`,
    heading: (en, es) => section(t(en, es)),
    percent: (share) => percent.format(share),
  };
}

export function page(slug: string, name: Text, write: (pen: Pen) => string[]): JournalEntry["pages"][number] {
  const content = (language: Language): string =>
    write(penFor(language))
      .join("\n")
      // A ruling in the middle of a sentence reads as an aside.
      .replace(/(?<=[\p{L}\d]) (⟦[^⟧]*⟧)/gu, " ($1)")
      .replaceAll("⟦", `<em><strong>${HOUSE_MARK[language]}</strong>&nbsp;`)
      .replaceAll("⟧", "</em>");
  return { slug, name, content: { en: content("en"), es: content("es") } };
}

export function section(title: string): string {
  return `<h2>${title}</h2>`;
}

export function list(...items: string[]): string {
  return `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
}

type Cell = string | number;

export function table(head: Cell[], rows: Cell[][]): string {
  const row = (tag: string, cells: Cell[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
  return `<table><thead>${row("th", head)}</thead><tbody>${rows.map((cells) => row("td", cells)).join("")}</tbody></table>`;
}

export function link(...words: Cell[]): string {
  return `[[/${words.join(" ")}]]`;
}

/** The totals that a row of a look-up table covers: up to where the next row begins. */
export function band(from: number, next: number | undefined): string {
  return next === undefined ? `≥ ${from}` : `${from}–${next - 1}`;
}
