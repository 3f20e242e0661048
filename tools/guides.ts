// Writes the player's and the GM's guides into docs/, from the source of their pages in the journal.
import { writeFile } from "node:fs/promises";
import { runCommand } from "./command.ts";
import { guidePages } from "./guides/pages.ts";

await runCommand(async () => {
  for (const { file, text } of await guidePages()) await writeFile(file, text);
});
