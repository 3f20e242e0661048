import { type Language, LANGUAGES, type Pack } from "../../packs/types.ts";
import { SYSTEM_ID, SYSTEM_TITLE } from "../project.ts";

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];
const OCHRE = "#8a4b1c";

export function packName(pack: Pack, language: Language): string {
  return `${pack.name}-${language}`;
}

export function packPath(pack: Pack, language: Language): string {
  return `packs/${packName(pack, language)}`;
}

/** The manifest's `packs`. Labels are readable text, since Foundry 13 does not translate them. */
export function packListing(packs: Pack[]): object[] {
  return LANGUAGE_CODES.flatMap((language) =>
    packs.map((pack) => ({
      name: packName(pack, language),
      label: pack.label[language],
      type: pack.type,
      path: packPath(pack, language),
      system: SYSTEM_ID,
      ownership: { PLAYER: pack.gmOnly ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
    })),
  );
}

/** The manifest's `packFolders`: one for each language. */
export function packFolders(packs: Pack[]): object[] {
  return LANGUAGE_CODES.map((language) => ({
    name: `${SYSTEM_TITLE} (${LANGUAGES[language]})`,
    sorting: "a",
    color: OCHRE,
    packs: packs.map((pack) => packName(pack, language)),
  }));
}
