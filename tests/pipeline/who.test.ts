import { describe, expect, test } from "vitest";
import {
  createCharacter,
  createCreature,
  createTribe,
  DAY,
  giveItems,
  openCamp,
  placeToken,
  stamina,
  statusesOf,
} from "./support/index.ts";

const NOW = { dialog: false };
const lastWarning = (client) => client.notifications.at(-1)?.text;

async function openTribe(stores = {}) {
  const camp = await openCamp({ system: { sex: "female" } });
  const { gm, aila, table } = camp;
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const bru = await createCharacter(gm, "Bru");
  const clan = await createTribe(gm, "Clan", [aila, orok, bru], { system: { stores } });
  const wolf = (await placeToken(gm, await createCreature(gm, "Wolf"))).actor;
  await table.settle();
  const { intentOf } = await gm.import("deeds/intent.ts");
  const ticked = (deed, options = {}) => intentOf(deed, aila, options).targets.map(({ name }) => name);
  const target = (actor) => gm.game.user.targets.add({ actor });
  return { ...camp, orok, bru, clan, wolf, ticked, target };
}

describe("defaults", () => {
  test("help ignores a targeted foe, and an attack does not", async () => {
    const { wolf, ticked, target } = await openTribe();
    target(wolf);
    for (const deed of ["shelter", "music", "ceremony", "fire"]) expect(ticked(deed)).toEqual(["Aila", "Orok", "Bru"]);
    for (const deed of ["healing", "childbirth", "antidote", "stimulant", "feed", "free"])
      expect(ticked(deed)).toEqual([]);
    expect(ticked("attack")).toEqual(["Wolf"]);
  });

  test("healing ticks the hurt who can still be tended, unless a friend is targeted or nobody is asked", async () => {
    const { aila, orok, bru, wolf, ticked, target, settled } = await openTribe();
    for (const one of [orok, bru, wolf]) await settled(one.applyDamage(5));
    target(wolf);
    expect([ticked("healing"), ticked("healing", NOW)]).toEqual([["Orok", "Bru"], []]);
    await settled(bru.update({ "system.tallies.treated": 1 }));
    expect(ticked("healing")).toEqual(["Orok"]);
    target(aila);
    expect(ticked("healing")).toEqual(["Aila"]);
  });

  test("a way out of her own poison is for herself, and the item goes to a targeted friend", async () => {
    const { gm, aila, orok, ticked, target } = await openTribe();
    const [herbs] = await giveItems(gm, aila, [{ name: "Herbs", type: "gear", system: { use: "antidote" } }]);
    await aila.addCondition("poisoned");
    target(orok);
    expect([ticked("antidote"), ticked("antidote", { item: herbs.id })]).toEqual([["Aila"], ["Orok"]]);
  });
});

describe("the dead and the helpless", () => {
  test("are not asked to take part, though the unconscious are sheltered", async () => {
    const { gm, orok, bru, clan, ticked } = await openTribe();
    await orok.addCondition("unconscious");
    await bru.applyDamage(99);
    expect([ticked("music"), ticked("request"), ticked("shelter")]).toEqual([["Aila"], ["Aila"], ["Aila", "Orok"]]);
    const { callFor } = await gm.import("dialogs/call-for.ts");
    const members = clan.system.members.map((uuid) => gm.fromUuidSync(uuid));
    const card = await callFor("request", { ...NOW, skill: "notice" }, members);
    expect(card.system.asks.map(({ name }) => name)).toEqual(["Aila"]);
  });

  test("the dead do no deed but those that happen to them", async () => {
    const { gm, aila, orok } = await openTribe();
    await aila.applyDamage(99);
    const { DEEDS } = await gm.import("rules/catalogue/deeds.ts");
    const { intentOf, prepareIntent } = await gm.import("deeds/intent.ts");
    const [spell] = await giveItems(gm, aila, [{ name: "Spell", type: "power" }]);
    const options = { target: orok, item: spell.id, skill: "cold", status: "prone" };
    const possible = Object.keys(DEEDS).filter((id) => !prepareIntent(intentOf(id, aila, options)).objection);
    expect(possible.sort()).toEqual([
      "afflict",
      "ambush",
      "award",
      "damage",
      "endFight",
      "food",
      "giveEffort",
      "giveHealing",
      "hazard",
      "heal",
      "honourKill",
      "hurt",
      "recover",
      "remove",
      "request",
      "takeEffort",
    ]);
  });

  test("the unconscious resist the cold, but face no fear", async () => {
    const { gm, aila } = await openCamp();
    await aila.addCondition("unconscious");
    expect(await aila.rollCheck({ ...NOW, skill: "cold" })).not.toBeNull();
    expect([await aila.perform("fear", NOW), lastWarning(gm)]).toEqual([null, "Aila cannot react: Unconscious."]);
  });

  test.each(["unconscious", "asleep", "dead"])("an opponent who is %s loses, unasked", async (status) => {
    const { gm, aila, wolf } = await openTribe();
    await wolf.addCondition(status);
    const card = await aila.rollOpposed({ ...NOW, target: wolf, skill: "stealth" });
    expect([card.system.asks, card.rolls]).toEqual([[], []]);
    expect((await gm.read(card)).words).toContain("Aila wins.");
  });

  test("the unconscious keep only others' help, and the dead have no needs or ways out", async () => {
    const { gm, aila } = await openTribe();
    const { statusViews } = await gm.import("views/status-view.ts");
    const { stateOf } = await gm.import("platform/gather.ts");
    const { needViews } = await gm.import("sheets/life-view.ts");
    const ways = () => statusViews(stateOf(aila)).flatMap(({ offers }) => offers.map(({ deed }) => deed));
    await aila.addCondition("burning");
    await aila.addCondition("unconscious");
    expect([ways().includes("smother"), ways().includes("douse"), needViews(aila).length]).toEqual([true, false, 3]);
    await aila.applyDamage(99);
    expect([ways(), needViews(aila)]).toEqual([[], []]);
  });
});

describe("childbirth", () => {
  test("needs a pregnancy, unless a GM's macro calls for it", async () => {
    const { table, aila } = await openTribe();
    const player = await table.join("Player 1");
    expect(await player.own(aila).performActivity("childbirth", NOW)).toBeNull();
    expect(lastWarning(player)).toBe("Aila is not pregnant.");
    const card = await aila.performActivity("childbirth", NOW);
    expect([card.rolls.length, await card.applyChanges()]).toEqual([1, true]);
  });

  test("is offered only near the day, and the time card's button works once", async () => {
    const { table, gm, aila, orok, clan, settled, target, wolf } = await openTribe();
    const player = await table.join("Player 1");
    const { statusViews } = await gm.import("views/status-view.ts");
    const { stateOf } = await gm.import("platform/gather.ts");
    const ways = () => statusViews(stateOf(aila)).flatMap(({ exits }) => exits.map(({ deed }) => deed));
    table.dice.script(3, 3);
    await settled((await aila.performActivity("conception", { ...NOW, target: orok })).applyChanges());
    table.dice.seed(1);
    expect([ways(), await player.own(aila).performActivity("childbirth", NOW)]).toEqual([[], null]);
    expect(lastWarning(player)).toBe("Aila is not due for a long while yet.");

    const time = await settled(gm.api.passTime({ actors: [clan], days: 270 }));
    expect(ways()).toEqual(["childbirth"]);
    expect((await player.read(time)).words).toContain("Aila: Give birth");
    target(wolf);
    table.dice.script(1, 1, 1, 1, 1, 1);
    const { takeOffer } = await gm.import("dialogs/take-offer.ts");
    const birth = await takeOffer({ dataset: { offer: JSON.stringify(time.system.offers[0]) } }, { shiftKey: true });
    await settled(birth.applyChanges());
    expect([stamina(aila), statusesOf(aila)]).toEqual([18, []]);
    expect((await player.read(time)).words).not.toContain("Aila: Give birth");
  });
});

describe("a meal", () => {
  async function openHungry(food) {
    const camp = await openTribe({ food });
    await camp.settled(camp.aila.update({ "system.timers.unfed": 2 * DAY }));
    const state = () => [camp.clan.system.stores.food, statusesOf(camp.aila)];
    return { ...camp, state };
  }

  test.each([
    ["Player 1", "eat"],
    ["Player 2", "feed"],
  ])("%s's %s draws a ration, and Undo puts it back", async (user, deed) => {
    const { table, aila, orok, settled, state } = await openHungry(5);
    const player = await table.join(user);
    const doer = player.own(deed === "eat" ? aila : orok);
    const card = await settled(doer.perform(deed, { ...NOW, target: player.own(aila) }));
    expect(state()).toEqual([4, []]);
    await settled(card.undoChanges());
    expect(state()).toEqual([5, ["hungry"]]);
  });

  test("with none left, only a GM may go on", async () => {
    const { table, aila, settled, state } = await openHungry(0);
    const player = await table.join("Player 1");
    expect(await player.own(aila).perform("eat", { ...NOW, force: true })).toBeNull();
    expect([lastWarning(player), state()]).toEqual(["The food has run out.", [0, ["hungry"]]]);
    await settled(aila.perform("eat", { ...NOW, force: true }));
    expect(state()).toEqual([0, []]);
  });

  test("draws nothing from blank stores", async () => {
    const { aila, settled, state } = await openHungry(null);
    const card = await settled(aila.perform("eat", NOW));
    expect([card.system.entries.length, state()]).toEqual([1, [null, []]]);
  });
});

describe("what is said", () => {
  test("a hungry shaman is told the Effort that the card takes", async () => {
    const { gm, aila, settled } = await openCamp();
    const [spell] = await giveItems(gm, aila, [{ name: "Spell", type: "power", system: { cost: 4 } }]);
    await settled(aila.update({ "system.timers.unfed": 2 * DAY, "system.magic.value": 0 }));
    const { intentOf, prepareIntent } = await gm.import("deeds/intent.ts");
    const intent = intentOf("power", aila, { item: spell.id });
    const [{ text }] = intent.deed.preview(prepareIntent(intent).situation);
    const before = aila.system.effort.value;
    await settled(aila.perform("power", { ...NOW, item: spell.id }));
    expect([text.args.effort, before - aila.system.effort.value]).toEqual([8, 8]);
  });

  test("a gulp of air starts the count again", async () => {
    const { table, gm, aila } = await openCamp();
    table.dice.script(1);
    await (await aila.sufferHazard("asphyxia", NOW)).applyChanges();
    expect((await gm.read(await aila.perform("gulp", NOW))).words).toContain("the count of rounds starts again");
  });

  test("in a negative year she may try to stay awake, once a day", async () => {
    const { aila, settled, tick } = await openCamp();
    await tick(-400 * DAY);
    await settled(aila.update({ "system.sleep.debt": 1 }));
    expect(await settled(aila.perform("stayAwake", { ...NOW, bonus: 9 }))).not.toBeNull();
    expect(await aila.perform("stayAwake", NOW)).toBeNull();
  });
});

test.each([
  ["terrified", "rally", "hysterical", [1, 1, 5]],
  ["trapped", "breakFree", "immobilized", [1, 1]],
  ["asleep", "stir", "sleepwalking", [1, 1, 3, 3]],
])("without %s, a failed %s leaves nobody %s", async (first, deed, second, faces) => {
  const { table, aila, settled } = await openCamp();
  const card = await aila.addCondition(first);
  table.dice.script(...faces);
  await settled(aila.perform(deed, NOW));
  expect(statusesOf(aila)).toEqual([second]);
  await card.undoChanges();
  expect(statusesOf(aila)).toEqual([]);
});
