import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { odds } from "../../src/rules/odds.ts";
import { grade, gradeOpposed, isTie, succeeded } from "../../src/rules/outcome.ts";
import { between, forAll, thrown } from "./support.ts";

const ORDER = ["catastrophe", "failure", "success", "brilliant", "critical"];
const pool = fc.array(between(1, 6), { minLength: 2, maxLength: 6 });

/** The rule written out again, sharing nothing with the code under test. */
function byTheBook(faces, ud, rule) {
  if (faces.filter((face) => face === 6).length >= 2) return "critical";
  const ones = faces.filter((face) => face === 1).length;
  if (rule === "pair" ? ones >= 2 : ones === faces.length) return "catastrophe";
  const total = faces.reduce((a, b) => a + b);
  if (total >= ud + 6) return "brilliant";
  return total >= ud ? "success" : "failure";
}

const everyThrow = (dice) =>
  dice ? everyThrow(dice - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face])) : [[]];

function countsOf(throws, judge) {
  const counts = [0, 0, 0, 0, 0];
  for (const faces of throws) counts[ORDER.indexOf(judge(faces))]++;
  return counts;
}

const inOrder = (chances) => ORDER.map((outcome) => chances[outcome]);

describe("grading", () => {
  test.each([
    [[6, 6], 0, 15, "critical"],
    [[6, 6, 1, 1], 0, 7, "critical"],
    [[1, 1], 20, 3, "catastrophe"],
    [[1, 1, 6], 0, 7, "catastrophe"],
    [[6, 5], 2, 7, "brilliant"],
    [[6, 5], 1, 7, "success"],
    [[4, 4, 4], 0, 7, "success"],
    [[3, 4], 0, 7, "success"],
    [[3, 4], -1, 7, "failure"],
  ])("%j with %i against UD %i is a %s", (faces, bonus, ud, outcome) => {
    expect(grade(thrown(faces, bonus), ud)).toBe(outcome);
  });

  test("under the milder setting, only a pool of 1s is a Catastrophe", () => {
    expect(grade(thrown([1, 1, 6]), 7, "all")).toBe("success");
    expect(grade(thrown([1, 1, 1]), 3, "all")).toBe("catastrophe");
  });

  test("the three best outcomes succeed", () => {
    expect(ORDER.filter(succeeded)).toEqual(["success", "brilliant", "critical"]);
  });

  test("a bonus is worth the same as a lower UD", () => {
    forAll(pool, between(-9, 9), between(-3, 25), fc.constantFrom("pair", "all"), (faces, bonus, ud, rule) => {
      expect(grade(thrown(faces, bonus), ud, rule)).toBe(byTheBook(faces, ud - bonus, rule));
    });
  });
});

describe("odds", () => {
  test.each([
    [2, 7, [1, 14, 20, 0, 1]],
    [2, 3, [1, 0, 25, 9, 1]],
    [2, 15, [1, 34, 0, 0, 1]],
    [3, 9, [16, 40, 134, 10, 16]],
  ])("%id6 against UD %i has the exact counts %j", (dice, ud, counts) => {
    expect(countsOf(everyThrow(dice), (faces) => grade(thrown(faces), ud))).toEqual(counts);
    expect(inOrder(odds({ dice, bonus: 0, ud }))).toEqual(counts.map((count) => count / 6 ** dice));
  });

  describe.each(["pair", "all"])("with the %s Catastrophe rule", (rule) => {
    test.each([2, 3, 4, 5, 6])("%i dice match exhaustive enumeration at each UD from 3 to 15", (dice) => {
      const throws = everyThrow(dice);
      for (let ud = 3; ud <= 15; ud++) {
        const expected = countsOf(throws, (faces) => byTheBook(faces, ud, rule)).map((n) => n / throws.length);
        expect(inOrder(odds({ dice, bonus: 0, ud }, rule)), `UD ${ud}`).toEqual(expected);
      }
    });
  });

  test("add up to 1, and count a bonus as a lower UD", () => {
    forAll(between(1, 5), between(-9, 9), between(-3, 25), (dice, bonus, ud) => {
      const chances = odds({ dice, bonus, ud });
      expect(inOrder(chances).reduce((a, b) => a + b)).toBeCloseTo(1, 12);
      expect(chances).toEqual(odds({ dice, bonus: 0, ud: ud - bonus }));
    });
  });
});

describe("opposed checks", () => {
  test.each([
    ["a tie goes to the initiator", thrown([3, 4]), thrown([2, 5]), "success"],
    ["one short fails", thrown([2, 4]), thrown([2, 5]), "failure"],
    ["six over is Brilliant", thrown([5, 6]), thrown([2, 3]), "brilliant"],
    ["their Critical beats a higher total", thrown([5, 6], 9), thrown([6, 6]), "failure"],
    ["their Critical does not beat a Critical", thrown([6, 6]), thrown([6, 6], 3), "critical"],
    ["their Catastrophe loses to a lower total", thrown([1, 2]), thrown([1, 1], 9), "success"],
    ["their Catastrophe does not lose to a Catastrophe", thrown([1, 1], 3), thrown([1, 1]), "catastrophe"],
  ])("%s", (_, own, opponent, outcome) => {
    expect(gradeOpposed(own, opponent)).toBe(outcome);
  });

  test("a Critical does not tie with a plain 12", () => {
    expect(isTie(thrown([3, 4]), thrown([2, 5]))).toBe(true);
    expect(isTie(thrown([6, 6]), thrown([5, 6], 1))).toBe(false);
  });

  test("against plain faces, the opponent's total is the UD", () => {
    forAll(pool, between(1, 6), between(2, 5), between(-3, 6), (own, first, second, bonus) => {
      const outcome = gradeOpposed(thrown(own), thrown([first, second], bonus));
      expect(outcome).toBe(byTheBook(own, first + second + bonus, "pair"));
    });
  });
});
