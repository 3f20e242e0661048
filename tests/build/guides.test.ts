import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GUIDES } from "../../packs/guides/index.ts";
import { rules } from "../../packs/rules/index.ts";
import { guidePages } from "../../tools/guides/pages.ts";

test("the guides in docs/ are those of the journal", async () => {
  const pages = await guidePages();
  expect(pages).toHaveLength(GUIDES.length * 2);
  for (const { file, text } of pages) expect(readFileSync(file, "utf8"), "run `npm run guides`").toBe(text);
});

test.each(GUIDES)("$slug is a page of the journal, built alike in both languages", ({ slug }) => {
  const { en, es } = rules.entries[0].pages.find((page) => page.slug === slug).content;
  const blocks = (html) => html.match(/<(?:h2|p|li|tr|td|th)>/g);
  expect(blocks(en)).toContain("<td>");
  expect(blocks(es)).toEqual(blocks(en));
  for (const html of [en, es]) expect(html).not.toMatch(/\*\*|`|\||\[\[|<td><\/td>/);
});
