import fc from "fast-check";
import { expect, test } from "vitest";
import type { ActorState } from "../../../src/rules/state.ts";
import type { Journey } from "../../../src/rules/time/span.ts";
import { LANDS } from "../../../src/rules/vocabulary.ts";
import { reckonDay } from "../../../src/rules/year/day.ts";
import { chancesOf, fewestDays, GUIDING, likelyDays } from "../../../src/rules/year/journey.ts";
import { seededRandom } from "../../../testbed/headless/random.ts";
import { between, forAll, having, scriptedDice, statuses } from "../support.ts";
import { dayOf, type Setting, worker } from "./day-support.ts";

const [PASS, FAIL, WORST, BEST] = [
  [3, 4],
  [3, 3],
  [1, 1],
  [6, 6],
];
const [QUIET, MEETING] = [2, 1];
const hunter = (name: string, skills = {}, age = 25) => worker("hunt", { name, skills, stats: { age } });

function journeyOf(people: ActorState[], given: Partial<Journey> = {}): Journey {
  return { tribe: "Actor.Tribe", guide: people[0].uuid, km: 100, done: 0, land: "", ...given };
}

/** The faces go to the guide, the fire, each shelter, the meeting, the watch and the night. All must be used. */
function travel(
  people: ActorState[],
  faces: (number | number[])[],
  setting: Setting & { journey?: Partial<Journey> } = {},
) {
  const { die, left } = scriptedDice(faces.flat());
  const day = { ...dayOf(people, die, { away: people, ...setting }), journey: journeyOf(people, setting.journey) };
  const { record, stops = [] } = reckonDay(day);
  expect(left).toEqual([]);
  const rolls = day.members.map(({ arrival }) =>
    arrival.log.flatMap(({ text }) => text.args?.what?.key.split(".")[2] ?? []),
  );
  return { record, stops, rolls, journey: day.journey, ...day.tribe.stats };
}

test.each([
  [PASS, 20],
  [BEST, 20],
  [FAIL, 10],
  [WORST, 0],
])("a guide who throws %j makes %i km, and nobody works", (faces, km) => {
  const { record, journey } = travel([hunter("A")], [faces, PASS, PASS, QUIET]);
  expect([record.km, journey.done, record.brought.food]).toEqual([km, km, 0]);
});

test("nobody travels in a blizzard", () => {
  expect(travel([hunter("A")], [PASS, PASS, QUIET, BEST], { weather: "blizzard" }).record.km).toBe(0);
});

test("the best light the fire and build a shelter for each four", () => {
  const people = [
    hunter("A"),
    hunter("B", { firemaking: 2, shelter: 1 }),
    hunter("C", { shelter: 2 }),
    hunter("D"),
    hunter("E"),
  ];
  const { rolls } = travel(people, [PASS, PASS, PASS, PASS, QUIET]);
  expect(rolls).toEqual([["orientation"], ["firemaking", "shelter"], ["shelter"], [], []]);
});

test.each([
  [PASS, PASS, [3, 4], false],
  [FAIL, PASS, [3, 4], true],
  [PASS, FAIL, [3, 4], true],
  [PASS, BEST, [2, 3], false],
])("a fire of %j and a shelter of %j count against a snowstorm", (fire, shelter, night, chilled) => {
  const faces = [PASS, fire, shelter, QUIET, night, chilled ? [1] : []];
  expect(travel([hunter("A")], faces, { weather: "snowstorm" }).record.chilled).toHaveLength(Number(chilled));
});

test("the best of the rest takes over from a guide who has fallen, and a child only from the last adult", () => {
  const [fallen, child] = [having("unconscious", {}, hunter("A")), hunter("Child", { orientation: 3 }, 9)];
  const [able, better] = [hunter("B"), hunter("C", { orientation: 1 })];
  expect(travel([fallen, child, able, better], [PASS, PASS, PASS, QUIET]).journey.guide).toBe(better.uuid);
  expect(travel([fallen, child], [PASS, PASS, PASS, QUIET]).journey.guide).toBe(child.uuid);
  expect(travel([fallen], [QUIET]).record.km).toBe(0);
});

test.each([
  [19, 50],
  [20, 0],
])("arriving after %i km leaves %i days on the camp", (km, days) => {
  const setting = { camp: { days: 50 }, journey: { km, land: "coast" } } as const;
  const { camp, land, stops, record } = travel([hunter("A")], [PASS, PASS, PASS, QUIET], setting);
  expect([camp.days, land, record.km, stops.map(({ why }) => why)]).toEqual([days, "coast", km, ["arrival"]]);
});

test.each([
  [FAIL, "travellers"],
  [PASS, "nobody"],
  [BEST, "others"],
])("at a meeting, a watcher who throws %j has %s surprised", (faces, surprised) => {
  const people = [hunter("A"), hunter("B")];
  const { stops } = travel(people, [PASS, PASS, PASS, MEETING, 2, faces]);
  expect(stops).toMatchObject([
    { why: "meeting", details: [{ key: `UMBRAL.Meeting.Surprised.${surprised}`, args: { name: "B" } }] },
  ]);
  for (const one of people) expect(statuses(one).includes("surprised")).toBe(surprised === "travellers");
});

test("about three journeys in four arrive within the days that are called likely", () => {
  const random = seededRandom(5);
  const die = (faces: number) => 1 + Math.floor(random() * faces);
  const likely = likelyDays(100, "valley", "summer", chancesOf(hunter("A"), GUIDING, "pair"));
  const lengths = Array.from({ length: 200 }, () => {
    const people = [hunter("A")];
    const journey = journeyOf(people);
    let days = 0;
    for (; journey.done < journey.km && days < 50; days++)
      reckonDay({ ...dayOf(people, die, { away: people }), journey });
    return days;
  });
  const within = (days: number) => lengths.filter((length) => length <= days).length / lengths.length;
  expect(within(likely)).toBeGreaterThan(0.7);
  expect(within(likely - 1)).toBeLessThan(0.8);
});

test("winter is never quicker than summer, nor summer than the land allows", () => {
  const guiding = chancesOf(hunter("A"), GUIDING, "pair");
  forAll(fc.tuple(between(1, 400), fc.constantFrom(...LANDS)), ([km, land]) => {
    const summer = likelyDays(km, land, "summer", guiding);
    expect(summer).toBeGreaterThanOrEqual(fewestDays(km, land));
    expect(likelyDays(km, land, "winter", guiding)).toBeGreaterThanOrEqual(summer);
  });
});
