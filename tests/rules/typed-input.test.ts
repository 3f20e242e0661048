import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doubleDice, formulaText, readFormula, rollNotation, totalOf } from "../../src/rules/formula.ts";
import { Refusal } from "../../src/rules/label.ts";
import { readNumber, readPoolEntry } from "../../src/rules/typed-input.ts";
import { between, forAll, refusalOf } from "./support.ts";

const field = "The field";
const because = (cause) => ({ key: `UMBRAL.Input.${cause}`, args: { field } });

describe("formulas", () => {
  test.each([
    ["1d6+2", ["1D6+2", " 1d6 + 2 ", "d6+2", "1 d 6 +2", "1d6\u00a0+\u00a02", "\ufeff1d6+2\r\n", "１ｄ６＋２"]],
    ["2d6-1", ["2d6−1", "2d6–1", "2d6 — 1", "2D6\t-1"]],
    ["1d6/2", ["1D6/2", "d6 / 2"]],
    ["1000d6", ["1000d6"]],
    ["3", ["3", 3]],
  ])("%s is read however it is typed", (stored, spellings) => {
    for (const typed of spellings) expect(formulaText(readFormula(typed)), String(typed)).toBe(stored);
  });

  test.each([
    ["NotFormula", ["abc", "2d", "1d6+", "1d6 2", "1d6++2", "0d6", "1d0", "1d6/0", "1,5d6", "[[1d6]]", "1d6*2"]],
    ["TooManyDice", ["99999d6", "1001d6", "600d6+600d4"]],
    ["HugeFormula", ["1d99999", "1d6+99999999"]],
    ["NegativeFormula", ["-1d6"]],
    ["Blank", ["", "  ", null]],
  ])("are refused as %s, naming the field", (cause, spellings) => {
    for (const typed of spellings)
      expect(
        refusalOf(() => readFormula(typed, field)),
        typed,
      ).toMatchObject(because(cause));
  });

  test("half a d6 is rounded up", () => {
    const half = readFormula("1D6/2");
    expect([1, 2, 3, 4, 5, 6].map((face) => totalOf(half, [face]))).toEqual([1, 1, 2, 2, 3, 3]);
    expect(rollNotation(half)).toBe("ceil(1d6 / 2)");
  });

  test("no term handed to Foundry has more than 999 dice", () => {
    expect(rollNotation(readFormula("1000d6"))).toBe("999d6 + 1d6");
  });

  test("faces that the formula cannot give have no total", () => {
    for (const faces of [[3], [3, 3, 3], [7, 1], [0, 1]]) expect(totalOf(readFormula("2d6+1"), faces)).toBeUndefined();
  });

  test("doubling doubles the dice and leaves the number", () => {
    forAll(between(1, 99), between(2, 100), between(1, 99), (count, faces, flat) => {
      expect(formulaText(doubleDice(readFormula(`${count}d${faces}-${flat}`)))).toBe(`${count * 2}d${faces}-${flat}`);
    });
  });

  test("any text is either refused or stored in a form that reads back the same", () => {
    const pieces = fc.constantFrom("1", "2", "0", "d6", "D", "+1", "−", "/2", " ", ",");
    forAll(fc.string({ unit: pieces, maxLength: 5 }), (typed) => {
      let formula;
      try {
        formula = readFormula(typed);
      } catch (error) {
        return error instanceof Refusal;
      }
      expect(readFormula(formulaText(formula))).toEqual(formula);
    });
  });
});

describe("numbers", () => {
  const height = (typed) => readNumber(typed, field, { min: 0, max: 3000, decimals: true, unit: "m" });

  test.each(["3,5", "3.5", "3,5 m", "3.5m", " 3,50 M ", "3,5\u00a0metros", "+3.5", 3.5])("%j is 3.5 m", (typed) => {
    expect(height(typed)).toBe(3.5);
  });

  test.each([
    ["10 ft", 3.048],
    ["10ft.", 3.048],
    ["10 Pies", 3.048],
    ["10’", 3.048],
    ["2 yardas", 1.8288],
    ["350 cm", 3.5],
    [",5 km", 500],
  ])("%j is %d m", (typed, metres) => {
    expect(height(typed)).toBe(metres);
  });

  test.each([
    ["-2", "TooLow"],
    ["3001 m", "TooHigh"],
    ["abc", "NotNumber"],
    ["10 h", "NotNumber"],
    ["5'6", "NotNumber"],
    ["1.500 ft", "Ambiguous"],
    ["4 km", "TooHigh"],
    ["0x10", "NotNumber"],
    [NaN, "NotNumber"],
    ["1.500", "Ambiguous"],
    ["1,500 m", "Ambiguous"],
    [" ", "Blank"],
  ])("a height of %j is refused as %s", (typed, cause) => {
    expect(refusalOf(() => height(typed))).toMatchObject(because(cause));
  });
});

describe("a pool at 10", () => {
  test.each([
    ["+3", 13],
    ["-3", 7],
    ["− 3", 7],
    ["=-3", -3],
    ["= –3", -3],
    ["12", 12],
    ["0", 0],
    ["", 10],
    ["  ", 10],
  ])("given %j becomes %i", (typed, value) => {
    expect(readPoolEntry(typed, field, 10)).toBe(value);
  });

  test.each(["abc", "=", "+", "--3", "2,5", "1d6", "12/24", "99999"])("refuses %j", (typed) => {
    expect(refusalOf(() => readPoolEntry(typed, field, 10))).toMatchObject({ args: { field } });
  });
});
