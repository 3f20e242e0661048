import { describe, expect, test } from "vitest";
import {
  causesOf,
  createCharacter,
  createCreature,
  GENERATIONS,
  HOUR,
  openCamp,
  placeToken,
  startCombat,
  statusesOf,
} from "./support/index.ts";

/** Aila, Orok and a wolf act in that order. Aila is poisoned, and stunned for five turns. */
async function openFight(options = {}) {
  const camp = await openCamp({}, options);
  const { table, gm, aila, settled } = camp;
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const tokens = [];
  for (const actor of [aila, orok, await createCreature(gm, "Wolf")]) tokens.push(await placeToken(gm, actor));
  await aila.addCondition("poisoned");
  await aila.addCondition("stunned", { turns: 5 });
  const combat = await settled(startCombat(gm, tokens));
  const player = await table.join("Player 1");
  const step = async (move: string, times = 1, client = gm) => {
    for (let count = 0; count < times; count++) await settled(client.own(combat)[move]());
  };
  const posted = (deed: string) => gm.game.messages.filter(({ system }) => system.deed === deed);
  const tally = (client = gm) => ({
    ticks: client.game.messages.filter(({ system }) => system.deed === "endTurn").length,
    turns: causesOf(client.own(aila), "stunned")[0].turns,
    effort: client.own(aila).system.effort.value,
  });
  return { ...camp, orok, tokens, combat, player, step, posted, tally };
}

describe.each(GENERATIONS)("on %i", (generation) => {
  test("turns that end with no GM online get their ticks, countdowns and Effort, once", async () => {
    const { table, gm, player, combat, settled, tally } = await openFight({ generation });
    await table.leave(gm);
    await settled(player.own(combat).update({ round: 2, turn: 1 }));
    for (let joins = 0; joins < 2; joins++) {
      await table.reload(gm);
      expect(tally()).toEqual({ ticks: 2, turns: 3, effort: 14 });
    }
  });
});

test("a GM who takes over walks the turns that the last one slept through", async () => {
  const { table, gm, player, step, tally } = await openFight();
  const assistant = await table.join("Assistant");
  table.stall(gm);
  await step("nextTurn", 1, player);
  await table.leave(gm);
  expect(tally(assistant)).toEqual({ ticks: 1, turns: 4, effort: 15 });
});

test("a card that was undone or deleted is not done again", async () => {
  const { table, gm, step, posted, settled, tally } = await openFight();
  await step("nextTurn", 3);
  for (const card of [...posted("endTurn"), ...posted("endRound")]) await settled(card.undoChanges());
  await settled(posted("endTurn")[0].delete());
  await step("previousTurn", 3);
  await table.reload(gm);
  await step("nextTurn", 3);
  expect(tally()).toEqual({ ticks: 0, turns: 5, effort: 15 });
});

test("a fight with no record is taken up where it stands", async () => {
  const { table, gm, combat, step, tally } = await openFight();
  await table.leave(gm);
  const world = JSON.parse(table.snapshot());
  Object.assign(
    world.documents.Combat.find(({ _id }) => _id === combat.id),
    { flags: {}, round: 4, turn: 1 },
  );
  await table.reset(JSON.stringify(world));
  await table.reload(gm);
  await step("previousTurn", 2);
  await step("nextTurn", 2);
  expect(tally()).toEqual({ ticks: 0, turns: 5, effort: 15 });
  await step("nextTurn", 3);
  expect(tally()).toEqual({ ticks: 1, turns: 4, effort: 14 });
});

test("fighters who join, leave or roll again end nobody's turn", async () => {
  const { table, gm, combat, settled, step, tally } = await openFight();
  const { id: actorId } = await createCharacter(gm, "Sela");
  const acting = combat.combatant;
  table.dice.script(1, 1);
  await settled(combat.turns[1].update({ initiative: 9 }).then(() => combat.turns[0].update({ initiative: 2.5 })));
  await settled(combat.rollInitiative([acting.id]));
  table.dice.seed(1);
  const [sela] = await settled(combat.createEmbeddedDocuments("Combatant", [{ actorId, initiative: 20 }]));
  await settled(sela.delete());
  expect(tally()).toEqual({ ticks: 0, turns: 5, effort: 15 });
  await step("nextRound");
  expect(tally()).toEqual({ ticks: 1, turns: 4, effort: 14 });
});

test("step back, stun someone who had acted, and play on: they lose one turn, and nothing ticks twice", async () => {
  const { aila, orok, step, posted, settled, tally } = await openFight();
  await step("nextTurn", 2);
  await step("previousTurn", 2);
  await settled(orok.addCondition("stunned"));
  await step("nextTurn");
  expect([statusesOf(orok), tally()]).toEqual([["stunned"], { ticks: 1, turns: 4, effort: 15 }]);
  await settled(aila.addCondition("confused", { turns: 2 }));
  await step("previousTurn");
  await step("nextTurn", 2);
  expect([statusesOf(orok), causesOf(aila, "confused")[0].turns, tally().turns]).toEqual([[], 1, 4]);
  expect(posted("endTurn").map(({ rolls }) => rolls.length)).toEqual([1, 0, 0]);
});

test("a fight that is left open on another scene stops counting, for everyone, until it is played again", async () => {
  const { gm, player, aila, orok, combat, step, settled, tick } = await openFight();
  const fightsOf = (actor) =>
    Promise.all([gm, player].map(async (one) => (await one.import("platform/fights.ts")).combatOf(one.own(actor))?.id));
  await settled(orok.addCondition("stunned"));
  const cave = await gm.CONFIG.Scene.documentClass.create({ name: "Cave" });
  await settled(cave.activate());
  await tick(HOUR);
  expect([await fightsOf(aila), statusesOf(orok)]).toEqual([[undefined, undefined], []]);

  const bear = await placeToken(gm, await createCreature(gm, "Bear"));
  const second = await settled(startCombat(gm, [await placeToken(gm, aila), bear]));
  const { fellowFighters } = await gm.import("platform/fights.ts");
  expect([await fightsOf(aila), fellowFighters(aila).map(({ name }) => name)]).toEqual([
    [second.id, second.id],
    ["Bear"],
  ]);
  await step("nextTurn");
  expect(await fightsOf(aila)).toEqual([combat.id, combat.id]);
});

test("a token that is hidden after joining has cards for GMs only", async () => {
  const { tokens, step, posted } = await openFight();
  await tokens[0].update({ hidden: true });
  await step("nextTurn", 3);
  const secret = (deed: string) => posted(deed).map(({ whisper }) => whisper.length > 0);
  expect(["startTurn", "endTurn", "endRound"].map(secret)).toEqual([[false, true], [true], [false, true]]);
});

test("a turn card offers a friend's antidote, and Tend at 0 Stamina", async () => {
  const { orok, step, posted, settled } = await openFight();
  await settled(orok.applyDamage(24));
  await step("nextTurn");
  const helps = ({ system }) => system.offers.filter(({ target }) => target).map(({ deed }) => deed);
  expect(posted("startTurn").map(helps)).toEqual([["treatPoison", "antidote"], ["healing"]]);
});

test("fear from another's turn is mastered only in one's own", async () => {
  const { gm, orok, step, settled } = await openFight();
  await settled(orok.addCondition("terrified"));
  expect(await orok.perform("rally", { dialog: false })).toBeNull();
  expect(gm.notifications.at(-1).text).toMatch(/next turn/);
  await step("nextTurn");
  expect(await settled(orok.perform("rally", { dialog: false }))).not.toBeNull();
});

test("a hazard's card keeps its buttons when a player steps the turn", async () => {
  const { table, aila, settled } = await openCamp({ system: { stamina: { value: 99, max: 99 } } });
  const player = await table.join("Player 1");
  await settled((await aila.sufferHazard("fire", { dialog: false })).applyChanges());
  const card = await settled(player.own(aila).perform("endTurn", { dialog: false }));
  const { cardOffers } = await player.import("views/offers.ts");
  expect(cardOffers(card).map(({ deed }) => deed)).toEqual(["endTurn", "getClear"]);
});
