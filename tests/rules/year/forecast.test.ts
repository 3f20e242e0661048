// The forecast plays sketches of its own, so these hold it to the clock's real rules.
import { expect, test } from "vitest";
import type { ActorState } from "../../../src/rules/state.ts";
import { SEASONS } from "../../../src/rules/vocabulary.ts";
import { forecast, type Outlook } from "../../../src/rules/year/forecast.ts";
import { Band, dayIn, type Start, YEAR_DAYS } from "../../../tools/balance/survival/band.ts";
import { AVERAGE_ADULTS, THE_TWELVE } from "../../../tools/balance/survival/people.ts";

const RUNS = 7;

function outlookOf({ people, stores, day = 0, movesWhenTired = false }: Start, days: number): Outlook {
  return {
    tribe: { land: "valley", stores: { hides: 0, bone: 0, ...stores }, camp: { days: 0, moving: 0, movesWhenTired } },
    members: people,
    seasons: Array.from(
      { length: days },
      (_, ahead) => SEASONS.findLast((id) => (day + ahead) % YEAR_DAYS >= dayIn(id)) ?? "spring",
    ),
  };
}

/** The day on which each thing first happens in each of several real lives. */
function lived(start: Start, days: number, wandering: boolean) {
  const runs = Array.from({ length: RUNS }, (_, run) => {
    const band = new Band(`forecast ${run}`, start);
    let passed = 0;
    while (passed < days && !band.dead) band.liveUntil((start.day ?? 0) + ++passed, { wandering });
    const firstShort = (store) => band.days.findIndex(({ short }) => short[store].length) + 1 || Infinity;
    return { food: firstShort("food"), water: firstShort("water"), deaths: band.dead ? passed : Infinity };
  });
  return (what) => runs.map((run) => Math.min(days, run[what]));
}

const resting = THE_TWELVE.map((one): ActorState => ({ ...one, stats: { ...one.stats, task: "rest" } }));
const winter = dayIn("winter");

test.each<[string, Start, number, boolean?]>([
  ["a summer in which nobody works", { people: resting, stores: { food: 200, water: null }, day: dayIn("summer") }, 60],
  ["nobody fetching water", { people: resting, stores: { food: null, water: 50 }, day: dayIn("summer") }, 40],
  ["a winter on short stores", { people: THE_TWELVE, stores: { food: 150, water: 36 }, day: winter }, 90],
  ["a winter on good stores", { people: THE_TWELVE, stores: { food: 1000, water: null }, day: winter }, 20],
  [
    "an autumn of moving camp, and its winter",
    { people: THE_TWELVE, stores: { food: 30, water: null }, day: dayIn("autumn", 0.5), movesWhenTired: true },
    110,
  ],
  [
    "a naked winter in the open",
    { people: AVERAGE_ADULTS, stores: { food: null, water: null }, day: winter },
    30,
    true,
  ],
])("the forecast of %s lies among what the rules then do", (_name, start, days, travelling = false) => {
  const { runsOut, deaths } = forecast({ ...outlookOf(start, days), travelling });
  const real = lived(start, days, travelling);
  for (const [what, foreseen = Infinity] of Object.entries({ food: runsOut.food, water: runsOut.water, deaths })) {
    // The real lives end at the first death, so they say nothing of what runs out after it.
    if (foreseen < Infinity && foreseen > (deaths ?? Infinity)) continue;
    expect(Math.min(days, foreseen), what).toBeGreaterThanOrEqual(Math.min(...real(what)) - 2);
    expect(Math.min(days, foreseen), what).toBeLessThanOrEqual(Math.max(...real(what)) + 2);
  }
});

test("with no land, everyone eats a whole ration and nothing comes in or spoils", () => {
  const outlook = outlookOf({ people: THE_TWELVE, stores: { food: 40, water: null } }, 5);
  expect(forecast({ ...outlook, tribe: { ...outlook.tribe, land: "" } })).toEqual({
    days: 5,
    runsOut: { food: 4 },
    lean: true,
    food: [40, 28, 16, 4, 0, 0],
  });
});

test("today's blizzard brings nothing in, and a forecast is the same each time and changes nobody", () => {
  const outlook: Outlook = {
    ...outlookOf({ people: THE_TWELVE, stores: { food: 100, water: null }, day: winter }, 30),
    weather: "blizzard",
  };
  const before = structuredClone(outlook);
  expect(forecast(outlook).food[1]).toBe(89.5);
  expect(forecast(outlook)).toEqual(forecast(outlook));
  expect(forecast({ ...outlook, seasons: outlook.seasons.slice(0, 9) }).food).toEqual(
    forecast(outlook).food.slice(0, 10),
  );
  expect(outlook).toEqual(before);
});

test("a tribe with nobody in it is short of nothing", () => {
  expect(forecast(outlookOf({ people: [], stores: { food: 0, water: 0 } }, 3))).toMatchObject({ runsOut: {} });
});
