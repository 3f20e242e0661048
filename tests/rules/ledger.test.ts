import fc from "fast-check";
import { expect, test } from "vitest";
import { findReceipt, LEDGER_SIZE, standingOf, withoutReceipt, withReceipt } from "../../src/rules/cards/ledger.ts";
import { between, forAll } from "./support.ts";

const EMPTY = { receipts: [], closedAt: 0 };
const patch = { fields: [], causes: [], items: [] };
const receipt = (card, posted) => ({
  card,
  entry: "result",
  actor: "Actor.Wolf",
  posted,
  by: "gm",
  help: false,
  patch,
});

test("a card is open, then applied, then open again once undone", () => {
  const hit = receipt("hit", 5);
  const applied = withReceipt(EMPTY, hit);
  const undone = withoutReceipt(applied, findReceipt(applied, hit));
  expect([EMPTY, applied, undone].map((ledger) => standingOf(ledger, hit, 5))).toEqual(["open", "applied", "open"]);
});

test("a receipt that a token inherits from its base actor is not the token's", () => {
  const hit = receipt("hit", 5);
  expect(standingOf(withReceipt(EMPTY, hit), { ...hit, actor: "Scene.a.Token.b.Actor.Wolf" }, 5)).toBe("open");
});

test("the ledger is bounded, yet no applied card ever opens again, in whatever order they were posted", () => {
  const times = fc.array(between(1, 1000), { minLength: LEDGER_SIZE + 1, maxLength: LEDGER_SIZE + 20 });
  forAll(times, (posted) => {
    const receipts = posted.map((time, index) => receipt(`card${index}`, time));
    const ledger = receipts.reduce(withReceipt, EMPTY);
    expect(ledger.receipts).toHaveLength(LEDGER_SIZE);
    expect(receipts.filter((one) => standingOf(ledger, one, one.posted) === "open")).toEqual([]);
    expect(standingOf(ledger, receipt("new", 1001), 1001)).toBe("open");
  });
});
