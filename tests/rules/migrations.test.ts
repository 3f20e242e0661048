import { expect, test } from "vitest";
import { FORMAT_VERSION, migrateActor, migrateItem } from "../../src/data/migrations.ts";

const step = (name) => (stored) => void stored.system.steps.push(name);
const MIGRATIONS = [{ actor: step("actor 2") }, { item: step("item 3") }, { actor: step("actor 4") }];
const stored = (formatVersion) => ({ type: "character", system: { formatVersion, steps: [] } });

test.each([
  [undefined, ["actor 2", "actor 4"]],
  [1, ["actor 2", "actor 4"]],
  [2, ["actor 4"]],
  [3, ["actor 4"]],
])("an actor in format %s goes through %j", (version, steps) => {
  expect(migrateActor(stored(version), MIGRATIONS).system).toEqual({ formatVersion: 4, steps });
});

test("an item takes only the steps for items, and is stamped even if it has none", () => {
  expect(migrateItem(stored(1), MIGRATIONS).system).toEqual({ formatVersion: 4, steps: ["item 3"] });
  expect(migrateItem(stored(3), MIGRATIONS).system).toEqual({ formatVersion: 4, steps: [] });
});

test("a current or newer document is left alone", () => {
  expect(migrateActor(migrateActor(stored(1), MIGRATIONS), MIGRATIONS)).toBeUndefined();
  expect(migrateActor(stored(9), MIGRATIONS)).toBeUndefined();
  expect(migrateActor(stored(FORMAT_VERSION))).toBeUndefined();
});

test("a migration that fails halfway leaves the original untouched", () => {
  const original = stored(1);
  const fail = () => {
    throw new Error("halfway");
  };
  expect(() => migrateActor(original, [MIGRATIONS[0], { actor: fail }])).toThrow("halfway");
  expect(original).toEqual(stored(1));
});
