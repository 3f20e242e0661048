import { expect, test } from "vitest";
import { circumstances } from "../../../src/rules/checks/check.ts";
import { spanIn } from "../../../src/rules/deeds/rest.ts";
import { currentScore, poolMax } from "../../../src/rules/scores.ts";
import { withMealBreaks } from "../../../src/rules/time/sleep.ts";
import { lengthOf } from "../../../src/rules/time/span.ts";
import { sum } from "../../../src/rules/vocabulary.ts";
import { actor, having, settled, statuses } from "../support.ts";
import { DAY, HOUR, span, spend } from "./support.ts";

const awake = (state, hours) => spend(state, "travel", hours * HOUR, { without: ["sleep"] });
const asleep = (state, hours) => spend(state, "sleep", hours * HOUR);
const owing = (debt) => settled({ stats: { sleep: { debt } } });
const debt = ({ stats }) => stats.sleep.debt;

test("debt rises with each full 24 hours awake", () => {
  expect(debt(spend(actor(), "travel", DAY - 1, { without: ["sleep"] }))).toBe(0);
  expect([24, 47, 48, 96].map((hours) => debt(awake(actor(), hours)))).toEqual([1, 1, 2, 4]);
  expect(statuses(awake(actor(), 24))).toEqual(["drowsy", "tired"]);
  expect(debt(spend(actor(), "travel", 30 * DAY))).toBe(0);
});

test("only 8 hours of sleep restart the count", () => {
  expect([7, 8].map((hours) => debt(awake(asleep(awake(actor(), 20), hours), 4)))).toEqual([1, 0]);
});

test("a debt of 4 is −4 to characteristics, +1 UD and −3, and shrinks no pool", () => {
  const total = (part) => sum(circumstances(owing(4), {}).map((modifier) => modifier[part]));
  expect([currentScore(owing(4), "will"), total("ud"), total("bonus"), poolMax(owing(4), "effort")]).toEqual([
    6, 1, -3, 15,
  ]);
});

test("debt 4: 18 hours leave 2, a meal and 2 more leave 1, and after 12 of travel a 12-hour sleep leaves 0", () => {
  const first = asleep(awake(actor(), 96), 18);
  const second = asleep(spend(first, "rest", HOUR), 2);
  const travelled = spend(second, "travel", 12 * HOUR);
  const rested = asleep(travelled, 12);
  expect([first, second, travelled, asleep(travelled, 11.5), rested].map(debt)).toEqual([2, 1, 1, 1, 0]);
  expect(statuses(rested)).toEqual([]);
});

test("the first 8 hours repay nothing, and each 4 after them repay 1", () => {
  expect([8, 11.75, 12, 15.75, 16, 20, 24].map((hours) => debt(asleep(owing(4), hours)))).toEqual([
    4, 4, 3, 3, 2, 1, 0,
  ]);
});

test("waking for longer than a meal starts a new sleep", () => {
  expect(debt(asleep(spend(asleep(owing(4), 18), "rest", HOUR + 1), 8))).toBe(2);
});

test("a long sleep breaks for an hour after 18, and then once a day", () => {
  const hoursOf = (slept) => withMealBreaks(slept * HOUR).map(({ seconds }) => seconds / HOUR);
  expect([18, 20, 41, 48].map(hoursOf)).toEqual([[18], [18, 1, 2], [18, 1, 23], [18, 1, 23, 1, 7]]);
  expect(asleep(owing(4), 24).stats.livedUntil).toBe(25 * HOUR);
});

test("four who sleep eight hours together take eight hours", () => {
  expect(
    lengthOf(
      span(
        ["A", "B", "C", "D"].map((name) => actor({ name })),
        8 * HOUR,
        "sleep",
      ),
    ),
  ).toBe(8 * HOUR);
});

test("the usual sleep is 8 hours, and 4 more for each point of debt", () => {
  const usual = (points) => spanIn({ targets: [owing(points)], params: { doing: "sleep" } }).seconds / HOUR;
  expect([0, 1, 4].map(usual)).toEqual([8, 12, 24]);
});

test("a characteristic at 0 means falling asleep, but only as the debt rises", () => {
  const frail = actor({ scores: { size: 3 } });
  expect(statuses(awake(frail, 71))).not.toContain("asleep");
  expect(statuses(awake(frail, 72))).toContain("asleep");
  expect(statuses(awake(frail, 72 + 20))).toEqual([]);
  expect(statuses(awake(owing(10), 23))).not.toContain("asleep");
});

test.each(["asleep", "unconscious"] as const)("being %s counts as sleep and as rest", (status) => {
  const weary = settled({ pools: { magic: 0 }, stats: { sleep: { debt: 1 } } });
  const lain = awake(having(status, { until: DAY }, weary), 12);
  expect([debt(lain), lain.stats.magic.value]).toEqual([0, 4]);
});

test("a night's sleep sobers", () => {
  expect([7, 8].map((hours) => statuses(asleep(having("drunk"), hours)))).toEqual([["drunk"], []]);
});
