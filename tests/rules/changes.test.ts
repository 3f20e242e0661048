import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entriesFrom, entriesOf } from "../../src/rules/cards/card.ts";
import { isHelp } from "../../src/rules/changes/changes.ts";
import { diff } from "../../src/rules/changes/patch.ts";
import { settle } from "../../src/rules/changes/settle.ts";
import { revert } from "../../src/rules/ledger/format-1.ts";
import { draftOf } from "../../src/rules/state.ts";
import { hasStatus } from "../../src/rules/statuses/active.ts";
import { actor, between, changed, forAll, occasion, runDeed, weapon } from "./support.ts";

const damage = (amount) => ({ kind: "damage", amount });
const heal = (amount) => ({ kind: "heal", amount });
const stamina = (state) => state.stats.stamina.value;

/** A patch is stored, so it goes through JSON on its way back. */
function undone(state, patch) {
  const draft = draftOf(state);
  revert(draft, JSON.parse(JSON.stringify(patch)));
  settle(draft, occasion("undo"));
  return draft;
}

describe("changes", () => {
  test("hits of 3 and 4 on 20 Stamina leave 13", () => {
    expect(stamina(changed(actor({ pools: { stamina: 20 } }), [damage(3), damage(4)]))).toBe(13);
  });

  test("healing stops at the maximum, and Effort goes below 0", async () => {
    const state = actor({ pools: { stamina: 22 } });
    expect(stamina((await runDeed("heal", { actor: state, input: { amount: 9 } })).actor)).toBe(24);
    expect((await runDeed("spendEffort", { input: { amount: 18 } })).actor.stats.effort.value).toBe(-3);
  });

  test("what Magic cannot pay comes off Effort", async () => {
    const { stats } = (await runDeed("spendMagic", { input: { amount: 13 } })).actor;
    expect([stats.magic.value, stats.effort.value]).toEqual([0, 12]);
  });

  test("death comes at minus the stored Constitution", () => {
    const state = actor({ scores: { constitution: 12 }, shifts: { constitution: -5 } });
    expect([35, 36].map((amount) => hasStatus(changed(state, [damage(amount)]), "dead"))).toEqual([false, true]);
  });

  test.each([-1, 1.5, NaN, "abc", undefined])("damage of %s is refused", async (amount) => {
    await expect(runDeed("damage", { input: { amount } })).rejects.toThrow(/^UMBRAL\.Input\./);
  });

  test("harm is not help", () => {
    expect([heal(1), damage(0), { kind: "gain", status: "dead" }].filter(isHelp)).toEqual([heal(1)]);
  });

  test.each([
    ["", 7],
    ["half", 4],
    ["double", 14],
    ["2", 2],
  ])("a card's 7 damage mended with %j is %i", (scaling, amount) => {
    const entries = entriesFrom([{ actor: "Actor.Wolf", changes: [damage(7)] }], () => "Wolf");
    expect(entriesOf({ entries, scaling })).toMatchObject([{ name: "Wolf", changes: [damage(amount)] }]);
  });
});

describe("undoing", () => {
  test("gives back a hit's points, keeps a later hit, and lets statuses follow the result", () => {
    const first = changed(actor(), [damage(20)]);
    const second = changed(first, [damage(15)]);
    const result = undone(second, diff(actor(), first));
    expect([hasStatus(second, "dead"), hasStatus(result, "dead"), stamina(result)]).toEqual([true, false, 9]);
  });

  test("takes back only what a healing really gave", () => {
    const hurt = actor({ pools: { stamina: 22 } });
    const healed = changed(hurt, [heal(9)]);
    expect(stamina(undone(healed, diff(hurt, healed)))).toBe(22);
  });

  test("leaves another card's cause of the same status", () => {
    const gain = [{ kind: "gain", status: "dead" }];
    const first = changed(actor(), gain, occasion("first"));
    const second = changed(first, gain, occasion("second"));
    expect(undone(second, diff(actor(), first)).causes.dead).toEqual([second.causes.dead[1]]);
  });

  test("a change that does nothing has an empty patch", () => {
    expect(diff(actor(), changed(actor(), [heal(5)]))).toEqual({ fields: [], causes: [], items: [] });
  });

  test("any list of changes is reversed exactly, and applying it never touches the original", () => {
    const amount = between(0, 40);
    const change = fc.oneof(
      amount.map(damage),
      amount.map(heal),
      fc.record({ kind: fc.constant("lose"), pool: fc.constantFrom("effort", "stun", "magic"), amount }),
      fc.constantFrom("gain", "end").map((kind) => ({ kind, status: "dead" })),
      fc.boolean().map((broken) => ({ kind: "break", item: "spear", name: "Spear", broken })),
    );
    forAll(between(1, 24), fc.array(change, { maxLength: 6 }), (points, changes) => {
      const fresh = () => actor({ pools: { stamina: points }, items: [weapon()] });
      const before = fresh();
      const after = changed(
        before,
        changes,
        occasion("card", () => 1),
      );
      expect(before).toEqual(fresh());
      expect(undone(after, diff(before, after))).toEqual(before);
    });
  });
});

test("a typed amount is all that an actor takes, however many lines of damage the card has", () => {
  const entries = [{ id: "result", actor: "Actor.a", name: "Iria", changes: [damage(2), damage(3)] }];
  expect(entriesOf({ entries, scaling: "7" })[0].changes).toEqual([damage(7), damage(0)]);
});
