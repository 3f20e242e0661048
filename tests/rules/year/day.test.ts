import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chillOf } from "../../../src/rules/changes/chill.ts";
import { draftOf } from "../../../src/rules/state.ts";
import { LANDS, SEASONS, TASKS, WEATHERS } from "../../../src/rules/vocabulary.ts";
import { reckonDay } from "../../../src/rules/year/day.ts";
import { readHistory, WEEKS_KEPT } from "../../../src/rules/year/history.ts";
import { expectedYield, whyIdle, workCheck } from "../../../src/rules/year/work.ts";
import { seededRandom } from "../../../testbed/headless/random.ts";
import { between, clothing, forAll, gear, having, settled, statuses, trait, weapon, wolf } from "../support.ts";
import { dayOf, reckon, worker } from "./day-support.ts";

const seededDie = (seed: number) => {
  const random = seededRandom(seed);
  return (faces: number) => 1 + Math.floor(random() * faces);
};
const aged = (age: number, task: Parameters<typeof worker>[0] = "rest") =>
  worker(task, { name: `Aged ${age}`, stats: { age } });

describe("work", () => {
  test.each([
    ["hunt", [4, 4], 0, 0],
    ["hunt", [4, 5], 6, 0],
    ["hunt", [6, 6], 12, 1],
    ["fish", [3, 3], 0, 0],
    ["fish", [3, 4], 4, 0],
    ["fish", [6, 6], 8, 0],
    ["fish", [1, 1], 0, 0],
    ["gather", [3, 3], 0, 0],
    ["gather", [3, 4], 3, 0],
    ["gather", [6, 6], 6, 0],
  ] as const)("to %s with %j brings %i food and %i hides", (task, faces, food, hides) => {
    const { stores, record } = reckon([worker(task, { items: [gear("poultice", 5)] })], [...faces]);
    expect(stores).toMatchObject({ food, hides });
    expect(record.brought).toMatchObject({ food, hides });
  });

  test("a hunter's Catastrophe does 1d6 damage, and goes into their chronicle", () => {
    const hunter = worker("hunt");
    const { record, logs } = reckon([hunter], [1, 1, 4]);
    expect(hunter.stats.stamina.value).toBe(20);
    expect(record.hurt).toEqual([hunter.uuid]);
    expect(logs[0]).toMatchObject([
      { key: "UMBRAL.Year.Check", args: { total: 2, ud: 9, outcome: { key: "UMBRAL.Outcome.catastrophe" } } },
      { key: "UMBRAL.Change.Damage", args: { amount: 4 } },
    ]);
  });

  test("skill, score, spear, strong point, condition and a GM's effect all count", () => {
    const fisher = worker("fish", {
      skills: { fishing: 2 },
      scores: { dexterity: 14 },
      items: [weapon({ aid: { skill: "fishing", bonus: 1 } }), trait({ fits: ["skill.fishing"] })],
      modifiers: [{ id: "luck", label: "Luck", fits: ["all"], bonus: 3 }],
    });
    const { logs, stores } = reckon([having("stressed", {}, fisher)], [2, 2, 3]);
    expect(logs[0]).toMatchObject([{ args: { total: 14, ud: 8 } }]);
    expect(stores.food).toBe(8);
  });

  test("the world's rule for Catastrophes holds", () => {
    const hunter = () => worker("hunt", { items: [trait({ fits: ["skill.tracking"] })] });
    expect(reckon([hunter()], [1, 1, 3, 2]).record.hurt).toHaveLength(1);
    expect(reckon([hunter()], [1, 1, 3], { catastrophe: "all" }).record.hurt).toEqual([]);
  });

  test("a ceremony's die serves once", () => {
    const hunter = having("blessed", { skill: "tracking" }, worker("hunt"));
    expect(reckon([hunter], [3, 3, 3]).stores.food).toBe(6);
    expect(statuses(hunter)).toEqual([]);
  });

  test("in winter, gatherers fish", () => {
    const { logs } = reckon([worker("gather")], [2, 3], { season: "winter" });
    expect(logs[0]).toMatchObject([{ args: { what: { key: "UMBRAL.Skill.fishing" } } }]);
  });

  test("each keeper fetches water", () => {
    const others = [worker("rest"), worker("rest")];
    expect(reckon([worker("camp"), aged(6, "camp"), ...others]).stores.water).toBe(30);
  });

  test.each([
    [0, 15],
    [12, 15],
    [500, 500],
  ])("keepers stop at ten days' water, and throw none away: %i becomes %i", (water, after) => {
    expect(reckon([worker("camp"), aged(6, "camp")], [], { stores: { water } }).stores.water).toBe(after);
  });

  test.each([
    ["the unconscious", having("unconscious", {}, worker("hunt")), "UMBRAL.Status.unconscious"],
    ["the bound", having("immobilized", {}, worker("hunt")), "UMBRAL.Status.immobilized"],
    ["the dead", settled({ pools: { stamina: -10 }, stats: { task: "hunt" } }), "UMBRAL.Status.dead"],
    ["the seriously wounded", worker("camp", { pools: { stamina: 12 } }), "UMBRAL.Idle.wounded"],
    ["children under 6", aged(5, "gather"), "UMBRAL.Idle.young"],
    ["hunters under 12", aged(11, "hunt"), "UMBRAL.Idle.young"],
    ["creatures", wolf({ stats: { task: "hunt" } }), "UMBRAL.Idle.creature"],
  ])("%s do no work", (_who, state, key) => {
    expect(whyIdle(state)).toEqual({ key });
    expect(reckon([state]).stores).toEqual({ food: 0, water: 0, hides: 0, bone: 0 });
  });

  test("the lightly wounded, a gatherer of 6, a hunter of 12 and somebody asleep at midnight all can", () => {
    const able = [
      worker("hunt", { pools: { stamina: 13 } }),
      aged(6, "gather"),
      aged(12, "hunt"),
      having("asleep", {}, worker("fish")),
    ];
    expect(able.map(whyIdle)).toEqual([undefined, undefined, undefined, undefined]);
  });

  test("nobody works in a blizzard, but the fire is kept", () => {
    const { stores, logs } = reckon([worker("hunt"), worker("camp")], [5, 4, 5, 4], { weather: "blizzard" });
    expect(stores).toMatchObject({ food: 0, water: 0 });
    expect(logs[0]).toMatchObject([{ args: { total: 13, ud: 13 } }]);
  });

  test("what a task can expect is what it brings in", () => {
    const hunter = worker("hunt", { skills: { tracking: 3 }, items: [trait({ fits: ["skill.tracking"] })] });
    const [die, days] = [seededDie(1), 4000];
    let food = 0;
    for (let day = 0; day < days; day++) food += reckonDay(dayOf([draftOf(hunter)], die)).record.brought.food;
    const expected = expectedYield(hunter, "hunt", { land: "valley", season: "spring", campDays: 0 });
    expect(Math.abs(food / days - expected.food)).toBeLessThan(0.2);
  });
});

describe("the stores", () => {
  test.each([
    ["spring", 4],
    ["summer", 6],
    ["autumn", 3],
    ["winter", 0],
  ] as const)("of 200 food, a day of %s spoils %i", (season, spoiled) => {
    expect(reckon([], [], { season, stores: { food: 200 } })).toMatchObject({
      record: { spoiled },
      stores: { food: 200 - spoiled },
    });
  });

  test("an uncounted store stays so, and hides are still won", () => {
    const { stores, history } = reckon([worker("hunt"), worker("camp")], [6, 6], {
      index: 7,
      stores: { food: null, water: null },
    });
    expect(stores).toEqual({ food: null, water: null, hides: 1, bone: 0 });
    expect(history).toEqual([]);
  });

  test("the history holds the past year's weeks, and forgets a future that the date has left", () => {
    let history = ["nonsense", "9999:5"];
    for (let index = 0; index < 800; index++)
      ({ history } = reckon([], [], { index, history, season: "winter", stores: { food: index } }));
    expect(history).toHaveLength(WEEKS_KEPT);
    expect(readHistory(history).slice(-2)).toEqual([
      { day: 791, food: 791 },
      { day: 798, food: 798 },
    ]);
  });
});

describe("the camp", () => {
  test("the land tires by 1 for each 30 days, up to 3", () => {
    const uds = [0, 29, 30, 60, 90, 900].map(
      (campDays) => workCheck("hunt", { land: "valley", season: "spring", campDays }).ud,
    );
    expect(uds).toEqual([9, 9, 10, 11, 12, 12]);
  });

  test("a move takes two days without work, and finds fresh land", () => {
    const first = reckon([worker("hunt"), worker("camp")], [], { camp: { days: 30, movesWhenTired: true } });
    expect(first).toMatchObject({ camp: { moving: 1 }, record: { moved: false }, stores: { water: 0 } });
    const second = reckon([worker("hunt")], [], { camp: first.camp });
    expect(second).toMatchObject({ camp: { days: 0, moving: 0 }, record: { moved: true } });
  });

  test.each([
    ["on fresh land", { camp: { days: 29, movesWhenTired: true } }],
    ["unless asked to", { camp: { days: 90 } }],
    ["in winter", { camp: { days: 90, movesWhenTired: true }, season: "winter" }],
  ] as const)("nobody moves %s", (_when, setting) => {
    expect(reckon([worker("rest")], [], setting).camp).toMatchObject({ moving: 0, days: setting.camp.days + 1 });
  });

  test("a blizzard holds up a move", () => {
    expect(reckon([worker("rest")], [6, 6], { weather: "blizzard", camp: { moving: 1 } }).camp.moving).toBe(1);
  });

  test("an empty camp tires no land", () => {
    expect(reckon([]).camp.days).toBe(0);
  });
});

describe("the night", () => {
  /** What the first of these people adds to a cold check. */
  function bonusOf(people: Parameters<typeof reckon>[0], setting: Parameters<typeof reckon>[2] = {}) {
    const { logs } = reckon(
      people,
      people.flatMap(() => [6, 6]),
      { weather: "cold", ...setting },
    );
    return logs[0][0].args.total - 12;
  }

  test("clothes, the camp's shelter and a kept fire add up", () => {
    expect(bonusOf([worker("rest")])).toBe(2);
    expect(bonusOf([worker("rest"), worker("camp")])).toBe(4);
    expect(bonusOf([worker("camp", { items: [clothing({ cold: 1 })] })])).toBe(5);
    expect(bonusOf([worker("rest"), worker("camp", { pools: { stamina: 1 } })])).toBe(2);
  });

  test("a fire or a hut of their own never counts twice, and the better one counts", () => {
    const snug = having("warmed", { level: 2 }, having("sheltered", { level: 4 }, worker("camp")));
    expect(bonusOf([snug])).toBe(6);
    expect(snug.causes.sheltered).toHaveLength(1);
  });

  test("there is no shelter between two camps, and nothing for someone who is away", () => {
    expect(bonusOf([worker("camp")], { camp: { moving: 2 } })).toBe(2);
    const wanderer = worker("hunt");
    expect(bonusOf([wanderer, worker("camp")], { away: [wanderer] })).toBe(0);
  });

  test("failures chill more and more, and a success or a mild night takes a level off", () => {
    const sleeper = worker("rest", { scores: { constitution: 12 } });
    expect(reckon([sleeper], [1, 2, 2], { weather: "cold" }).record.chilled).toEqual([sleeper.uuid]);
    expect([chillOf(sleeper), sleeper.stats.effort.value, sleeper.stats.stamina.value]).toEqual([1, 13, 24]);
    reckon([sleeper], [1, 2, 1, 5], { weather: "cold", index: 2 });
    expect([chillOf(sleeper), sleeper.stats.effort.value, sleeper.stats.stamina.value]).toEqual([2, 12, 19]);
    reckon([sleeper], [5, 5], { weather: "cold", index: 3 });
    expect(chillOf(sleeper)).toBe(1);
    reckon([sleeper], [], { index: 4 });
    expect(statuses(sleeper)).toEqual([]);
  });

  test("a small child fares as the adult with the best chance does", () => {
    const family = () => [
      aged(2),
      worker("rest", { name: "Bare" }),
      worker("rest", { name: "Furred", items: [clothing({ cold: 2 })] }),
    ];
    expect(reckon(family(), [1, 2, 5, 5, 1], { weather: "bitter" }).record.chilled).toEqual(["Actor.Bare"]);
    expect(reckon(family(), [5, 5, 1, 2, 1, 1], { weather: "bitter" }).record.chilled).toEqual([
      "Actor.Aged 2",
      "Actor.Furred",
    ]);
  });

  test("with no adult, a small child rolls", () => {
    expect(reckon([aged(2)], [1, 2, 1], { weather: "bitter" }).record.chilled).toEqual(["Actor.Aged 2"]);
  });
});

test("on any day, the record accounts for the stores, and the same dice give the same day", () => {
  const person = fc.record({ task: fc.constantFrom(...TASKS), age: between(0, 70), stamina: between(-12, 24) });
  const setting = fc.record({
    land: fc.constantFrom(...LANDS),
    season: fc.constantFrom(...SEASONS),
    weather: fc.constantFrom(...WEATHERS),
    stores: fc.record({ food: between(0, 2000).map((halves) => halves / 2), water: between(0, 50) }),
    camp: fc.record({ days: between(0, 200), moving: between(0, 2), movesWhenTired: fc.boolean() }),
  });
  forAll(fc.array(person, { maxLength: 12 }), setting, fc.integer(), (people, given, seed) => {
    const play = () => {
      const drafts = people.map(({ stamina, ...stats }, place) =>
        settled({ name: `${place}`, stats, pools: { stamina } }),
      );
      const day = dayOf(drafts, seededDie(seed), given);
      return { drafts, ...day.tribe.stats, ...reckonDay(day) };
    };
    const played = play();
    const { stores, camp, record } = played;
    expect(stores.food).toBe(given.stores.food - record.spoiled + record.brought.food);
    expect(stores.water).toBe(given.stores.water + record.brought.water);
    expect(Math.min(stores.food, camp.days, camp.moving)).toBeGreaterThanOrEqual(0);
    if (given.weather === "blizzard" || given.camp.moving) expect(record.brought.food).toBe(0);
    if (given.weather === "mild") expect(record.chilled).toEqual([]);
    expect(play()).toEqual(played);
  });
});
