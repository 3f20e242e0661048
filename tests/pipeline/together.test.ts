import { describe, expect, test } from "vitest";
import {
  createCharacter,
  createCreature,
  HOUR,
  MINUTE,
  openCamp,
  placeToken,
  stamina,
  startCombat,
  statusesOf,
} from "./support/index.ts";

const [PASS, FAIL] = [
  [5, 5],
  [1, 2],
];

/** Aila and Orok are on the map, with two hostile wolves. */
async function openHunt() {
  const camp = await openCamp();
  const { gm, aila } = camp;
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2", system: { skills: { healing: { value: 1 } } } });
  const wolf = await createCreature(gm, "Wolf");
  const tokens = [];
  for (const [metres, actor] of [aila, orok, wolf, wolf].entries())
    tokens.push(await placeToken(gm, actor, { metres, disposition: actor === wolf ? -1 : 1 }));
  const everyone = tokens.map(({ actor }) => actor);
  const surprised = () => everyone.map((actor) => actor.statuses.has("surprised"));
  const ambush = (options = {}) => {
    camp.table.dice.script(...PASS, ...FAIL);
    return camp.settled(gm.api.ambush({ dialog: false, ...options }));
  };
  return { ...camp, orok, tokens, everyone, surprised, ambush };
}

describe("an ambush", () => {
  test("waits for the fight, and each loses just their first turn", async () => {
    const { gm, tokens, ambush, surprised, tick, settled } = await openHunt();
    await ambush();
    await tick(5 * MINUTE);
    const combat = await settled(startCombat(gm, [tokens[2], tokens[0], tokens[3], tokens[1]]));
    await tick(10 * MINUTE);
    const seen = [surprised().slice(2)];
    for (let turn = 0; turn < 3; turn++) {
      await settled(combat.nextTurn());
      seen.push(surprised().slice(2));
    }
    expect(seen).toEqual([
      [true, true],
      [false, true],
      [false, true],
      [false, false],
    ]);
  });

  test("rolled twice, on the prey's own turn, costs that turn alone", async () => {
    const { gm, tokens, ambush, surprised, settled } = await openHunt();
    const combat = await settled(startCombat(gm, [tokens[2], tokens[0]]));
    await ambush();
    await ambush();
    await settled(combat.nextTurn());
    expect(surprised()).toEqual([false, false, false, true]);
  });

  test("on the party is laid by its foes, can be undone, and lapses with no fight", async () => {
    const { aila, orok, ambush, surprised, settled, tick } = await openHunt();
    const card = await ambush({ prey: [aila, orok] });
    expect(surprised()).toEqual([true, true, false, false]);
    await settled(card.undoChanges());
    expect(surprised()).not.toContain(true);
    await ambush();
    await tick(10 * MINUTE);
    expect(surprised()).not.toContain(true);
  });

  test("is refused to a player, and with something that is no actor", async () => {
    const { table, gm, cards } = await openHunt();
    const player = await table.join("Player 1");
    expect([await player.api.ambush({ dialog: false }), await gm.api.ambush({ prey: ["Wolf"] })]).toEqual([null, null]);
    expect([player, gm].map(({ notifications }) => notifications.at(-1).level)).toEqual(["error", "error"]);
    expect(cards()).toEqual([]);
  });
});

test("help stays on a player's card after the helper has gone, for the writer's check and a GM's correction", async () => {
  const { table, gm, aila, orok, settled } = await openHunt();
  const patient = await createCharacter(gm, "Una", { owner: "Player 2" });
  await settled(patient.addCondition("poisoned"));
  const player = await table.join("Player 1");
  table.dice.script(3, 4);
  const options = { target: player.own(patient), helpers: [player.own(orok)], ud: 8, dialog: false };
  const card = await settled(player.own(aila).perform("treatPoison", options));
  await settled(orok.delete());
  await settled(gm.own(card).undoChanges());
  expect(statusesOf(patient)).toEqual(["poisoned"]);
  await settled(card.applyChanges());
  expect(statusesOf(patient)).toEqual([]);
  await settled(gm.own(card).mend({ ud: 9 }));
  expect([card.rolls[0].total, statusesOf(patient)]).toEqual([8, ["poisoned"]]);
  expect((await player.read(card)).words).toContain("Orok helps");
});

test("a group's verdict leaves out whoever dies or is deleted before rolling, and tells no hidden UD", async () => {
  const { table, gm, aila, orok, settled } = await openHunt();
  const [una, zo] = [await createCharacter(gm, "Una"), await createCharacter(gm, "Zo")];
  const player = await table.join("Player 1");
  const actors = [aila, orok, una, zo];
  const card = await settled(gm.api.requestCheck({ actors, skill: "notice", ud: 9, hidden: true, dialog: false }));
  const { verdictOf } = await player.import("writer/cards/asks.ts");
  const verdict = () => verdictOf(player.own(card));
  table.dice.script(...PASS, ...FAIL);
  for (const actor of [aila, orok]) await settled(card.answer(actor, { dialog: false }));
  await settled(una.addCondition("dead"));
  expect(verdict()).toBeUndefined();
  await settled(zo.delete());
  expect(verdict()).toEqual({ succeeds: true, text: { key: "UMBRAL.Check.GroupSucceeds" } });
});

test("a requested Orientation check finds the way, and undoing it loses the way again", async () => {
  const { table, gm, aila, settled } = await openCamp();
  table.dice.script(1, 1, ...PASS);
  await settled(aila.perform("check", { skill: "orientation", dialog: false }));
  const card = await settled(gm.api.requestCheck({ actors: [aila], skill: "orientation", dialog: false }));
  await settled(card.answer(aila, { dialog: false }));
  expect(statusesOf(aila)).toEqual([]);
  await settled(card.undoChanges());
  expect(statusesOf(aila)).toEqual(["disoriented"]);
});

test("a journey that is lived again after a reload still ends the shelter, and undoing it gives that back", async () => {
  const { table, gm, aila, settled } = await openCamp();
  const wound = await settled(aila.perform("hurt", { targets: [aila], formula: "2", dialog: false }));
  await settled(wound.applyChanges());
  table.dice.script(...PASS);
  const hut = await settled(aila.perform("shelter", { targets: [aila], dialog: false }));
  await settled(hut.applyChanges());
  const journey = await settled(gm.api.passTime({ actors: [aila], doing: "travel", hours: 1 }));
  await table.reload(gm);
  await settled(gm.own(wound).undoChanges());
  expect([stamina(gm.own(aila)), statusesOf(gm.own(aila))]).toEqual([aila.system.stamina.max, []]);
  await settled(gm.own(journey).undoChanges());
  expect(statusesOf(gm.own(aila))).toEqual(["sheltered"]);
});

test("ticks write nothing to someone who cannot get up", async () => {
  const { aila, settled, tick } = await openCamp();
  for (const status of ["prone", "trapped"]) await settled(aila.addCondition(status));
  const before = JSON.stringify(aila.toObject());
  for (const seconds of [MINUTE, MINUTE, HOUR / 2]) await tick(seconds);
  expect(JSON.stringify(aila.toObject())).toBe(before);
  await settled(aila.toggleStatusEffect("trapped", { active: false }));
  await tick(MINUTE);
  expect(statusesOf(aila)).toEqual([]);
});
