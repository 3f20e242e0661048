// The world that the soak plays in, and the tally of what should have become of it.
import { createCombat } from "../support/combat.ts";
import type { Table } from "../support/fixtures.ts";
import { createItem } from "../support/sheets.ts";
import { createCharacter, createCreature, placeToken, setSetting } from "../support/world.ts";
import { type Client, Schedule, seeded } from "./schedule.ts";

/** So far from both ends of the pool that no sum is ever capped, and nobody dies. */
export const STAMINA = { value: 5000, max: 9000 };
const FLINTS = 12;

export interface TalliedCard {
  id?: string;
  target: { uuid: string; owner?: Client };
  /** What applying it does to each actor's Stamina. */
  stamina: Record<string, number>;
  applied: boolean;
}

export async function pitchCamp(table: Table, seed: number) {
  const first = await table.join();
  const join = async (user: string): Promise<Client> => ({ user, page: await table.join(user) });
  const [assistant, ...players] = await Promise.all(["Assistant", "Player 1", "Player 2"].map(join));
  const gm = { user: "Gamemaster", page: first };
  const system = { stamina: STAMINA };
  await setSetting(first, "breakage", false);

  const hunters = [];
  for (const owner of players) {
    const uuid = await createCharacter(first, `Hunter of ${owner.user}`, { owner: owner.user, system });
    hunters.push({ uuid, owner, token: await placeToken(first, uuid) });
  }
  const { base, tokens } = await createCreature(first, "Wolf", { tokens: 2, system });
  const beings = [...hunters, ...tokens.map((token) => ({ uuid: token.actor, token }))];
  const tribe = await createCharacter(first, "Clan", { type: "tribe", ownership: { default: 3 } });
  await createItem(first, { name: "Flint", type: "gear", system: { quantity: FLINTS } }, tribe);
  await createCombat(
    first,
    beings.map(({ token }, index) => [token, [6 - index, 3]]),
  );
  await first.evaluate(async (uuid) => {
    await game.combat.startCombat();
    await fromUuidSync(uuid).addCondition("burning");
  }, hunters[0].uuid);

  return {
    table,
    random: seeded(seed),
    schedule: new Schedule(),
    gm,
    assistant,
    players,
    /** The active GM comes first. */
    gms: [gm, assistant],
    base,
    hunters,
    beings,
    tribe,
    cards: [] as TalliedCard[],
    requests: [] as string[],
    blinded: new Set<string>(),
    flints: { [tribe]: FLINTS, ...Object.fromEntries(hunters.map(({ uuid }) => [uuid, 0])) },
  };
}

export type Camp = Awaited<ReturnType<typeof pitchCamp>>;

/** Reads from a card's own list what it says that it does to Stamina, by actor. */
export function staminaOn(entries): Record<string, number> {
  const totals = {};
  for (const { actor, changes } of entries)
    for (const { kind, pool, amount } of changes) {
      if (kind === "heal") totals[actor] = (totals[actor] ?? 0) + amount;
      if (kind === "damage" || pool === "stamina") totals[actor] = (totals[actor] ?? 0) - amount;
    }
  return totals;
}
