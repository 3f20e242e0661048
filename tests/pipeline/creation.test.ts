import { expect, test } from "vitest";
import { type Client, openCamp } from "./support/index.ts";

/** Reads the guided dialog's fields as Finish does, and builds from them. */
async function finish(client: Client, actor, input: object) {
  const { build, catalogueOf, startingInput } = await client.import("dialogs/character-kit.ts");
  const { budgetUseOf, creationSteps } = await client.import("rules/catalogue/creation.ts");
  const { readFields } = await client.import("rules/fields.ts");
  const fields = creationSteps(catalogueOf([], actor)).flatMap((step) => step.fields);
  const { params, errors } = readFields(fields, { ...startingInput(actor, []), ...input });
  expect(errors).toEqual({});
  return { made: await build(actor, params, [], []), points: budgetUseOf(params, "skills").used };
}

test("a GM's own skill takes points in guided creation, and keeps them while it is removed", async () => {
  const { gm, settled } = await openCamp();
  const setSwim = (removed: boolean) =>
    settled(
      gm.game.settings.set("umbral-2d6", "skills", {
        rows: [{ id: "swim", name: "Swim", characteristic: "strength", removed }],
      }),
    );
  await setSwim(false);
  const { made, points } = await settled(finish(gm, undefined, { name: "Nutria", swim: "2", lore: "1" }));
  expect([made.system.skills.swim.value, points]).toEqual([2, 3]);
  await setSwim(true);
  expect((await settled(finish(gm, made, {}))).points).toBe(1);
  await setSwim(false);
  expect(made.system.skills.swim.value).toBe(2);
});

test.each([
  { left: 6, power: 14, ends: 10 },
  { left: 6, power: 7, ends: 3 },
  { left: 2, power: 5, ends: 1 },
  { left: 0, power: 5, ends: 0 },
])("what was spent stays spent, but for a last point: $left of 10 Magic is $ends of $power", async (row) => {
  const { gm, aila, settled } = await openCamp();
  await settled(aila.update({ "system.magic.value": row.left }));
  await settled(finish(gm, aila, { power: row.power }));
  expect(aila.system.magic).toMatchObject({ value: row.ends, max: row.power });
});

test("a child is made at its present size and grows, unless the world has no families", async () => {
  const { gm, settled } = await openCamp();
  const child = { name: "Nim", age: "5", strength: "6", size: "5", constitution: "4" };
  const build = ({ system }) => [system.characteristics.strength.value, system.stamina.value, system.stamina.max];
  const { made } = await settled(finish(gm, undefined, child));
  expect(build(made)).toEqual([6, 12, 12]);
  await settled(made.update({ "system.age": 30 }));
  expect(build(made)).toEqual([12, 24, 24]);
  await settled(gm.game.settings.set("umbral-2d6", "family", false));
  const plain = (await settled(finish(gm, undefined, child))).made;
  await settled(plain.update({ "system.age": 30 }));
  expect(build(plain)).toEqual([6, 24, 24]);
});

test("the dead are not made anew, by their player or by a GM", async () => {
  const { table, gm, aila, settled } = await openCamp();
  const player = await table.join("Player 1");
  await settled(aila.applyDamage(34));
  expect([await player.api.makeCharacter(), await gm.api.makeCharacter(aila)]).toEqual([null, null]);
  expect([player, gm].map(({ notifications }) => notifications.at(-1).text)).toEqual([
    expect.stringContaining("no living character"),
    "Aila is dead.",
  ]);
});
