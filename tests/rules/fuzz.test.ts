// Whatever is typed, a parser gives a sound value or a Refusal that both languages can put into words.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { linkCommands, readLink } from "../../src/rules/catalogue/links.ts";
import { formulaText, MAX_DICE, readFormula, totalOf } from "../../src/rules/formula.ts";
import { Refusal } from "../../src/rules/label.ts";
import { readNumber, readPoolEntry } from "../../src/rules/typed-input.ts";

const LANGUAGES = ["en", "es"].map((lang) => JSON.parse(readFileSync(`lang/${lang}.json`, "utf8")));
const REFUSED = Symbol("refused");
const RUNS = 1000;

function expectWorded(label) {
  if (typeof label === "number") return expect(Number.isFinite(label)).toBe(true);
  if (typeof label === "string") return;
  for (const language of LANGUAGES) {
    const text = label.key.split(".").reduce((tree, key) => tree?.[key], language);
    expect(text, label.key).toBeTypeOf("string");
    for (const [, name] of text.matchAll(/\{(\w+)\}/g)) expect(label.args, label.key).toHaveProperty(name);
  }
  Object.values(label.args ?? {}).forEach(expectWorded);
}

function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expectWorded(error.reason);
    return REFUSED;
  }
}

/** Checks each value that is accepted. Both ends must be reached often, or the fuzzing proves little. */
function fuzz(inputs, read, check) {
  let accepted = 0;
  const property = fc.property(inputs, (input) => {
    const value = attempt(() => read(input));
    if (value === REFUSED) return;
    accepted++;
    check(value, input);
  });
  fc.assert(property, { seed: 26, numRuns: RUNS });
  expect(Math.min(accepted, RUNS - accepted)).toBeGreaterThan(RUNS / 50);
}

const digits = fc.oneof(fc.nat(12), fc.nat(1100), fc.bigInt({ min: 0n, max: 10n ** 30n })).map(String);
const oddities = fc.constantFrom(..."−–＋３٣½²İ\u200b\u00a0\n\0\ud800()*@<{", "1e3", "0x1f", "Infinity", "NaN");
const joined = (pieces, gap = "") => fc.array(pieces, { maxLength: 5 }).map((all) => all.join(gap));
const made = (...pieces) =>
  fc.oneof(
    { weight: 6, arbitrary: joined(fc.oneof(digits, fc.constantFrom(...pieces))) },
    { weight: 2, arbitrary: joined(fc.oneof(digits, fc.constantFrom(...pieces), oddities)) },
    fc.string({ unit: "binary" }),
    fc.oneof(fc.double(), fc.boolean(), fc.constantFrom(null, undefined, [], [3], {})),
  );

test("a formula is within its limits, has a whole total, and reads back from its own text", () => {
  fuzz(made("d", "D", "d6", "2d6", "+", "-", "/", "/2", " "), readFormula, (formula) => {
    expect(readFormula(formulaText(formula))).toEqual(formula);
    const highest = formula.flatMap(({ count, faces }) => (faces ? Array(count).fill(faces) : []));
    expect(highest.length).toBeLessThanOrEqual(MAX_DICE);
    expect(Number.isSafeInteger(totalOf(formula, highest))).toBe(true);
  });
});

test.each([{}, { min: 1, max: 40 }, { min: 0, max: 5000, decimals: true, unit: "m" }] as const)(
  "a number keeps to %j, and reads back as a dialog would show it",
  (limits) => {
    const read = (typed) => readNumber(typed, "Field", limits);
    fuzz(made("+", "-", ".", ",", " ", "m", " metros", "0"), read, (number) => {
      expect(number).toBeGreaterThanOrEqual(limits.min ?? Number.MIN_SAFE_INTEGER);
      expect(number).toBeLessThanOrEqual(limits.max ?? Number.MAX_SAFE_INTEGER);
      expect(Object.is(number, -0)).toBe(false);
      expect(read(number)).toBe(number);
      if (!limits.decimals) expect(read(String(number))).toBe(number);
    });
  },
);

test("a pool entry gives a whole number, which “=” sets again from anywhere", () => {
  const read = (typed, current = 0) => readPoolEntry(typed, "Stamina", current);
  fuzz(made("+", "-", "=", "=-", ".", " "), read, (value, typed) => {
    expect(Number.isInteger(value)).toBe(true);
    expect(read(`=${value}`, 17)).toBe(value);
    expect([value, value + 17]).toContain(read(typed, 17));
  });
});

const words = fc.constantFrom(
  ..."courage will hidden ud ud=9 prone sick poisoned strong fuerte immobilized burning 1d3 2d6+1 3,5 m".split(" "),
  ..."bonfire torch head water smoke fire healing __proto__ constructor toString length".split(" "),
);

test("a link has words in both languages, and survives being stored in its element", () => {
  const command = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...linkCommands()) }, words, fc.string());
  const rest = joined(fc.oneof({ weight: 4, arbitrary: words }, digits, oddities), " ");
  fuzz(
    fc.tuple(command, rest),
    ([command, rest]) => readLink(command, rest),
    (link, [command, rest]) => {
      expectWorded(link.text);
      expect(JSON.parse(JSON.stringify(link))).toEqual(link);
      expect(readLink(command.toUpperCase(), `  ${rest.replaceAll(" ", "  ")} `)).toEqual(link);
    },
  );
});

// A pattern that backtracks takes minutes over these, and so runs into the test's time limit.
test.each(["9", " ", "1+", "d", "1.", "= ", "1 m"])("a long paste of %j is refused", (piece) => {
  const typed = `1${piece.repeat(200_000 / piece.length)}!`;
  const reads = [
    () => readFormula(typed),
    () => readNumber(typed, "Field", { decimals: true, unit: "m" }),
    () => readPoolEntry(typed, "Stamina", 0),
    ...["damage", "fall"].map((command) => () => readLink(command, typed)),
  ];
  for (const read of reads) expect(attempt(read)).toBe(REFUSED);
});
