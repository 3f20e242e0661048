import { expect, test } from "vitest";
import { deedById } from "../../src/rules/catalogue/deeds.ts";
import { fallsOnUser } from "../../src/rules/deeds/prepare.ts";
import { resultOf } from "../../src/rules/results/result.ts";
import { createCreature, openCamp } from "./support/index.ts";

const NOW = { dialog: false };

test.each([
  [{ what: "gain", status: "poisoned" }, "To avoid the condition Poisoned"],
  [{ what: "end", status: "prone" }, "To keep the condition Prone"],
  [{ what: "damage", formula: "1" }, "To avoid the damage"],
  [{ what: "lose", pool: "effort", formula: "1" }, "To avoid losing Effort"],
])("the roll to resist %j comes after the damage, under what it is for", async (result, stake) => {
  const { gm, aila, table, settled } = await openCamp();
  const results = [{ ...result, resist: { skill: "intoxication", ud: 12 } }];
  const items = [{ name: "Fangs", type: "weapon", system: { damage: "1d3+2", results } }];
  const adder = await createCreature(gm, "Adder", { items });
  table.dice.script(4, 5, 2);
  const { html } = await gm.read(await settled(adder.items.getName("Fangs").use({ ...NOW, target: aila })));
  expect(html).toMatch(
    new RegExp(`class="umbral-roll".*${stake}: [^<]+, UD\\s12\\.</p>\\s*<div class="umbral-ask"`, "s"),
  );
});

test("two blows in one entry are told as one total", async () => {
  const blow = (formula) => ({ what: "damage", formula, on: "self" });
  const power = { name: "Strain", type: "power", system: { cost: 0, results: [blow("1"), blow("2")] } };
  const { gm, aila, settled } = await openCamp({ items: [power] });
  const { html } = await gm.read(await settled(aila.items.getName("Strain").use(NOW)));
  expect(html.match(/Takes \d+ damage/g)).toEqual(["Takes 3 damage"]);
});

test("the dead are refused for being dead", async () => {
  const { gm, aila } = await openCamp({ items: [{ name: "Spark", type: "power" }] });
  await aila.applyDamage(99);
  await aila.items.getName("Spark").use(NOW);
  expect(gm.notifications.at(-1)?.text).toBe("Aila cannot use powers: Dead.");
});

test.each([
  ["power", "heal", true],
  ["power", "damage", false],
  ["gear", "heal", true],
  ["gear", "damage", true],
])("whether a %s that does %s is for its user when nobody is chosen: %s", (type, what, expected) => {
  expect(fallsOnUser(deedById(type), { type, results: [resultOf({ what, formula: "1" })] })).toBe(expected);
});
