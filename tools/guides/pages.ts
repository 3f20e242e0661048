import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { markdownPage } from "../../packs/guides/guide.ts";
import { GUIDES } from "../../packs/guides/index.ts";
import { LANGUAGE_CODES } from "../packs/listing.ts";

/** Each guide's file in `docs/`, in each language, with what it should hold. */
export function guidePages(): Promise<{ file: string; text: string }[]> {
  const pages = GUIDES.flatMap((guide) =>
    LANGUAGE_CODES.map(async (language) => {
      const name = language === "en" ? guide.slug : `${guide.slug}.${language}`;
      const file = fileURLToPath(new URL(`../../docs/${name}.md`, import.meta.url));
      const options = { ...(await resolveConfig(file)), filepath: file };
      return { file, text: await format(markdownPage(guide, language), options) };
    }),
  );
  return Promise.all(pages);
}
