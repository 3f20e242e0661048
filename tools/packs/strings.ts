/** The strings with which src/platform/pack-words.ts shows a pack's items in each reader's language. */
import type { ItemEntry, Language, Pack } from "../../packs/types.ts";
import { fingerprint } from "../../src/rules/fingerprint.ts";
import { html } from "./documents.ts";
import { LANGUAGE_CODES } from "./listing.ts";
import { translate } from "./translate.ts";

interface PackStrings {
  /** By slug. Each text's key is its fingerprints in every language, and `prints` lists those keys. */
  Items: Record<string, Record<string, string>>;
  /** From the fingerprint of any text but a description, which is all that a card has. */
  Slugs: Record<string, string>;
}

function itemsIn(pack: Pack): ItemEntry[] {
  if (pack.type === "Item") return pack.entries;
  return pack.type === "Actor" ? pack.entries.flatMap(({ items }) => items) : [];
}

export function packStrings(packs: Pack[], language: Language): { UMBRAL_PACKS: PackStrings } {
  const strings: PackStrings = { Items: {}, Slugs: {} };
  for (const entry of packs.flatMap(itemsIn)) {
    const textsIn = (code: Language): Record<"name" | "description" | "taboo" | "wayOut", string> => {
      const { name, description, system } = translate(entry, code, packs);
      const taboo = ("taboo" in system && system.taboo) || "";
      const wayOut = ("exit" in system && system.exit?.name) || "";
      return { name, description: html(description), taboo, wayOut };
    };
    const [own, all] = [textsIn(language), LANGUAGE_CODES.map(textsIn)];
    const texts = (strings.Items[entry.slug] ??= {});
    for (const field of ["name", "description", "taboo", "wayOut"] as const) {
      if (!own[field]) continue;
      const prints = all.map((version) => fingerprint(version[field]));
      texts[prints.join("-")] = own[field];
      if (field !== "description") for (const print of prints) strings.Slugs[print] ??= entry.slug;
    }
  }
  for (const texts of Object.values(strings.Items)) texts.prints = Object.keys(texts).join(" ");
  return { UMBRAL_PACKS: strings };
}
