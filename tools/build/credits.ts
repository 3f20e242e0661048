import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT, SYSTEM_TITLE } from "../project.ts";
import { write } from "./folder.ts";

const FONTS = { "Caesar Dressing": "caesar-dressing", Asap: "asap" };

const CREDITS = `# Credits and licences

${SYSTEM_TITLE}'s code and text are under the MIT licence: see LICENSE.

## Rules

The 2d6 core, weapons and activities follow the mechanics of _Würm_, by Emmanuel Roudier. This project is unofficial
and has none of its text or art. The hazards follow a home-made RuneQuest variant, "RQ - Daños 2", on the blog
herosystemspain.blogspot.com. The author of the condition rules is unknown.

## Icons

The files in icons/ come from https://game-icons.net, by Lorc, Delapouite and the other artists listed at
https://github.com/game-icons/icons/blob/master/license.txt, under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/). They are recoloured, and the tiles add a background.
`;

/** Writes the licences that must travel with the system, its icons and its fonts. */
export function writeCredits(out: string): void {
  const fonts = Object.entries(FONTS).map(([family, id]) => {
    const licence = readFileSync(path.join(ROOT, "node_modules/@fontsource", id, "LICENSE"), "utf8");
    return `## Font: ${family}\n\n\`\`\`\n${licence.trim()}\n\`\`\`\n`;
  });
  write(path.join(out, "CREDITS.md"), [CREDITS, ...fonts].join("\n"));
  write(path.join(out, "LICENSE"), readFileSync(path.join(ROOT, "LICENSE")));
}
