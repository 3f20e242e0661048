import type { Language, Pack, Text } from "../../packs/types.ts";
import { SYSTEM_ID } from "../project.ts";
import { stableId } from "./ids.ts";
import { LANGUAGE_CODES, packName } from "./listing.ts";

export type Translated<T> = T extends Text ? string : T extends object ? { [K in keyof T]: Translated<T[K]> } : T;

function isText(value: object): value is Text {
  return LANGUAGE_CODES.every((language) => language in value);
}

function resolveLinks(text: string, language: Language, packs: Pack[]): string {
  return text.replace(/@Entry\[([^\]]*)\]/g, (link, address: string) => {
    const pack = packs.find(({ name }) => address.startsWith(`${name}.`));
    const entry = pack?.entries.find(({ slug }) => address === `${pack.name}.${slug}`);
    if (!pack || !entry) throw new Error(`${link} names no pack entry. Write it as @Entry[pack.slug].`);
    return `@UUID[Compendium.${SYSTEM_ID}.${packName(pack, language)}.${pack.type}.${stableId(pack.name, entry.slug)}]`;
  });
}

/** A copy of the source in which each `Text` is one language's string, with its links into `packs` resolved. */
export function translate<T>(source: T, language: Language, packs: Pack[]): Translated<T> {
  const visit = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(visit);
    if (isText(value)) return resolveLinks(value[language], language, packs);
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, visit(member)]));
  };
  return visit(source) as Translated<T>;
}
