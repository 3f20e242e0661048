// Each seed is an evening of random play on four clients. SOAK_SEED is the first seed, and SOAK_EVENINGS how many.
import { expect, onTestFailed, test } from "vitest";
import * as cards from "./soak/cards.ts";
import { type Evening, newCards, openEvening, receiptsOf, statesOn } from "./soak/evening.ts";
import { essenceOf } from "./soak/model.ts";
import { goBack, jump, nextTurn, passTime, tick } from "./soak/time.ts";

const FIRST_SEED = Number(process.env.SOAK_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.SOAK_EVENINGS ?? 2) }, (_, index) => FIRST_SEED + index);
/** Few enough that no actor outgrows the 200 cards that can be undone. */
const DEALS = 3;

const { afflict, apply, attack, deleteSomething, drink, editSheet, handOver, hurtAndHeal, undo } = cards;
/** Dealt like a deck, so that every evening does everything. */
const DECK: ((evening: Evening) => Promise<unknown>)[] = [
  ...[hurtAndHeal, hurtAndHeal, afflict, afflict, afflict, drink, attack, attack, apply, apply, undo, undo, undo, undo],
  ...[editSheet, handOver, deleteSomething, nextTurn, nextTurn, nextTurn, passTime, tick, tick, tick, jump, goBack],
];

async function expectModelsWorld(evening: Evening) {
  const { table, gm, gms, players, beings, hunters, tribe, model, flints } = evening;
  const expected = model.play();
  const byName = (read) => Object.fromEntries(beings.map((being, index) => [being.name, read(being, index)]));
  const uuids = beings.map(({ uuid }) => uuid);
  for (const client of [...gms, ...players]) {
    const states = await statesOn(client, uuids);
    const actual = byName((_being, index) => essenceOf(states[index], client.game.time.worldTime));
    expect(actual, client.name).toEqual(byName(({ uuid }) => expected.beings.get(uuid)));
    expect(client.own(tribe).system.stores.food, "food").toBe(expected.food);
  }

  const applied = (being) => receiptsOf(evening, being).flatMap(({ card, kind }) => (kind === "time" ? [] : card));
  const standing = ({ uuid }) =>
    model.history.flatMap((one) => ("actor" in one && one.actor === uuid && one.card) || []);
  expect(byName(applied), "receipts").toEqual(byName(standing));

  const stacks = [...hunters, tribe].flatMap((holder) => gm.own(holder).items.filter(({ name }) => name === "Flint"));
  expect(
    stacks.reduce((total, { system }) => total + system.quantity, 0),
    "flints",
  ).toBe(flints);

  const { count } = table.writes;
  await (await gm.import("writer/batch.ts")).finishBatches();
  expect(table.writes.count - count, "writes left in a batch").toBe(0);
  table.assertNoErrors();
}

test.each(SEEDS)("evening %i is as the model says, after each action and as every card is undone", async (seed) => {
  const evening = await openEvening(seed);
  const { random, story } = evening;
  onTestFailed(() => console.log(story.join("\n")));
  for (const action of Array.from({ length: DEALS }, () => random.shuffled(DECK)).flat()) {
    newCards(evening);
    await action(evening);
    await expectModelsWorld(evening);
  }
  // What is left in the end is the start, with the edits, the ticks, and the cards that were deleted while they stood.
  expect(cards.undoableCards(evening).length).toBeGreaterThan(0);
  for (let card; (card = random.pick(cards.undoableCards(evening)));) {
    await cards.undoCard(evening, card, true);
    await expectModelsWorld(evening);
  }
});
