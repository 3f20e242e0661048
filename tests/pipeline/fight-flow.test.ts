import { describe, expect, test } from "vitest";
import {
  createCharacter,
  createCreature,
  GENERATIONS,
  openCamp,
  placeToken,
  stamina,
  startCombat,
} from "./support/index.ts";

const weapon = (name: string, damage: string) => ({
  name,
  type: "weapon",
  system: { damage, equipped: true, modes: ["melee"] },
});
const HIT = [5, 4];

/** Aila, a wolf, Orok and a second wolf stand a metre apart, and act in that order. */
async function openFight(options = {}) {
  const camp = await openCamp({ items: [weapon("Club", "3"), "bone-spear"] }, options);
  const { table, gm, aila, settled } = camp;
  await gm.game.settings.set("umbral-2d6", "hitsApply", true);
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const beast = await createCreature(gm, "Wolf", { items: [weapon("Bite", "2"), weapon("Claws", "1")] });
  const tokens = [];
  for (const [metres, actor] of [aila, beast, orok, beast].entries())
    tokens.push(await placeToken(gm, actor, { metres }));
  const combat = await settled(startCombat(gm, tokens));
  const player = await table.join("Player 1");
  const [wolf, otherWolf] = [tokens[1].actor, tokens[3].actor];
  const club = (more = {}, target = wolf) => {
    table.dice.script(...HIT);
    const item = player.own(aila).items.getName("Club");
    return settled(item.rollAttack({ dialog: false, target: player.own(target), ...more }));
  };
  const step = (move = "nextTurn") => settled(combat[move]());
  const posted = (deed: string) => gm.game.messages.filter(({ system }) => system.deed === deed);
  const offered = async (card, client = gm) => (await client.import("views/offers.ts")).cardOffers(client.own(card));
  const aims = async () => (await offered(posted("startTurn").at(-1)))[0].aims;
  const press = async (card, { json }, client = gm) => {
    const { takeOffer } = await client.import("dialogs/take-offer.ts");
    return settled(
      takeOffer({ dataset: { offer: json } }, { shiftKey: false }, client === gm ? card : client.own(card)),
    );
  };
  return { ...camp, orok, wolf, otherWolf, combat, player, club, step, posted, offered, aims, press };
}

describe("with hitsApply", () => {
  test("a player's hit lands once, and is the GM's to undo", async () => {
    const { gm, player, wolf, club, settled } = await openFight();
    const card = await club();
    await settled(card.applyChanges({ quietly: true }));
    expect(stamina(wolf)).toBe(21);
    expect((await player.read(card)).actions).not.toContain("undo");
    await settled(gm.own(card).undoChanges());
    expect(stamina(wolf)).toBe(24);
  });

  test("what only a GM can approve, or cannot see, waits for Apply", async () => {
    const { gm, player, wolf, club, settled } = await openFight();
    const cards = [];
    for (const typed of [{ ud: 2 }, { bonus: 1 }, { visibility: "blind" }, { visibility: "self" }])
      cards.push(await club(typed));
    expect(stamina(wolf)).toBe(24);
    expect(player.notifications).toEqual([]);
    await settled(gm.own(cards[1]).applyChanges());
    expect(stamina(wolf)).toBe(21);
  });

  test("a card that its author has edited waits", async () => {
    const { gm, wolf, otherWolf, club, settled } = await openFight();
    const edits = {
      amount: ({ system }) => (system.entries[0].changes[0].amount = 20),
      scaling: ({ system }) => (system.scaling = "double"),
      victim: ({ system }) => (system.entries[0].actor = otherWolf.uuid),
      attacker: ({ system }) => (system.actor = otherWolf.uuid),
      ud: ({ rolls }) => (rolls[0] = rolls[0].replace(/"baseUd":\d+/, '"baseUd":6')),
    };
    for (const [name, edit] of Object.entries(edits)) {
      const card = await club();
      await settled(gm.own(card).undoChanges());
      const data = card.toObject();
      edit(data);
      await settled(card.update({ system: data.system, rolls: data.rolls }));
      await settled(card.applyChanges({ quietly: true }));
      expect([wolf, otherWolf].map(stamina), name).toEqual([24, 24]);
    }
  });

  test("an opposed blow lands once it is answered", async () => {
    const { table, gm, wolf, club, settled } = await openFight();
    const card = await club({ opposed: true });
    expect(stamina(wolf)).toBe(24);
    table.dice.script(3, 4);
    await settled(gm.own(card).answer(wolf, { dialog: false }));
    expect(stamina(wolf)).toBe(21);
  });

  test("a throw lands, though its spear has left the hand", async () => {
    const { table, player, aila, otherWolf, settled } = await openFight();
    const spear = player.own(aila).items.find(({ system }) => system.slug === "bone-spear");
    table.dice.script(...HIT, 2, 2, 2);
    await settled(spear.rollAttack({ dialog: false, mode: "ranged", target: player.own(otherWolf) }));
    expect(spear.system.thrown).toBe(1);
    expect(stamina(otherWolf)).toBeLessThan(24);
  });

  test("with no GM online a hit waits", async () => {
    const { table, gm, player, wolf, club } = await openFight();
    await table.leave(gm);
    const card = await club();
    await table.reload(gm);
    expect(stamina(player.own(wolf))).toBe(24);
    expect((await gm.read(card)).actions).toContain("apply");
  });
});

describe.each(GENERATIONS)("on %i", (generation) => {
  test("a foe's card offers one move, ends the turn, and goes", async () => {
    const { table, aila, orok, combat, step, posted, offered, aims, press } = await openFight({ generation });
    await step();
    const [card] = posted("startTurn");
    const rows = await aims();
    expect(card.whisper).not.toEqual([]);
    expect(rows.map(({ name, moves }) => [name, ...moves.map(({ text }) => text).sort()])).toEqual([
      ["Aila", "Bite", "Claws"],
      ["Orok", "Bite", "Claws"],
    ]);
    table.dice.script(...HIT);
    await press(
      card,
      rows[1].moves.find(({ text }) => text === "Bite"),
    );
    await press(card, rows[0].moves[0]);
    expect([aila, orok].map(stamina)).toEqual([24, 22]);
    const left = await offered(card);
    expect(left.map(({ text }) => text)).toEqual(["Next turn"]);
    await press(card, left[0]);
    await press(card, left[0]);
    expect([combat.turn, posted("startTurn")]).toEqual([2, []]);
    await step();
    expect((await aims()).map(({ name }) => name)).toEqual(["Orok", "Aila"]);
  });

  test("a beaten creature is skipped until it is back on its feet, and a fallen hunter is not", async () => {
    const { orok, wolf, combat, step, posted, aims, settled } = await openFight({ generation });
    const defeated = () => combat.turns.map(({ isDefeated }) => isDefeated);
    const blow = await settled(wolf.applyDamage(24));
    await settled(orok.applyDamage(24));
    expect(defeated()).toEqual([false, true, false, false]);
    await step();
    expect(combat.turn).toBe(2);
    await step();
    expect((await aims()).map(({ name }) => name)).toEqual(["Aila"]);
    expect(posted("startTurn").map(({ system }) => system.actor)).not.toContain(wolf.uuid);
    await settled(combat.turns[3].update({ defeated: true }));
    await settled(blow.undoChanges());
    expect(defeated()).toEqual([false, false, false, true]);
  });
});

test("a foe's card comes back with its turn, and is not posted twice after a reload", async () => {
  const { table, gm, step, posted, aims } = await openFight();
  for (const move of ["nextTurn", "nextTurn", "previousTurn"]) await step(move);
  await table.reload(gm);
  expect(posted("startTurn")).toHaveLength(1);
  expect(await aims()).toHaveLength(2);
});

test("a surprised foe's card says so and offers no attack, for one turn", async () => {
  const { gm, wolf, step, posted, offered, aims, settled } = await openFight();
  await settled(wolf.addCondition("surprised"));
  await step();
  const [card] = posted("startTurn");
  expect((await gm.read(card)).words).toContain("Loses their first turn");
  expect((await offered(card)).map(({ text }) => text)).toEqual(["Next turn"]);
  for (let turns = 0; turns < 4; turns++) await step();
  expect(await aims()).toHaveLength(2);
});

test("an attack's dialog suggests the last foe while it stands, and a macro gets none", async () => {
  const { player, aila, wolf, otherWolf, club, settled } = await openFight();
  const { perform } = await player.import("deeds/perform.ts");
  const suggested = async () => {
    let uuids;
    await perform(
      "attack",
      player.own(aila),
      {},
      async ({ targets }) => ((uuids = targets.map(({ uuid }) => uuid)), null),
    );
    return uuids;
  };
  expect(await suggested()).toEqual([wolf.uuid]);
  expect((await club({ target: undefined })).system.targets).toEqual([]);
  await club({}, otherWolf);
  expect(await suggested()).toEqual([otherWolf.uuid]);
  await settled(otherWolf.applyDamage(21));
  expect(await suggested()).toEqual([wolf.uuid]);
});

test("the end of a fight clears the foe's card, and offers to gather only what was thrown", async () => {
  const { gm, player, aila, combat, step, posted, offered, press, settled } = await openFight();
  const spear = aila.items.find(({ system }) => system.slug === "bone-spear");
  await settled(spear.update({ "system.thrown": 1 }));
  await step();
  await settled(combat.delete());
  const [card] = posted("endFight");
  const offers = await offered(card, player);
  expect(posted("startTurn")).toEqual([]);
  expect(offers.map(({ text }) => text)).toEqual(["Aila: gather weapons"]);
  await press(card, offers[0], player);
  expect(spear.system.thrown).toBe(0);
  await settled((await settled(startCombat(gm, [aila]))).delete());
  expect(posted("endFight")).toHaveLength(1);
});

test("a foe's card gives distances and says that it is hidden, and its roar is for its opponents", async () => {
  const { gm, wolf, step, posted, aims, settled } = await openFight();
  await settled(wolf.token.update({ hidden: true }));
  await step();
  expect((await aims()).map(({ distance }) => distance)).toEqual(["1 m", "1 m"]);
  expect((await gm.read(posted("startTurn").at(-1))).words).toContain("players cannot see it");
  const [roar] = await wolf.createEmbeddedDocuments("Item", [
    {
      name: "Roar",
      type: "power",
      system: {
        cost: 0,
        manyTargets: true,
        results: [{ what: "gain", status: "terrified", resist: { skill: "courage" } }],
      },
    },
  ]);
  const card = await settled(roar.use({ dialog: false }));
  expect(card.system.asks.map(({ name }) => name)).toEqual(["Aila", "Orok"]);
});

test("an ambush that a Catastrophe decides says so", async () => {
  const { table, gm, aila, wolf, settled } = await openFight();
  await wolf.update({ "system.skills.notice.value": 3 });
  table.dice.script(1, 2, 1, 1);
  const card = await settled(gm.api.ambush({ ambushers: [aila], prey: [wolf], dialog: false }));
  expect((await gm.read(card)).words).toMatch(/Notice.*Catastrophe.*The ambush works/s);
});
