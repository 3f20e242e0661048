import { describe, expect, test } from "vitest";
import { DAY, openCamp } from "./support/camp.ts";
import { createCharacter, createTribe } from "./support/index.ts";

async function openTrail(options = {}) {
  const camp = await openCamp({ system: { task: "hunt" } }, options);
  const { gm, aila, settled, table } = camp;
  const brun = await createCharacter(gm, "Brun", { system: { skills: { orientation: { value: 3 } } } });
  const system = { land: "valley", camp: { days: 50 }, stores: { food: 200, water: 200 } };
  const tribe = await settled(createTribe(gm, "Elk", [aila, brun], { owner: "Player 1", system }));
  table.dice.seed(3);
  const travel = (options: object) => settled(gm.api.journey(tribe, options));
  const goOn = async (card) => {
    await settled(card.spendTime());
    return camp.cards("time").at(-1);
  };
  return { ...camp, brun, tribe, travel, goOn, said: () => gm.notifications.at(-1)?.text };
}

const stopsOf = (card) => card.system.summary.stops.map(({ why }) => why);
const stateOf = (actor) => ({ ...actor.toObject().system, ledger: null, statuses: [...actor.statuses] });

describe.each([13, 14])("on Foundry %i", (generation) => {
  test("a journey stops at each meeting, goes on to fresh land, and is undone exactly", async () => {
    const { table, gm, tribe, aila, brun, travel, goOn, settled, now, cards, said } = await openTrail({ generation });
    const player = await table.join("Player 1", { lang: "es" });
    const before = [now(), ...[tribe, aila, brun].map(stateOf)];
    const first = await travel({ km: 300, land: "coast" });
    expect(cards()).toEqual([first]);
    expect(stopsOf(first)).toEqual(["meeting"]);
    expect(first.system.span.journey.guide).toBe(brun.uuid);
    expect(now() % DAY).toBe(0);
    const met = await gm.fromUuid(first.system.params.meeting[0]);
    expect(met.parent.name).toBe("Meetings: valley");
    expect((await gm.read(first)).words).toContain(met.name);
    expect((await player.read(first)).words).toContain("de guardia");
    expect((await player.read(first)).words).not.toContain(met.name);

    for (let card = first; !stopsOf(card).includes("arrival");) {
      const next = await goOn(card);
      expect(next, said()).not.toBe(card);
      expect(cards().length).toBeLessThan(40);
      card = next;
    }
    expect(tribe.system).toMatchObject({ land: "coast", camp: { days: 0 } });
    const stories = cards("time").flatMap(({ system }) => system.summary.stories);
    expect(stories.reduce((total, { km }) => total + km, 0)).toBe(300);
    expect(stories.some(({ brought }) => brought.food)).toBe(false);
    expect(aila.system.sleep.debt).toBe(0);

    await settled(first.undoChanges({ later: true }));
    expect([now(), ...[tribe, aila, brun].map(stateOf)]).toEqual(before);
  });

  test("editing a land's meetings copies them once, and the copy is what is drawn", async () => {
    const { gm, tribe, travel, settled } = await openTrail({ generation });
    const { meetingTable } = await gm.import("platform/meetings.ts");
    const shipped = await meetingTable(tribe);
    // The headless table opens no windows.
    Object.defineProperty(gm.RollTable.prototype, "sheet", { value: null });
    const [copy, again] = await settled(Promise.all([gm.api.editMeetings(tribe), gm.api.editMeetings(tribe)]));
    expect([gm.game.tables.contents, again]).toEqual([[copy], copy]);
    expect(copy.results.size).toBe(shipped.results.size);
    await copy.updateEmbeddedDocuments(
      "TableResult",
      copy.results.map(({ id }) => ({ _id: id, name: "<b>Elk</b>" })),
    );
    expect((await gm.read(await travel({ km: 600 }))).words).toContain("<b>Elk</b>");
  });
});

test("whoever is left alone at a meeting leads from then on, and loses sleep", async () => {
  const { aila, brun, travel, goOn, settled } = await openTrail();
  const card = await travel({ km: 600 });
  await settled(brun.toggleStatusEffect("dead"));
  const next = await goOn(card);
  expect(next.system.span.journey.guide).toBe(aila.uuid);
  expect(next.system.span.without.sleep).toEqual([aila.uuid]);
});

test("bad input is named and changes nothing", async () => {
  const { table, gm, tribe, travel, goOn, settled, said, now } = await openTrail();
  const stranger = await settled(createCharacter(gm, "Stranger"));
  const refused = async (options: object, message: string) => {
    const writes = table.writes.count;
    expect(await travel(options)).toBeNull();
    expect(said()).toContain(message);
    expect(table.writes.count).toBe(writes);
  };
  for (const km of [-5, 0, "far", 1e9]) await refused({ km }, "Distance");
  await refused({ km: 5, guide: stranger }, "The guide must be a member of Elk");
  await refused({ km: 5, land: "moon" }, "moon");

  const card = await travel({ km: 600 });
  const own = await gm.RollTable.create({ name: "Ours", formula: "1d1" });
  await settled(tribe.update({ "system.meetings": own.uuid }));
  await refused({ km: 5 }, "The table Ours has no results");
  await settled(own.delete());
  await refused({ km: 5 }, "The table of meetings for Elk has been deleted");
  const stopped = now();
  expect([await goOn(card), now(), card.system.spent]).toEqual([card, stopped, false]);
  expect(said()).toContain("has been deleted");

  await settled(tribe.update({ "system.land": "" }));
  await refused({ km: 5 }, "Elk has no land");
});

test("no card looks anything up before the game is ready, which waits for the chat log", async () => {
  const spark = { name: "Spark", type: "power", system: { cost: 0, description: "<p>It glows.</p>" } };
  const { gm, aila, travel, settled } = await openTrail();
  const [item] = await settled(aila.createEmbeddedDocuments("Item", [spark]));
  const [used, stopped] = [await settled(item.use({ dialog: false })), await travel({ km: 600 })];
  const met = await gm.fromUuid(stopped.system.params.meeting[0]);
  const words = async () => (await gm.read(used)).words + (await gm.read(stopped)).words;

  Object.defineProperty(gm.game, "ready", { value: false, configurable: true });
  const early = await words();
  expect(early).toContain("Spark");
  for (const lookedUp of ["It glows.", met.name]) expect(early).not.toContain(lookedUp);
  Object.defineProperty(gm.game, "ready", { value: true });
  for (const lookedUp of ["It glows.", met.name]) expect(await words()).toContain(lookedUp);
});
