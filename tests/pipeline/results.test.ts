import { describe, expect, test } from "vitest";
import {
  causesOf,
  createCharacter,
  createCreature,
  giveItems,
  HOUR,
  openCamp,
  stamina,
  statusesOf,
} from "./support/index.ts";

const NOW = { dialog: false };
const [PASS, FAIL] = [
  [4, 5],
  [1, 2],
];
const VENOM = { what: "gain", status: "poisoned", resist: { skill: "intoxication", ud: 9 } };
const FANGS = { name: "Fangs", type: "weapon", system: { damage: "2", results: [VENOM] } };
const power = (results, system = {}) => ({ name: "Power", type: "power", system: { cost: 2, results, ...system } });

/** Aila and the adder both have fangs, and Aila has the given items before them. */
async function open(items = [], { hitsApply = false } = {}) {
  const camp = await openCamp({ items: [...items, FANGS] });
  const { gm, table, settled } = camp;
  const adder = await createCreature(gm, "Adder", { items: [FANGS] });
  if (hitsApply) await gm.game.settings.set("umbral-2d6", "hitsApply", true);
  const player = await table.join("Player 1");
  const use = async (client, owner, name, faces, options = {}) => {
    table.dice.script(...faces);
    return gm.own(await settled(client.own(owner.items.getName(name)).use({ ...NOW, ...options })));
  };
  const bite = (faces = PASS, options = {}) => use(gm, adder, "Fangs", faces, { target: camp.aila, ...options });
  const answer = (card, faces, actor = camp.aila, client = actor === camp.aila ? player : gm) => {
    table.dice.script(...faces);
    return settled(client.own(card).answer(client.own(actor), NOW));
  };
  return { ...camp, adder, player, use, bite, answer, full: stamina(camp.aila) };
}

describe("a venomous bite", () => {
  test.each([
    [FAIL, ["poisoned"]],
    [PASS, []],
  ])("resisted with %j leaves %j, once it is applied, and Undo takes it all back", async (faces, left) => {
    const { aila, bite, answer, full } = await open();
    const card = await bite();
    await answer(card, faces);
    expect([stamina(aila), statusesOf(aila)]).toEqual([full, []]);
    await card.applyChanges();
    expect([stamina(aila), statusesOf(aila)]).toEqual([full - 2, left]);
    await card.undoChanges();
    expect([stamina(aila), statusesOf(aila)]).toEqual([full, []]);
  });

  test.each([
    [FAIL, ["poisoned"]],
    [PASS, []],
  ])("applied before it is resisted with %j, says what is left to apply", async (faces, left) => {
    const { aila, player, bite, answer, settled } = await open();
    const card = await bite();
    const words = async () => (await player.read(card)).words;
    expect(await words()).not.toContain("Apply again");
    await settled(card.applyChanges());
    expect(await words()).toContain("If the roll to resist fails");
    await answer(card, faces);
    expect((await words()).includes("Apply again")).toBe(left.length > 0);
    await settled(card.applyChanges());
    expect(statusesOf(aila)).toEqual(left);
    expect(await words()).not.toContain("Apply again");
  });

  test("asks nothing after a miss, and a corrected UD asks, forgets and remembers the roll", async () => {
    const { aila, bite, answer, full } = await open();
    const card = await bite(FAIL);
    expect([card.system.asks, card.system.entries]).toEqual([[], []]);
    await card.mend({ ud: 3 });
    await answer(card, FAIL);
    await card.applyChanges();
    await card.mend({ ud: 12 });
    expect([stamina(aila), statusesOf(aila), card.system.asks]).toEqual([full, [], []]);
    await card.mend({ ud: 3 });
    await card.applyChanges();
    expect([stamina(aila), statusesOf(aila)]).toEqual([full - 2, ["poisoned"]]);
  });

  test("is asked after the dodge that failed", async () => {
    const { aila, bite, answer } = await open([], { hitsApply: true });
    const card = await bite(PASS, { opposed: true });
    await answer(card, FAIL);
    expect(statusesOf(aila)).toEqual([]);
    await answer(card, FAIL);
    expect(statusesOf(aila)).toEqual(["poisoned"]);
  });

  test("is resisted once, and its victim cannot undo the failure", async () => {
    const { aila, player, bite, answer, settled, full } = await open([], { hitsApply: true });
    const card = await bite();
    expect([stamina(aila), statusesOf(aila)]).toEqual([full - 2, []]);
    await answer(card, FAIL);
    expect(await answer(card, [])).toBeFalsy();
    await settled(player.own(card).undoChanges());
    expect([statusesOf(aila), card.rolls.length]).toEqual([["poisoned"], 3]);
  });

  test("works on after the adder is gone, but not after Undo, nor on the dead", async () => {
    const { aila, adder, bite, answer, settled, full } = await open([], { hitsApply: true });
    const [undone, late, last] = [await bite(), await bite(), await bite()];
    await undone.undoChanges();
    await answer(undone, FAIL);
    expect([stamina(aila), statusesOf(aila)]).toEqual([full - 4, []]);
    await settled(adder.delete());
    await answer(late, FAIL);
    expect(statusesOf(aila)).toEqual(["poisoned"]);
    await settled(aila.applyDamage(99));
    expect(await answer(last, [])).toBeFalsy();
  });

  test("of a player's lands with hitsApply, unless the card has been altered", async () => {
    const { aila, adder, player, use, answer, settled } = await open([], { hitsApply: true });
    const strike = () => use(player, aila, "Fangs", PASS, { target: player.own(adder) });
    const altered = await strike();
    const entries = structuredClone(altered.system.entries);
    entries[1].changes[0].status = "dead";
    await settled(player.own(altered).update({ system: { entries } }));
    await answer(altered, FAIL, adder);
    expect(statusesOf(adder)).toEqual([]);
    await answer(await strike(), FAIL, adder);
    expect(statusesOf(adder)).toEqual(["poisoned"]);
  });
});

describe("a power", () => {
  test("heals a friend at once, and its user when there is no target", async () => {
    const { gm, aila, player, use, settled, full } = await open([power([{ what: "heal", formula: "1d6" }])]);
    const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
    for (const one of [aila, orok]) await settled(one.applyDamage(6));
    await use(player, aila, "Power", [4], { target: player.own(orok) });
    await use(player, aila, "Power", [3]);
    expect([stamina(orok), stamina(aila), aila.system.magic.value]).toEqual([full - 2, full - 3, 6]);
  });

  test("that harms waits for a GM, resisted or not, and each of its checks is rolled apart", async () => {
    const blind = { what: "gain", status: "blinded", duration: { formula: "2" }, resist: { characteristic: "will" } };
    const { aila, adder, player, use, answer } = await open([power([{ formula: "3" }, VENOM, blind])]);
    const before = stamina(adder);
    const card = await use(player, aila, "Power", [], { target: player.own(adder) });
    await answer(card, PASS, adder);
    await answer(card, FAIL, adder);
    expect([stamina(adder), statusesOf(adder), aila.system.magic.value]).toEqual([before, [], 8]);
    await card.applyChanges();
    expect([stamina(adder), statusesOf(adder)]).toEqual([before - 3, ["blinded"]]);
    expect(causesOf(adder, "blinded")).toMatchObject([{ turns: 2, source: "power" }]);
  });

  test("that was resisted stays paid for", async () => {
    const { aila, adder, player, use, answer, settled } = await open([power([VENOM])]);
    const card = await use(player, aila, "Power", [], { target: player.own(adder) });
    await answer(card, PASS, adder);
    await settled(player.own(card).undoChanges());
    expect(aila.system.magic.value).toBe(8);
  });

  test("that lasts until sunset ends then, and says that the GM tells the rest", async () => {
    const { gm, aila, table, settled, tick } = await open();
    const [prey] = await giveItems(gm, aila, ["painted-prey"]);
    table.dice.script(...PASS);
    const card = await settled(prey.use(NOW));
    expect((await gm.read(card)).words).toContain("The GM tells");
    expect(causesOf(aila, "guided")).toMatchObject([{ until: 18 * HOUR }]);
    await settled(gm.api.passTime({ actors: [aila], doing: "rest", hours: 17 }));
    expect(statusesOf(aila)).toContain("guided");
    await tick(HOUR);
    expect(statusesOf(aila)).not.toContain("guided");
  });
});

test("gear spends a dose on its results, and none when it would do nothing or has run out", async () => {
  const results = [{ what: "restore", pool: "effort", formula: "3" }];
  const { aila, player, settled } = await open([{ name: "Honey", type: "gear", system: { quantity: 1, results } }]);
  const honey = player.own(aila.items.getName("Honey"));
  const { max } = aila.system.effort;
  expect(await settled(honey.use(NOW))).toBeNull();
  await settled(aila.update({ "system.effort.value": max - 4 }));
  const card = await settled(honey.use(NOW));
  expect([aila.system.effort.value, honey.system.quantity]).toEqual([max - 1, 0]);
  expect((await player.read(card)).words).not.toContain("Stamina");
  expect(await settled(honey.use(NOW))).toBeNull();
  await settled(card.undoChanges());
  expect([aila.system.effort.value, honey.system.quantity]).toEqual([max - 4, 1]);
});

test.each([
  ["half", 2],
  ["double", 8],
  [7, 7],
])("a hit corrected to %s changes what its target takes, and not what its user does", async (amount, taken) => {
  const results = [
    { on: "self", what: "damage", formula: "6" },
    { on: "self", what: "heal", formula: "2" },
  ];
  const thorn = { name: "Thorn", type: "weapon", system: { damage: "4", results } };
  const { gm, aila, adder, use, settled, full } = await open([thorn]);
  const before = stamina(adder);
  const card = await use(gm, aila, "Thorn", PASS, { target: adder });
  await settled(card.applyChanges());
  await settled(card.mend({ amount }));
  expect([before - stamina(adder), full - stamina(aila)]).toEqual([taken, 4]);
});

test("an item that is for its user alone can still be corrected", async () => {
  const { gm, aila, use, settled, full } = await open([power([{ on: "self", formula: "6" }])]);
  await settled((await use(gm, aila, "Power", [])).mend({ amount: "half" }));
  expect(stamina(aila)).toBe(full - 3);
});

test.each(["weapon", "power"])("a %s gives a GM's own condition, by name alone once it is deleted", async (type) => {
  const { gm, aila, adder, use, settled, full } = await open();
  const itch = await settled(gm.Item.implementation.create({ name: "Itch", type: "condition" }));
  const gives = { what: "gain", status: "itch" };
  const system = type === "weapon" ? { damage: "2", results: [gives] } : { results: [{ formula: "2" }, gives] };
  await giveItems(gm, adder, [{ name: "Nettle", type, system }]);
  const sting = () => use(gm, adder, "Nettle", type === "weapon" ? PASS : [], { target: aila });
  const card = await sting();
  await settled(card.applyChanges());
  expect([stamina(aila), statusesOf(aila)]).toEqual([full - 2, ["itch"]]);
  await settled(card.undoChanges());

  await settled(itch.delete());
  await settled(card.applyChanges());
  expect([stamina(aila), statusesOf(aila)]).toEqual([full - 2, ["itch"]]);
  expect((await gm.read(card)).words).toContain("Itch");
  await settled(card.undoChanges());
  expect([stamina(aila), statusesOf(aila)]).toEqual([full, []]);
});
