import fc from "fast-check";
import { expect, test } from "vitest";
import { diff } from "../../src/rules/changes/patch.ts";
import { settle } from "../../src/rules/changes/settle.ts";
import { revert } from "../../src/rules/ledger/format-1.ts";
import { draftOf, TALLIES } from "../../src/rules/state.ts";
import { STATUS_IDS } from "../../src/rules/statuses/table.ts";
import { POOLS } from "../../src/rules/vocabulary.ts";
import { actor, between, changed, forAll, gear, occasion, statuses, weapon } from "./support.ts";

const status = fc.constantFrom(...STATUS_IDS);
const amount = between(0, 40);
const causeId = fc.constant("earlier-manual");
const cause = fc.record({ turns: between(1, 3), level: between(1, 5), phased: fc.boolean() }, { requiredKeys: [] });
const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), ...fields });
const gain = kind("gain", { status, cause });
const change = fc.oneof(
  gain,
  kind("damage", { amount }),
  kind("heal", { amount }),
  kind("lose", { pool: fc.constantFrom(...POOLS), amount }),
  kind("end", { status, leaving: fc.boolean() }),
  kind("amend", { status, causeId, cause }),
  kind("countdown", { status, causeId }),
  kind("tally", { tally: fc.constantFrom(...TALLIES), add: amount }),
  kind("use", { item: fc.constant("drink") }),
  kind("break", { item: fc.constant("spear"), broken: fc.boolean() }),
  kind("recover"),
);

/** The order of a status's causes means nothing. */
function comparable(state) {
  const causes = Object.entries(state.causes).map(([id, list]) => [
    id,
    Object.fromEntries(list.map((one) => [one.id, one])),
  ]);
  return { ...state, causes: Object.fromEntries(causes) };
}

test("reverting the patch of any changes restores any state", () => {
  forAll(
    fc.array(gain, { maxLength: 12 }),
    fc.array(change, { maxLength: 4 }),
    fc.array(change, { minLength: 1, maxLength: 10 }),
    (gains, history, changes) => {
      const before = changed(
        actor({ items: [weapon(), gear("drink")] }),
        [...gains, ...history],
        occasion("earlier", () => 4),
      );
      const snapshot = structuredClone(before);
      const result = changed(
        before,
        changes,
        occasion("card", () => 6, 100),
      );
      const draft = draftOf(result);
      revert(draft, JSON.parse(JSON.stringify(diff(before, result))));
      settle(draft, occasion("undo", undefined, 200));
      expect(before).toEqual(snapshot);
      expect(comparable(draft)).toEqual(comparable(before));
    },
  );
});

test("undoing a hit after a later one keeps the later, and unconsciousness follows the result", () => {
  const first = changed(actor(), [{ kind: "damage", amount: 20 }]);
  const draft = changed(first, [{ kind: "damage", amount: 6 }]);
  expect(statuses(draft)).toContain("unconscious");
  revert(draft, diff(actor(), first));
  settle(draft, occasion("undo"));
  expect([draft.stats.stamina.value, statuses(draft)]).toEqual([18, ["prone"]]);
});
