import { expect, test } from "vitest";
import { PACKS } from "../../packs/index.ts";
import { DEEDS } from "../../src/rules/catalogue/deeds.ts";
import { aimedWith } from "../../src/rules/deeds/deed.ts";
import { dieAt, throwWith } from "../../src/rules/deeds/rehearse.ts";
import { OUTCOMES } from "../../src/rules/outcome.ts";
import { happensOn, RESULT_WHENS, resultOf } from "../../src/rules/results/result.ts";
import { problemOf } from "../../src/rules/results/shape.ts";
import { DAY, HOUR } from "../../src/rules/vocabulary.ts";
import { actor, having, power, prepareDeed } from "./support.ts";

const OTHER = { ...actor(), uuid: "Actor.Other" };
const powerWith = (...rows) => power({ cost: 0, drain: 0, results: rows.map((row) => resultOf(row)) });

/** Every die shows its highest face. */
async function resolved(row, { targets = [OTHER], now = 0 } = {}) {
  const { situation } = prepareDeed("powerOnMany", { targets, item: powerWith(row) });
  const roll = async ({ formula }) => throwWith(dieAt(1), formula);
  const { impacts, ...rest } = await DEEDS.powerOnMany.resolve({ ...situation, now }, { roll });
  return { ...rest, changes: impacts.flatMap(({ changes }) => changes) };
}

test("a success means that or better, and a failure that or worse", () => {
  expect(RESULT_WHENS.map((when) => OUTCOMES.filter((outcome) => happensOn(resultOf({ when }), outcome)))).toEqual([
    OUTCOMES,
    ["success", "brilliant", "critical"],
    ["brilliant", "critical"],
    ["critical"],
    ["catastrophe", "failure"],
    ["catastrophe"],
  ]);
});

test.each([
  [{ status: "sick", level: 3, duration: { formula: "1d3", unit: "days" } }, 0, { level: 3, until: 3 * DAY }],
  [{ status: "immobilized", level: 11 }, 0, { ud: 11 }],
  [{ status: "burning", level: 2 }, 0, { formula: "1d6" }],
  [{ status: "drugged" }, 0, { until: 8 * HOUR }],
  [{ status: "blinded", duration: { formula: "1d3-5" } }, 0, { turns: 1 }],
  [{ status: "guided", duration: { unit: "sunset" } }, 18 * HOUR, { until: DAY + 18 * HOUR }],
  [{ status: "guided", duration: { unit: "sunset" } }, -HOUR, { until: 18 * HOUR }],
])("gaining %j at %i gives %j", async (row, now, details) => {
  const { changes } = await resolved({ what: "gain", ...row }, { now });
  expect(changes.map(({ cause }) => cause)).toEqual([{ source: "power", ...details }]);
});

test("the unconscious resist poison, cannot dodge and feel no fear", async () => {
  const fate = async (skill) => {
    const { changes, resistible } = await resolved(
      { resist: { skill } },
      { targets: [having("unconscious", {}, OTHER)] },
    );
    return [resistible.length, changes.length];
  };
  expect([await fate("intoxication"), await fate("dodge"), await fate("courage")]).toEqual([
    [1, 0],
    [0, 1],
    [0, 0],
  ]);
});

test.each([
  { formula: "much" },
  { what: "gain" },
  { what: "gain", status: "gone" },
  { what: "gain", status: "grappling" },
  { what: "gain", status: "sick", level: 6 },
  { what: "gain", status: "sick", duration: { formula: "long" } },
  { resist: { skill: "gone" } },
  { resist: { skill: "dodge", ud: 99 } },
])("%j does nothing, and the card says why", async (row) => {
  expect(await resolved(row)).toMatchObject({
    changes: [],
    resistible: [],
    notes: [{ text: { key: "UMBRAL.Result.Skipped" } }],
  });
});

test("a power is aimed as its results need", () => {
  const aim = (id, ...rows) => aimedWith(DEEDS[id], powerWith(...rows)).targets;
  expect(aim("power", { on: "self" })).toBeUndefined();
  expect(aim("power", { what: "heal" }, { when: "catastrophe" })).toEqual({ self: true, friendly: true });
  expect(aim("powerOnMany", {})).toEqual({ many: true, hostile: true });
  const dialog = { last: () => undefined };
  expect(prepareDeed("power", { targets: [], item: powerWith({}), dialog }).errors.deed.key).toBe(
    "UMBRAL.Refusal.NoTarget",
  );
});

test("every shipped result is sound, and every shipped power does something", () => {
  const items = PACKS.flatMap(({ entries }) => entries).flatMap((entry) => entry.items ?? entry);
  expect(items.flatMap(({ system }) => system?.results ?? []).flatMap((row) => problemOf(row) ?? [])).toEqual([]);
  expect(items.filter(({ type, system }) => type === "power" && !system.results && !system.drain)).toEqual([]);
});
