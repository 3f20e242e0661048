// A GM, a player's hunter, and short words for what tests do to her again and again.
import { createCharacter } from "./builders.ts";
import { openTable, type TableOptions } from "./table.ts";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export const stamina = (actor) => actor.system.stamina.value;
export const statusesOf = (actor) => [...actor.statuses].sort();
export const causesOf = (actor, status) => actor.effects.find((effect) => effect.statuses.has(status))?.causes ?? [];

export async function openCamp(data = {}, options?: TableOptions) {
  const table = await openTable(options);
  const gm = await table.join();
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1", ...data });
  await table.settle();
  /** Does something, and waits for whatever follows from it. */
  const settled = async <T>(act: Promise<T>) => {
    const result = await act;
    await table.settle();
    return result;
  };
  const tick = (seconds: number) => settled(gm.game.time.advance(seconds));
  const cards = (kind?: string) =>
    gm.game.messages.filter(({ system }) => (kind ? system.kind === kind : system.kind !== "welcome"));
  return { table, gm, aila, settled, tick, cards, now: () => gm.game.time.worldTime };
}
