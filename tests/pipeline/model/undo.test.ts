// Random histories are played, and their cards undone in random order. After each Undo the world must be the one in which
// those cards never happened. MODEL_SEEDS=first-last tries other histories.

import { expect, test } from "vitest";
import { deltas } from "../../../src/rules/changes/patch.ts";
import { createCharacter, createCreature, createTribe, DAY, openCamp, placeToken } from "../support/index.ts";
import { FamilyHistory } from "./family-history.ts";
import { History } from "./history.ts";
import { LandHistory } from "./land-history.ts";
import { essenceOf, milestonesOf, Oracle } from "./oracle.ts";

const [FIRST, LAST] = (process.env.MODEL_SEEDS ?? "1-190").split("-").map(Number);
const LENGTH = 14;
/** Of each ten tens of seeds, these are played on a land, and these by a family on one. */
const [ON_LAND, IN_FAMILY] = [
  [0, 1, 2],
  [3, 4],
];
const COVERED = [
  "butcher",
  "make",
  "party",
  "rejoin",
  "meeting",
  "arrival",
  "food",
  "goOn",
  "chilled",
  "made",
  "childbirth",
  "born",
  "died",
  "courtship",
  "award",
  "practise",
];
const dose = (use: string) => ({ name: use, type: "gear", system: { use, quantity: 2 } });
const results = [
  { what: "gain", status: "poisoned", duration: { formula: "1d3", unit: "hours" }, resist: { skill: "intoxication" } },
  { when: "always", what: "lose", pool: "effort", formula: "1d3", resist: { characteristic: "will" } },
  { when: "always", on: "self", what: "restore", pool: "magic", formula: "2" },
];
const weapon = { name: "Javelin", type: "weapon", system: { damage: "2d6", durability: "lesser" } };

async function arrange(generation) {
  const camp = await openCamp(
    { system: { sex: "female", birthday: 2 }, items: [weapon, dose("drink"), dose("poultice")] },
    { generation },
  );
  const { gm, aila } = camp;
  const power = { name: "Bite", type: "power", system: { cost: 6, drain: 4, mindControl: true, results } };
  const orok = await createCharacter(gm, "Orok", {
    system: { sex: "male", age: 66, birthday: 3 },
    items: [power, dose("antidote"), dose("drink")],
  });
  const sela = await createCharacter(gm, "Sela", { owner: "Player 2", items: [dose("stimulant")] });
  const { actor: wolf } = await placeToken(
    gm,
    await createCreature(gm, "Wolf", {
      system: { yield: { food: 15, hides: 1, bone: 1 } },
      items: [{ ...weapon, name: "Fang", system: { ...weapon.system, results } }],
    }),
  );
  const tribe = await camp.settled(
    createTribe(gm, "Clan", [aila, orok], { system: { stores: { food: 3, water: 7 } } }),
  );
  // A death on the very second that a ration day begins frees that day's ration, and Undo does not share it out again.
  await camp.settled(tribe.update({ "system.livedUntil": -30 }));
  const party = await camp.settled(
    createTribe(gm, "Party", [], { system: { partyOf: tribe.uuid, stores: { food: 0, water: 0 } } }),
  );
  const modules = [
    "platform/year.ts",
    "deeds/party.ts",
    "dialogs/journey-dialog.ts",
    "writer/time/journeys.ts",
    "platform/gather.ts",
    "platform/rations.ts",
    "platform/calendar.ts",
    "writer/cards/entries.ts",
    "writer/later-jobs.ts",
    "writer/time/dates.ts",
    "rules/activities/child.ts",
    "rules/catalogue/deeds.ts",
    "rules/statuses/table.ts",
  ];
  const exported = await Promise.all(modules.map((path) => gm.import(path)));
  const children = () => gm.game.actors.filter(({ system }) => system.growth?.stamina);
  return { ...Object.assign({}, ...exported), ...camp, children, beings: [aila, orok, sela, wolf], tribe, party };
}

/** Gives the tribe a land and materials, and its members work. It is winter, so most nights are cold. */
async function settleOnLand({ settled, tribe, beings: [aila, orok] }) {
  await settled(
    tribe.update({ system: { land: "valley", stores: { food: 9, hides: 4, bone: 3 }, camp: { days: 29 } } }),
  );
  await settled(aila.update({ "system.task": "hunt" }));
  await settled(orok.update({ system: { task: "craft", making: { item: "torch" } } }));
}

/** Aila's child is due within a few days, and there is food for it. */
async function expectChild({ settled, gm, tribe, beings: [aila, orok], now }) {
  await settled(tribe.update({ system: { stores: { food: 60, water: 60 } } }));
  const { statusEffectData } = await gm.import("platform/status-effects.ts");
  const pregnancy = { id: "due-soon", source: "conception", since: now() - 268 * DAY, father: orok.uuid };
  await settled(
    aila.createEmbeddedDocuments("ActiveEffect", [statusEffectData("pregnant", [pregnancy])], { keepId: true }),
  );
}

/** Dice on the table are random. Those thrown out of sight always fall one way, since the oracle throws others. */
function loadHiddenDice({ foundry }, faceOf) {
  const [{ prototype: roll }, { prototype: die }] = [foundry.dice.Roll, foundry.dice.terms.Die];
  const [{ evaluate }, { randomFace }] = [roll, die];
  let onTable = 0;
  roll.evaluate = function (options) {
    onTable++;
    return evaluate.call(this, options).finally(() => onTable--);
  };
  die.randomFace = function () {
    return onTable ? randomFace.call(this) : faceOf(this.faces);
  };
}

test.each([13, 14])(
  "on %i, each Undo leaves the world in which its card never happened",
  { timeout: 900_000 },
  async (generation) => {
    const camp = await arrange(generation);
    const { table, gm, beings, tribe, party } = camp;
    const real = () => ({
      now: camp.now(),
      states: [...[...beings, ...camp.children()].map(camp.livedStateOf), ...[tribe, party].map(camp.tribeStateOf)],
    });
    const stands = (card) =>
      [...beings, ...camp.children(), tribe, party].some(({ system }) => system.storedLedger.receiptOf(card));
    const setting = (Kind) => ({
      Kind,
      start: structuredClone(real()),
      empty: table.snapshot(),
      counts: { histories: 0, undone: 0, refused: 0 },
    });
    const plain = setting(History);
    await settleOnLand(camp);
    const landed = setting(LandHistory);
    await expectChild(camp);
    const family = setting(FamilyHistory);
    let luck = 0;
    const world = {
      ...camp.worldOf(),
      newborn: camp.newborn,
      almanac: await camp.almanacOf(),
      die: (faces) => 1 + Math.floor(luck * faces),
    };
    loadHiddenDice(gm, world.die);
    const met = new Set();

    for (let seed = FIRST + ((FIRST + generation) % 2); seed <= LAST; seed += 2) {
      const ten = Math.floor(seed / 10) % 10;
      const { Kind, start, empty, counts } = ON_LAND.includes(ten) ? landed : IN_FAMILY.includes(ten) ? family : plain;
      counts.histories++;
      await table.reset(empty);
      table.dice.seed(seed);
      const history = new Kind(camp, seed);
      const cardsOnly = seed % 10 < 2;
      luck = history.random();
      await history.play(LENGTH, cardsOnly);
      for (const thing of history.met) met.add(thing);

      const noted = () =>
        tribe.system.milestones
          .filter(({ kind }) => kind === "birth" || kind === "death")
          .map(({ id }) => id)
          .sort();
      if (camp.children().some(({ name }) => !name.startsWith("Child"))) met.add("born");
      if (noted().some((id) => id.startsWith("death"))) met.add("died");
      let lackedInPlay;
      const compare = () => {
        const oracle = new Oracle(start, world);
        for (const event of history.events) if (!event.card || stands(event.card)) oracle[event.kind](event);
        const [got, right] = [real(), oracle].map(essenceOf);
        const wrong = deltas(right, got).map(
          ({ path, from, to }) => `${path}: ${JSON.stringify(to)} should be ${JSON.stringify(from)}`,
        );
        if (String(noted()) !== String(milestonesOf(oracle)))
          wrong.push(`the chronicle has ${noted()}, not ${milestonesOf(oracle)}`);
        for (const { uuid } of camp.children()) if (!oracle.states.has(uuid)) wrong.push(`${uuid} was never born`);
        lackedInPlay ??= oracle.lacked;
        for (const [card, lack] of oracle.lacked)
          if (lack > (lackedInPlay.get(card) ?? 0)) wrong.push(`${card} took ${lack} that was never there`);
        expect(wrong, [`seed ${seed}`, ...history.told, ""].join("\n")).toEqual([]);
      };
      compare();
      // A card that is refused is tried again with the later cards, at once or at the end.
      const queue = history.shuffled(history.events.flatMap(({ card }) => (card ? [{ card, later: false }] : [])));
      for (const { card, later } of queue) {
        if (!stands(card)) continue;
        const writes = table.writes.count;
        const undone = await camp.settled(gm.game.messages.get(card).undoChanges({ later, edited: true }));
        history.told.push(`undo ${card}${later ? " and later" : ""}: ${undone || gm.notifications.at(-1).text}`);
        expect([stands(card), undone || later, undone || table.writes.count - writes], history.told.join("\n")).toEqual(
          undone ? [false, true, true] : [true, false, 0],
        );
        if (!undone)
          queue.splice(
            queue.length - history.number(0, 1) * (queue.length - 1 - queue.findIndex((one) => one.card === card)),
            0,
            { card, later: true },
          );
        counts[undone ? "undone" : "refused"]++;
        compare();
      }
      expect(history.events.filter(({ card }) => card && stands(card))).toEqual([]);
      expect(tribe.system.milestones.filter(({ kind }) => kind !== "death")).toEqual([]);
      if (cardsOnly) expect(essenceOf(real()), `seed ${seed}`).toEqual(essenceOf(start));
    }
    // Refusing is allowed only where the result cannot be known, which is seldom unless a land's day came later.
    expect(plain.counts.undone).toBeGreaterThanOrEqual(6 * plain.counts.histories);
    expect(landed.counts.undone).toBeGreaterThanOrEqual(4 * landed.counts.histories);
    expect(family.counts.undone).toBeGreaterThanOrEqual(4 * family.counts.histories);
    expect(plain.counts.refused).toBeLessThanOrEqual(plain.counts.undone / 6);
    if (!process.env.MODEL_SEEDS) expect([...met]).toEqual(expect.arrayContaining(COVERED));
    console.info(`Foundry ${generation}:`, { plain: plain.counts, landed: landed.counts, family: family.counts });
  },
);
