// The date, the weather, and what the tribe's sheet shows to whom.
import { expect, test } from "vitest";
import { createCharacter, createTribe, DAY, HOUR, openCamp, stamina, statusesOf } from "./support/index.ts";

async function valleyCamp(system = {}) {
  const camp = await openCamp({ system: { task: "hunt" } });
  const { gm, aila, settled } = camp;
  const orok = await createCharacter(gm, "Orok", { system: { task: "fish", skills: { firemaking: { value: 3 } } } });
  const data = { ownership: { default: 2 }, system: { land: "valley", stores: { food: 20, water: 20 }, ...system } };
  const tribe = await settled(createTribe(gm, "Clan", [aila, orok], data));
  const setDate = async (date, client = gm) => {
    const { timeOfDate } = await client.import("dialogs/almanac.ts");
    await settled((await client.import("writer/later-jobs.ts")).requestDate({ time: timeOfDate(date) }));
  };
  const viewBy = async (client) => {
    const [document, ...members] = [tribe, aila, orok].map(({ id }) => client.game.actors.get(id));
    const { tribeView } = await client.import("sheets/tribe-contents.ts");
    return tribeView({ id: "sheet", document, tribe: document, members, tabViews: () => ({}) });
  };
  return { ...camp, orok, tribe, setDate, viewBy };
}

test("a GM sets the date either way, nobody lives through it, and time goes on from there", async () => {
  const { table, gm, aila, tribe, tick, cards, setDate, viewBy, settled } = await valleyCamp();
  await aila.applyDamage(5);
  await tick(5 * HOUR);
  const [posted, { age }] = [cards().length, aila.system];
  for (const [season, day, year, text] of [
    ["winter", 12, 3, "Winter, day 12, year 3, 5:00"],
    ["winter", 91, 4000, "Winter, day 91, year 4000, 5:00"],
    ["winter", 91, 9, "Winter, day 90, year 9, 5:00"],
    ["summer", 1, 0, "Summer, day 1, 5:00"],
  ]) {
    await setDate({ season, day, year });
    expect((await viewBy(gm)).date).toBe(text);
  }
  const { stores, camp } = tribe.system;
  expect([stores.food, camp.days, stamina(aila), aila.system.age, statusesOf(aila)]).toEqual([20, 0, 19, age, []]);
  expect(cards().length).toBe(posted);
  await settled(gm.api.passTime({ actors: [tribe], hours: 19 }));
  expect([tribe.system.stores.water, tribe.system.camp.days]).toEqual([18, 1]);

  const date = { season: "spring", day: 1, year: 1 };
  await expect(setDate(date, await table.join("Player 1"))).rejects.toThrow();
  expect((await viewBy(gm)).date).toBe("Summer, day 2, 0:00");
});

test("seasons and years are as long as the calendar makes them", async () => {
  const { gm } = await openCamp();
  const { secondsLeftInSeason, secondsOfSeasons, secondsOfYears } = await gm.import("platform/calendar.ts");
  const leapYear = gm.game.time.calendar.componentsToTime({ year: 8 });
  const spans = [secondsOfSeasons(1), secondsOfSeasons(2), secondsLeftInSeason(), secondsOfYears(1)];
  expect([...spans, secondsOfYears(1, leapYear)].map((seconds) => seconds / DAY)).toEqual([90, 182, 59, 365, 366]);
});

test("a GM's weather holds for one day and every user, and comes back with Undo", async () => {
  const { table, gm, tribe, settled, now, setDate } = await valleyCamp({ land: "forest" });
  await setDate({ season: "summer", day: 10, year: 0 });
  const player = await table.join("Player 1");
  const seen = () => player.api.weather(player.game.actors.get(tribe.id));
  expect(seen()).toEqual({ id: "mild", ud: null });
  await settled((await gm.import("platform/weather.ts")).chooseWeather(now(), "blizzard"));
  expect(seen()).toEqual({ id: "blizzard", ud: 13 });
  const card = await settled(gm.api.passTime({ actors: [tribe], days: 1 }));
  expect([seen().id, tribe.system.stores.food <= 18]).toEqual(["mild", true]);
  await settled(card.undoChanges());
  expect(seen().id).toBe("blizzard");
  await settled(tribe.update({ "system.land": "" }));
  expect(seen()).toEqual({ id: "mild", ud: null });
  expect(() => gm.api.weather(undefined)).toThrow();
});

test("a player sees and sets their own task, and learns nothing of a member whom they cannot observe", async () => {
  const { table, gm, orok, viewBy } = await valleyCamp();
  const bestAtFire = ({ activities }) => activities.find(({ id }) => id === "fire").best?.name;
  const view = await viewBy(await table.join("Player 1"));
  expect(view.members[0].task).toMatchObject({ isOwner: true, outlook: expect.stringContaining("food") });
  expect(view.members[1]).toEqual({ uuid: orok.uuid, id: orok.id, name: "Orok", img: orok.img });
  expect([bestAtFire(view), bestAtFire(await viewBy(gm))]).toEqual([undefined, "Orok"]);
});

test("with no land, the sheet has no weather, tasks, materials or journeys", async () => {
  const { gm, viewBy } = await valleyCamp({ land: "" });
  const { year, members, stores, trips } = await viewBy(gm);
  expect([year, members[0].task, stores.length, trips]).toEqual([undefined, undefined, 2, []]);
});
