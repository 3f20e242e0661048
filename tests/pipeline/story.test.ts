import { expect, test } from "vitest";
import { createCharacter, createTribe, DAY, HOUR, openCamp } from "./support/index.ts";

/** Aila, whom a player owns, and three others, in a tribe that no player may observe. */
async function valleyCamp(stores: object, task = "fish") {
  const camp = await openCamp();
  const { table, gm, aila } = camp;
  table.dice.seed(3);
  const members = [aila];
  for (const name of ["Orok", "Bren", "Dara"])
    members.push(await createCharacter(gm, name, { system: { age: 18, task: name === "Orok" ? "camp" : task } }));
  const tribe = await camp.settled(createTribe(gm, "Clan", members, { system: { land: "valley", stores } }));
  // Summer, when nobody freezes for want of clothes.
  const { secondsLeftInSeason } = await gm.import("platform/calendar.ts");
  await camp.tick(secondsLeftInSeason(secondsLeftInSeason()) + secondsLeftInSeason());
  await camp.settled(camp.cards("jump")[0].answerJump({ live: false }));
  const pass = (options: object) => camp.settled(gm.api.passTime({ actors: [tribe], ...options }));
  return { ...camp, tribe, pass };
}

test("the story's figures account for the stores", async () => {
  const { gm, tribe, pass } = await valleyCamp({ food: 100, water: 20 });
  const card = await pass({ days: 20 });
  const [story] = card.system.summary.stories;
  const { food } = tribe.system.stores;
  expect(Object.values<number>(story.weather).reduce((a, b) => a + b)).toBe(20);
  expect(100 + story.brought.food - story.eaten - story.spoiled).toBeCloseTo(food);
  const { words } = await gm.read(card);
  for (const said of ["Life in camp", "80 eaten", `Food: 100 → ${food}`])
    expect(words.replace(/\s/g, " ")).toContain(said);
});

test("a span that stops says why, and goes on once; only observers learn of the stores", async () => {
  const { table, gm, tribe, pass, settled, cards } = await valleyCamp({ food: 10, water: 100 }, "rest");
  const start = gm.game.time.worldTime;
  const card = await pass({ days: 4, stopEarly: true });
  const player = await table.join("Player 2");
  expect((await gm.read(card)).words).toContain("Clan: there is not enough food.");
  expect((await gm.read(card)).actions).toContain("spendTime");
  const hidden = await player.read(card);
  expect(hidden.words).toContain("There is something to play.");
  expect(hidden.words).not.toMatch(/food|eaten|Clan/i);
  expect(hidden.actions).toEqual([]);
  await settled(tribe.update({ "ownership.default": 2 }));
  expect((await player.read(card)).words).toContain("eaten");

  await settled(Promise.all([card.spendTime(), card.spendTime()]));
  expect([gm.game.time.worldTime - start, cards("time").length]).toEqual([4 * DAY, 2]);
  expect((await gm.read(card)).actions).not.toContain("spendTime");
});

test("three years of work take little room on a card", async () => {
  const { pass } = await valleyCamp({ food: null, water: null });
  const card = await pass({ years: 3 });
  expect(card.system.summary.stories).toHaveLength(1);
  expect(JSON.stringify(card.toObject()).length).toBeLessThan(30_000);
});

test("an hourly tick posts one card a day, though Effort comes back all day", async () => {
  const { aila, tick, cards } = await valleyCamp({ food: 100, water: 20 });
  await aila.spendEffort(10);
  for (let hour = 0; hour < 48; hour++) await tick(HOUR);
  expect(cards("time").map(({ system }) => system.summary.stories.length)).toEqual([1, 1]);
});

test("a death is told with the want that it came in, and the sheet then shows nothing but the death", async () => {
  const { table, gm, aila, pass } = await valleyCamp({ food: 0, water: 200 }, "rest");
  const card = await pass({ days: 60, stopEarly: false });
  expect((await gm.read(card)).words).toContain("At death: Hungry");
  const spanish = await table.join("Assistant", { lang: "es" });
  expect((await spanish.read(card)).words).toContain("Al morir: Hambrientos");
  const [{ statusViews }, { stateOf }] = [
    await gm.import("views/status-view.ts"),
    await gm.import("platform/gather.ts"),
  ];
  expect(aila.statuses.has("hungry")).toBe(true);
  expect(statusViews(stateOf(aila)).map(({ id }) => id)).toEqual(["dead"]);
});

test("food that a link takes away is lost, not given", async () => {
  const { gm, aila, settled } = await valleyCamp({ food: 400, water: 20 });
  const card = await settled(aila.perform("food", { way: "lose", formula: "300", dialog: false }));
  expect((await gm.read(card)).words.replace(/\s/g, " ")).toContain("Loses 300 food");
});
