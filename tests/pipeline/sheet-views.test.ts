import { expect, test } from "vitest";
import { giveItems, openCamp } from "./support/index.ts";

const sheetOf = (document) => ({ id: "sheet", document, being: document, isEditable: true, tabViews: () => ({}) });

test("the Action tab lists all gear that can be used, and no other", async () => {
  const { gm, aila } = await openCamp();
  await giveItems(gm, aila, [
    { name: "Potion", type: "gear", system: { results: [{ what: "heal" }] } },
    { name: "Poultice", type: "gear", system: { use: "poultice" } },
    { name: "Pebble", type: "gear" },
  ]);
  const { beingView } = await gm.import("sheets/being-contents.ts");
  const { usable } = await beingView(sheetOf(aila));
  expect(usable.map(({ name }) => name).sort()).toEqual(["Potion", "Poultice"]);
});

test("results come before the special rules, and after a power's check", async () => {
  const { gm, aila } = await openCamp();
  const { itemView } = await gm.import("sheets/item-contents.ts");
  const orders = {
    weapon: "basics results special recipe",
    gear: "basics results special recipe",
    power: "basics check results",
  };
  for (const [type, order] of Object.entries(orders)) {
    const [item] = await giveItems(gm, aila, [{ name: type, type }]);
    const { sections } = await itemView(sheetOf(item));
    expect(sections.flatMap(({ id, lists }) => [id, ...lists.map(() => "results")]).join(" ")).toBe(order);
  }
});

test("a condition is offered every condition to include but itself", async () => {
  const { gm, settled } = await openCamp();
  const create = (slug) => settled(gm.Item.implementation.create({ name: slug, type: "condition", system: { slug } }));
  const cramp = await create("cramp");
  await create("itch");
  const { formGroups } = await gm.import("sheets/contents.ts");
  const { withoutItself } = await gm.import("sheets/condition-contents.ts");
  const { list } = withoutItself(formGroups(sheetOf(cramp), "burdens").at(-1), "cramp");
  const offered = list.groups.flatMap(({ options }) => options.map(({ value }) => value));
  expect(offered).toContain("itch");
  expect(offered).not.toContain("cramp");
});
