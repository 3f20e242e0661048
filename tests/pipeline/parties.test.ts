import { describe, expect, test } from "vitest";
import { DAY, openCamp } from "./support/camp.ts";
import { createCharacter, createTribe, giveItems } from "./support/index.ts";

async function openTribe(system = {}, options = {}) {
  const camp = await openCamp({}, options);
  const { gm, aila, settled } = camp;
  const [brun, sela] = [await createCharacter(gm, "Brun"), await createCharacter(gm, "Sela")];
  const child = await createCharacter(gm, "Nib", { system: { age: 8 } });
  const tribe = await settled(
    createTribe(gm, "Elk", [aila, brun, sela, child], {
      owner: "Player 1",
      system: { stores: { food: 70, water: 40, hides: 3 }, ...system },
    }),
  );
  const send = async (options: object = { members: [aila, brun] }) => {
    const card = await settled(gm.api.formParty(tribe, options));
    return { card, party: card && gm.game.actors.find(({ uuid }) => uuid === card.system.actor) };
  };
  const rejoin = (party) => settled(gm.api.rejoin(party));
  return { ...camp, brun, sela, child, tribe, send, rejoin, said: () => gm.notifications.at(-1)?.text };
}

function holdings(tribe) {
  const { members, stores, land, camp } = tribe.toObject().system;
  const items = tribe.items.map(({ id, name, system, flags }) => ({ id, name, quantity: system.quantity, flags }));
  return { members, stores, land, camp, items: items.sort((a, b) => a.id.localeCompare(b.id)) };
}

describe.each([13, 14])("on Foundry %i", (generation) => {
  test("a party leaves with a fair share, on its tribe's land and with its ownership, and Undo is exact", async () => {
    const { gm, tribe, aila, brun, send, settled, cards } = await openTribe(
      { land: "steppe", camp: { days: 40 } },
      { generation },
    );
    const before = holdings(tribe);
    const { card, party } = await send();
    expect(cards()).toEqual([card]);
    expect(party.name).toBe("Aila's party");
    expect(party.ownership).toEqual(tribe.ownership);
    expect(holdings(party)).toMatchObject({
      members: [aila.uuid, brun.uuid],
      stores: { food: 40, water: 22, hides: 0 },
      land: "steppe",
      camp: { days: 40 },
    });
    expect(holdings(tribe).stores).toMatchObject({ food: 30, water: 18, hides: 3 });
    expect((await gm.read(card)).actions).toContain("undo");
    expect(party.visible).toBe(true);

    await settled(card.undoChanges());
    expect(holdings(tribe)).toEqual(before);
    expect(party.visible).toBe(false);
  });

  test("it rejoins with all that it carries, and Undo gives it back", async () => {
    const { gm, tribe, send, rejoin, settled } = await openTribe({}, { generation });
    await giveItems(gm, tribe, ["poultice"]);
    const { party } = await send();
    await giveItems(gm, party, ["poultice", { name: "Amber", type: "gear", flags: { world: { cursed: true } } }]);
    await settled(party.update({ "system.stores": { food: 120.5, bone: 4 } }));
    const before = [tribe, party].map(holdings);

    const card = await rejoin(party);
    expect(holdings(tribe).stores).toEqual({ food: 155.5, water: 40, hides: 3, bone: 4 });
    expect(tribe.system.members).toHaveLength(4);
    expect(tribe.items.size).toBe(2);
    expect(tribe.items.getName("Amber").flags.world).toEqual({ cursed: true });
    expect([party.items.size, party.visible]).toEqual([0, false]);

    await settled(card.undoChanges());
    expect([tribe, party].map(holdings)).toEqual(before);
  });
});

test("a party eats its own food, and its members' lists start from it", async () => {
  const { gm, tribe, aila, brun, send, tick, settled } = await openTribe();
  const { party } = await send();
  await tick(2 * DAY);
  expect([party.system.stores.food, tribe.system.stores.food]).toEqual([31, 31]);
  const shelter = await settled(aila.perform("shelter", { dialog: false }));
  expect(shelter.system.targets.map(({ uuid }) => uuid)).toEqual([aila.uuid, brun.uuid]);
  const request = await settled(gm.api.requestCheck({ skill: "notice", dialog: false }));
  expect(request.system.targets.map(({ uuid }) => uuid)).toEqual([aila.uuid, brun.uuid]);
});

test("a store that nobody counts stays blank on both sides", async () => {
  const { tribe, send, rejoin } = await openTribe({ stores: { food: 7, water: null } });
  const { party } = await send();
  expect(party.system.stores.water).toBeNull();
  await rejoin(party);
  expect(holdings(tribe).stores).toMatchObject({ food: 7, water: null });
});

test("the dead come home, the deleted do not, and a second click finds the party home", async () => {
  const { gm, tribe, aila, brun, sela, child, send, settled, cards, said } = await openTribe();
  const { party } = await send();
  await settled(aila.toggleStatusEffect("dead"));
  await settled(brun.delete());
  const [first, second] = await settled(Promise.all([gm.api.rejoin(party), gm.api.rejoin(party)]));
  expect([cards().at(-1), second]).toEqual([first, null]);
  expect(said()).toBe("Aila's party is home already.");
  expect(holdings(tribe)).toMatchObject({ members: [sela.uuid, child.uuid, aila.uuid], stores: { food: 70 } });
  expect(party.system.members).toEqual([]);
});

test("the next party reuses the actor, and undoing everything goes back through each", async () => {
  const { gm, tribe, sela, send, rejoin, settled } = await openTribe({ land: "valley" });
  const atFirst = holdings(tribe);
  const first = await send();
  await settled(first.party.update({ "system.land": "coast" }));
  const away = holdings(first.party);
  const back = await rejoin(first.party);
  await settled(tribe.update({ ownership: { default: 2 } }, { diff: false, recursive: false }));
  const second = await send({ members: [sela], food: 1, hides: 2, name: "Scouts" });
  expect(second.party).toBe(first.party);
  expect(second.party.ownership).toEqual(tribe.ownership);
  expect(holdings(second.party)).toMatchObject({ land: "valley", stores: { food: 1, hides: 2 } });

  await settled(back.undoChanges({ later: true }));
  expect(holdings(first.party)).toEqual(away);
  await rejoin(first.party);
  await settled(first.card.undoChanges({ later: true }));
  expect(holdings(tribe)).toEqual(atFirst);
  expect(gm.game.actors.filter(({ type, visible }) => type === "tribe" && visible)).toEqual([tribe]);
});

test("a card that was undone does not make food or people out of nothing later", async () => {
  const { tribe, send, rejoin, settled, tick, said } = await openTribe();
  const { party } = await send();
  const card = await rejoin(party);
  await settled(card.undoChanges());
  await tick(DAY);
  const before = [tribe, party].map(holdings);
  await settled(card.applyChanges());
  expect(said()).toContain("no longer has all that this card would take");
  expect([tribe, party].map(holdings)).toEqual(before);
});

test("a party whose tribe was deleted is told so", async () => {
  const { tribe, send, rejoin, settled, said } = await openTribe();
  const { card, party } = await send();
  await settled(tribe.delete());
  const before = holdings(party);
  expect(await rejoin(party)).toBeNull();
  expect(said()).toContain("has been deleted, so there is nobody to rejoin");
  await settled(card.undoChanges());
  expect(holdings(party)).toEqual(before);
});

test("a party cannot be deleted while it is away, unless its tribe is gone", async () => {
  const { gm, tribe, send, rejoin, settled, said } = await openTribe();
  const isKeptAfterDeleting = async (actor) => {
    await settled(actor.delete());
    return gm.game.actors.has(actor.id);
  };
  const { party } = await send();
  expect(await isKeptAfterDeleting(party)).toBe(true);
  expect(said()).toMatch(/Aila's party is still away.*Elk/);
  await rejoin(party);
  expect(await isKeptAfterDeleting(party)).toBe(false);
  expect([tribe.system.members.length, tribe.system.stores.food]).toEqual([4, 70]);

  const next = await send();
  expect([await isKeptAfterDeleting(tribe), await isKeptAfterDeleting(next.party)]).toEqual([false, false]);
});

test("bad input is named and changes nothing", async () => {
  const { table, gm, tribe, aila, brun, sela, child, send, rejoin, said } = await openTribe();
  const stranger = await createCharacter(gm, "Stranger");
  const player = await table.join("Player 1");
  await table.settle();
  const writes = table.writes.count;
  for (const [options, message] of [
    [{ members: [] }, "Choose at least one person"],
    [{ members: [aila, brun, sela, child] }, "Somebody has to stay"],
    [{ members: [aila], food: 71 }, "Food: the party cannot take 71, because the tribe has 70"],
    [{ members: [aila], bone: 1 }, "because the tribe has 0"],
    [{ members: [aila], water: -1 }, "Water"],
    [{ members: [stranger] }, "Stranger is not a living member of Elk"],
  ] as const) {
    expect((await send(options)).card).toBeNull();
    expect(said()).toContain(message);
  }
  await rejoin(tribe);
  expect(said()).toContain("Elk is not a party");
  await rejoin(aila);
  expect(said()).toContain("needs a tribe");
  expect(await player.api.formParty(player.own(tribe), { members: [player.own(aila)] })).toBeNull();
  expect(table.writes.count).toBe(writes);
});

test("rejoining ends a journey, even when the party's actor leaves again, and Undo takes it up", async () => {
  const { table, gm, send, rejoin, settled, said } = await openTribe({
    land: "valley",
    stores: { food: 900, water: 900 },
  });
  const { party } = await send();
  table.dice.seed(3);
  const stopped = await settled(gm.api.journey(party, { km: 900 }));
  const goesOn = async () => (await gm.read(stopped)).actions.includes("spendTime");
  expect(await goesOn()).toBe(true);
  const back = await rejoin(party);
  expect(await goesOn()).toBe(false);
  await settled(back.undoChanges());
  expect(await goesOn()).toBe(true);
  await rejoin(party);
  expect((await send()).party).toBe(party);
  expect(await goesOn()).toBe(false);
  expect(await settled(stopped.spendTime())).toBe(false);
  expect(said()).toContain("journey is over");
});

test("a player's character is suggested even if they keep the camp, and taking its only keeper is warned of", async () => {
  const { gm, tribe, aila, brun, settled } = await openTribe({ land: "valley" });
  const { likelyGoers, keeperWarnings } = await gm.import("dialogs/party-dialog.ts");
  const { departureOf } = await gm.import("deeds/party.ts");
  const warnings = () => keeperWarnings(tribe, departureOf(tribe, { members: [aila.uuid] })).length;
  await settled(aila.update({ "system.task": "camp" }));
  expect([likelyGoers(tribe), warnings()]).toEqual([[aila.uuid], 1]);
  await settled(brun.update({ "system.task": "camp" }));
  expect([likelyGoers(tribe), warnings()]).toEqual([[aila.uuid], 0]);
});

test("a companion can help, with or without a token, and whoever stayed in camp cannot", async () => {
  const { gm, aila, brun, sela, send, settled } = await openTribe();
  for (const one of [aila, brun, sela]) await settled(one.update({ "system.skills.crafting.value": 2 }));
  await send();
  const { situationOf } = await gm.import("platform/gather.ts");
  const { helpWith } = await gm.import("rules/deeds/helping.ts");
  const offered = (doer, spot?: object) => {
    const situation = situationOf(doer, []);
    const placed = { ...situation, actor: { ...situation.actor, spot } };
    return helpWith({ skill: "crafting" }, placed, false, []).field?.choices.map(({ label }) => label);
  };
  expect([offered(aila), offered(aila, { x: 0, y: 0 }), offered(sela)]).toEqual([["Brun"], ["Brun"], undefined]);
});

test("Spanish says who leaves, in the singular or the plural", async () => {
  const { table, brun, sela, aila, send } = await openTribe();
  const player = await table.join("Player 1", { lang: "es" });
  expect((await player.read((await send({ members: [sela, brun] })).card)).words).toContain("Se marchan Brun y Sela");
  expect((await player.read((await send({ members: [aila] })).card)).words).toContain("Se marcha Aila");
});

test("a thing with an Active Effect keeps it when it comes home to its plain like", async () => {
  const { gm, tribe, send, rejoin, settled } = await openTribe();
  const ochre = { name: "Ochre", type: "gear" };
  const { party } = await send();
  await settled(giveItems(gm, tribe, [ochre]));
  await settled(giveItems(gm, party, [{ ...ochre, effects: [{ name: "War paint" }] }]));
  await rejoin(party);
  const rows = tribe.items.map(({ system, effects }) => [system.quantity, effects.size]);
  expect(rows.sort()).toEqual([
    [1, 0],
    [1, 1],
  ]);
});
