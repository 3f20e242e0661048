// Plays every case of the game's balance on the pure rules, prints the table for the docs, and fails if a target is missed.
import { CASES } from "./balance/cases.ts";
import { tableOf } from "./balance/table.ts";
import { runCommand } from "./command.ts";

await runCommand(async () => {
  const rows = await Promise.all(CASES.map(async ({ play, ...row }) => ({ ...row, ...(await play()) })));
  console.log(tableOf(rows));
  const missed = rows.filter(({ holds }) => !holds).map(({ name }) => name);
  if (missed.length) throw new Error(`Off target: ${missed.join("; ")}.`);
});
