import { describe, expect, test } from "vitest";
import { spanOf } from "../../../src/rules/time/span.ts";
import { actor, after, aided, changed, runDeed, settled, statuses, wolf } from "../support.ts";
import { DAY, HOUR, pass, span, spend } from "./support.ts";

const lacking = (state, without, seconds, faces = []) => spend(state, "rest", seconds, { without, faces });
const pools = ({ stats }) => [stats.effort.value, stats.stamina.value];

test.each([
  ["water", "thirsty", DAY],
  ["food", "hungry", 2 * DAY],
])("going without %s brings on %s, which costs 1d3 Effort from that day", (need, status, onset) => {
  const almost = lacking(actor(), [need], onset - 1);
  expect([statuses(almost), pools(almost)]).toEqual([[], [15, 24]]);
  const first = lacking(almost, [need], 1, [2]);
  expect([statuses(first), pools(first)]).toEqual([[status], [13, 24]]);
  expect(pools(lacking(first, [need], DAY - 1))).toEqual([13, 24]);
  expect(pools(lacking(first, [need], DAY, [3]))).toEqual([10, 24]);
});

test("both together cost one roll a day, not multiplied", () => {
  const wretch = lacking(actor(), ["food", "water"], 3 * DAY, [1, 2, 3]);
  expect([statuses(wretch), pools(wretch)]).toEqual([
    ["hungry", "thirsty"],
    [9, 24],
  ]);
});

test.each([
  [["food"], [1], 2],
  [["water"], [1, 1], 2],
  [["food", "water"], [1, 1], 4],
])("without %j, other losses of Effort are multiplied", async (without, faces, factor) => {
  const wretch = lacking(actor(), without, 2 * DAY, faces);
  const cost = (state) => wretch.stats.effort.value - state.stats.effort.value;
  expect(cost((await runDeed("endRound", { actor: wretch, targets: [wretch] })).actor)).toBe(factor);
  expect(cost(changed(wretch, [{ kind: "lose", pool: "magic", amount: 12 }]))).toBe(2 * factor);
});

test("a week without water, day by day, and the way back", () => {
  let walker = actor();
  // Stamina is lost once Effort is below 0, not at 0, and from then on nothing heals.
  for (const [faces, expected] of [
    [[3], [12, 24]],
    [[3], [9, 24]],
    [[3], [6, 24]],
    [[3], [3, 24]],
    [[3], [0, 24]],
    [
      [1, 2],
      [-1, 22],
    ],
    [
      [2, 3],
      [-3, 19],
    ],
  ]) {
    walker = lacking(walker, ["water"], DAY, faces);
    expect(pools(walker)).toEqual(expected);
  }
  expect(statuses(walker)).toEqual(["exhausted", "prone", "thirsty", "unconscious"]);
  // Each day rolls 1d3 of healing, and 2d4 of Effort in place of the hourly point.
  for (const [faces, expected] of [
    [
      [1, 4, 4],
      [5, 20],
    ],
    [
      [3, 1, 2],
      [8, 23],
    ],
    [
      [3, 4, 4],
      [15, 24],
    ],
  ]) {
    walker = lacking(walker, [], DAY, faces);
    expect(pools(walker)).toEqual(expected);
  }
  expect(statuses(walker)).toEqual([]);
  const spent = changed(walker, [{ kind: "lose", pool: "effort", amount: 3 }]);
  expect(pools(lacking(spent, [], 2 * HOUR))).toEqual([14, 24]);
});

test("wounds heal while thirst has cost only Effort", () => {
  expect(pools(lacking(actor({ pools: { stamina: 10 } }), ["water"], 2 * DAY, [1, 1, 1, 1]))).toEqual([13, 12]);
});

test("water alone brings nothing back to someone who is also starving", () => {
  const wasted = lacking(actor(), ["food", "water"], 6 * DAY, [3, 3, 3, 3, 3, 1, 1]);
  expect(pools(lacking(wasted, ["food"], DAY, [1, 1]))).toEqual([-2, 22]);
});

test("one may drink, or be given water after collapsing", async () => {
  expect(statuses(await after("quench", lacking(actor(), ["water"], DAY, [1])))).toEqual([]);
  const collapsed = lacking(actor(), ["water"], 5 * DAY, [3, 3, 3, 3, 3]);
  expect(statuses(await aided("giveWater", collapsed))).toEqual(["exhausted", "prone", "unconscious"]);
});

test("a creature knows no hunger, thirst or sleep debt", () => {
  expect(statuses(lacking(wolf(), ["food", "water", "sleep"], 9 * DAY))).toEqual([]);
});

test("the clock provides for everyone who is not marked", () => {
  const marked = actor({ name: "Bo", stats: { without: { food: false, water: true, sleep: false } } });
  expect(pass([actor(), marked], 0, spanOf(3 * DAY)).map(statuses)).toEqual([[], ["thirsty"]]);
});

describe("recovery", () => {
  const drained = (debt = 0) => settled({ pools: { effort: 1, magic: 0, stun: 3 }, stats: { sleep: { debt } } });
  const levels = ({ stats }) => [stats.effort.value, stats.magic.value, stats.stun.value];

  test.each([
    ["rest", HOUR - 1, [1, 0, 3]],
    ["rest", HOUR, [2, 1, 20]],
    ["sleep", 8 * HOUR, [9, 8, 20]],
    ["rest", DAY, [15, 10, 20]],
    ["travel", 16 * HOUR, [1, 0, 3]],
    ["travel", DAY, [9, 8, 20]],
  ])("%s for %i seconds leaves Effort, Magic and Stun at %j", (doing, seconds, expected) => {
    expect(levels(spend(drained(), doing, seconds))).toEqual(expected);
  });

  test("in sleep debt, Effort and Magic take three times as long", () => {
    expect(levels(spend(drained(1), "rest", 3 * HOUR - 1))).toEqual([1, 0, 20]);
    expect(levels(spend(drained(1), "rest", 6 * HOUR))).toEqual([3, 2, 20]);
  });

  test("Stamina and each location heal 1d3 a day", () => {
    const eve = spend(changed(actor(), [{ kind: "damage", amount: 4, locations: ["head"] }]), "travel", DAY - 1);
    const { stats } = spend(eve, "travel", 1, { faces: [3] });
    expect([eve.stats.stamina.value, stats.stamina.value, stats.harm.head]).toEqual([20, 23, 1]);
  });
});

describe("stores", () => {
  const pair = [actor({ name: "Ana" }), actor({ name: "Bo" })];
  const larderOf = (members, food, water) => ({ members: members.map(({ uuid }) => uuid), food, water, dayStart: 0 });

  test("each living character draws a person-day a day", () => {
    const band = [...pair, wolf(), settled({ name: "Late", pools: { stamina: -10 } })];
    const larder = larderOf(band, 10, null);
    const lived = pass(band, 0, spanOf(3 * DAY + HOUR), { larders: [larder] });
    expect([larder.food, larder.water, lived.slice(0, 2).map(statuses)]).toEqual([4, null, [[], []]]);
  });

  test("when they run out, the last member goes without first", () => {
    const larder = larderOf(pair, null, 3);
    const second = pass(pair, 0, spanOf(2 * DAY), { larders: [larder] });
    expect([larder.water, second.map(statuses)]).toEqual([0, [[], ["thirsty"]]]);
    expect(pass(second, 2 * DAY, spanOf(DAY), { larders: [larder] }).map(pools)).toEqual([
      [14, 24],
      [13, 24],
    ]);
  });

  test("whoever goes without draws nothing", () => {
    const larder = larderOf(pair, 10, 10);
    pass(pair, 0, span([pair[0]], 2 * DAY, "rest", ["food"]), { larders: [larder] });
    expect([larder.food, larder.water]).toEqual([8, 6]);
  });
});
