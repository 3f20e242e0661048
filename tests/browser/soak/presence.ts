// Users come and go. Each finishes what they were doing themselves, while the others' requests are still on their way.
import { heal } from "./actions.ts";
import type { Camp } from "./camp.ts";

export function reload({ schedule, random, table, players, gms }: Camp) {
  const client = random.pick([...players, ...gms.slice(1)]);
  schedule.start({ holds: [client, "presence"] }, () => table.reload(client.page));
}

/** The active GM's window closes just after a player's request has reached it. */
export async function gmLeaves(camp: Camp) {
  const { gm, schedule, table } = camp;
  camp.gms = [camp.assistant];
  await schedule.start({ holds: [gm, "presence"] }, () =>
    gm.page.evaluate(() => {
      globalThis.asked = new Promise((resolve) =>
        game.socket.on("system.umbral-2d6", ({ topic }) => topic === "request" && resolve(true)),
      );
    }),
  );
  for (const player of [...camp.players, ...camp.players]) heal(camp, player);
  await gm.page.evaluate(() => globalThis.asked);
  await schedule.start({ holds: [gm, "presence"] }, () => table.leave(gm.page));
}

/** The GM takes the writing back from the assistant, who is still at work. */
export function gmReturns(camp: Camp) {
  const { gm, schedule, table } = camp;
  schedule.start({ holds: [gm, "presence", "clock"] }, async () => {
    gm.page = await table.join(gm.user);
  });
  camp.gms = [gm, camp.assistant];
  for (const player of [...camp.players, ...camp.players]) heal(camp, player);
}
