// SOAK_ACTIONS sets the length, and SOAK_SEED the choices and the delays.
import { DECK } from "./soak/actions.ts";
import { pitchCamp, STAMINA, staminaOn } from "./soak/camp.ts";
import { gmLeaves, gmReturns, reload } from "./soak/presence.ts";
import { onFoundry, PROMPTLY } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? DECK.length);
const SEED = Number(process.env.SOAK_SEED ?? 26);
const ACTIONS_PER_RELOAD = 50;

/** Runs in the page. */
function viewOfWorld(uuids: string[]) {
  return {
    time: game.time.worldTime,
    turn: [game.combat.round, game.combat.turn],
    actors: Object.fromEntries(
      uuids.map((uuid) => {
        const actor = fromUuidSync(uuid);
        const { system, items, effects } = actor.toObject();
        const receipts = actor.system.storedLedger.steps.flatMap(({ card, entry }) => (card ? `${card} ${entry}` : []));
        return [uuid, { system, items, effects, receipts, statuses: [...actor.statuses].sort() }];
      }),
    ),
    cards: Object.fromEntries(
      game.messages
        .filter(({ type }) => type === "card")
        .map(({ id, system, rolls }) => [
          id,
          { ...system.toObject(), answers: rolls.flatMap(({ check }) => check?.answerBy ?? []).sort() },
        ]),
    ),
  };
}

test.skip(onFoundry, "Only the testbed can delay messages.");

test(`four clients agree with a tally after ${ACTIONS} overlapping actions (seed ${SEED}) @v14`, async ({ table }) => {
  test.setTimeout(120_000 + ACTIONS * 2000);
  const camp = await pitchCamp(table, SEED);
  table.setDelay({ seed: SEED, maxMilliseconds: 20 });

  await test.step("play", async () => {
    let deck = [];
    for (let count = 0; count < ACTIONS; count++) {
      await camp.schedule.room();
      if (count === Math.floor(ACTIONS * 0.5)) await gmLeaves(camp);
      if (count === Math.floor(ACTIONS * 0.75)) gmReturns(camp);
      if (count % ACTIONS_PER_RELOAD === 10) reload(camp);
      if (!deck.length) deck = camp.random.shuffled(DECK);
      deck.pop()(camp);
    }
    await camp.schedule.finish();
  });

  const beings = camp.beings.map(({ uuid }) => uuid);
  const view = ({ page }) => page.evaluate(viewOfWorld, [...beings, camp.base, camp.tribe]);
  let world;

  await test.step("every client holds the same world", async () => {
    await expect(async () => {
      const [first, ...others] = await Promise.all([...camp.gms, ...camp.players].map(view));
      for (const other of others) expect(other).toEqual(first);
      world = first;
    }).toPass({ ...PROMPTLY, timeout: 15_000 });
  });

  await test.step("Stamina is the sum of the cards that were left applied and of each turn's burns", () => {
    const burns = Object.values(world.cards)
      .filter(({ deed }) => deed === "endTurn")
      .map(({ entries }) => staminaOn(entries));
    expect(burns.length).toBeGreaterThan(0);
    const sums = [...camp.cards.filter(({ applied }) => applied).map(({ stamina }) => stamina), ...burns];
    for (const uuid of [...beings, camp.base]) {
      const tally = sums.reduce((total, stamina) => total + (stamina[uuid] ?? 0), STAMINA.value);
      expect.soft(world.actors[uuid].system.stamina.value, uuid).toBe(tally);
    }
  });

  await test.step("no receipt, condition, flint or answer is doubled or lost", () => {
    for (const uuid of beings) {
      const { receipts, statuses } = world.actors[uuid];
      expect(receipts).toEqual([...new Set(receipts)]);
      expect(statuses.includes("blinded"), `${uuid} is blinded`).toBe(camp.blinded.has(uuid));
    }
    for (const [uuid, count] of Object.entries(camp.flints))
      expect(world.actors[uuid].items.map(({ system }) => system.quantity)).toEqual(count ? [count] : []);
    for (const id of camp.requests)
      expect(world.cards[id].answers).toEqual(camp.hunters.map(({ uuid }) => uuid).sort());
  });
});
