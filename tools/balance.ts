// Plays every case of the game's balance on the pure rules, prints the table for the docs, and fails if a target is missed.
// Given a word, it plays only the cases that have it in their names.
import { CASES } from "./balance/cases.ts";
import { tableOf } from "./balance/table.ts";
import { runCommand } from "./command.ts";

await runCommand(async () => {
  const [word = ""] = process.argv.slice(2);
  const chosen = CASES.filter(({ name }) => name.includes(word));
  if (!chosen.length) throw new Error(`No case has "${word}" in its name.`);
  const rows = await Promise.all(chosen.map(async ({ play, ...row }) => ({ ...row, ...(await play()) })));
  console.log(tableOf(rows));
  const missed = rows.filter(({ holds }) => !holds).map(({ name }) => name);
  if (missed.length) throw new Error(`Off target: ${missed.join("; ")}.`);
});
