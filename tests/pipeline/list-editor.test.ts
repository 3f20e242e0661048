import { expect, test } from "vitest";
import { createCharacter, giveItems, openTable } from "./support/index.ts";

/** A weapon's results, on a stand-in for its sheet. Controls are made from what was last drawn, as a page's are. */
async function openEditor(...results: object[]) {
  const table = await openTable();
  const [gm, assistant] = [await table.join(), await table.join("Assistant")];
  const [item] = await giveItems(gm, await createCharacter(gm, "Iria"), [
    { name: "Bite", type: "weapon", system: { results } },
  ]);
  await table.settle();
  const { listViews, saveInList, LIST_ACTIONS } = await gm.import("sheets/list-editor.ts");
  const { RESULTS_EDITOR } = await gm.import("sheets/results-editor.ts");
  const sheet = {
    id: "sheet",
    element: { querySelector: () => null },
    document: item,
    isEditable: true,
    render: async () => undefined,
  };
  const draw = (isEditable = true) => listViews({ ...sheet, isEditable }, [RESULTS_EDITOR])[0]?.rows;
  const inRow = (row?) => ({
    closest: (selector: string) =>
      selector === "[data-several]" ? null : { dataset: { list: "system.results", row: row?.key } },
  });
  return {
    gm,
    draw,
    elsewhere: assistant.own(item),
    stored: () => item.toObject().system.results,
    click: (action: string, row?) => LIST_ACTIONS[action](sheet, inRow(row)),
    type: (row, name: string, value: string) =>
      saveInList(sheet, { ...inRow(row), name: `system.results.0.${name}`, value }),
    async all(...work: Promise<unknown>[]) {
      await Promise.all(work);
      await table.settle();
    },
  };
}

test("edits made before the first is stored all land, each on the row that was on show", async () => {
  const { draw, stored, click, type, all } = await openEditor({}, {}, { formula: "3" });
  const [first, twin, third] = draw();
  await all(
    click("removeRow", first),
    type(twin, "formula", "2D6"),
    type(third, "what", "heal"),
    type(third, "on", "self"),
    click("addRow"),
  );
  expect(stored()).toMatchObject([{ formula: "2d6" }, { formula: "3", what: "heal", on: "self" }, { formula: "1d6" }]);
  expect(draw().map(({ open }) => open)).toEqual([false, false, true]);
});

test("an edit follows its row when somebody else has moved it, and is refused when they have deleted it", async () => {
  const { gm, draw, stored, elsewhere, type, all } = await openEditor({ formula: "1" }, { formula: "2" });
  const [first, second] = draw();
  await all(elsewhere.update({ "system.results": stored().slice(1) }));
  await all(type(second, "what", "heal"), type(first, "formula", "9"));
  expect(stored()).toMatchObject([{ formula: "2", what: "heal" }]);
  expect(gm.notifications.at(-1).text).toContain("deleted");
});

test("bad input is refused with its cause, and holds up nothing", async () => {
  const { gm, draw, stored, type, all } = await openEditor({ formula: "2d6", resist: { skill: "courage", ud: 9 } });
  const [row] = draw();
  await all(
    type(row, "formula", "lots"),
    type(row, "formula", " "),
    type(row, "resist.ud", "99"),
    type(row, "when", "always"),
  );
  expect(stored()).toMatchObject([{ when: "always", formula: "2d6", resist: { skill: "courage", ud: 9 } }]);
  expect(gm.notifications.map(({ text }) => text)).toEqual(
    [/Amount.*lots/, /Amount/, /UD.*99/].map((cause) => expect.stringMatching(cause)),
  );
});

test("a row shows the fields that matter for it, and an observer none", async () => {
  const { draw, stored, click, type, all } = await openEditor({});
  const [row] = draw();
  const names = () => draw()[0].fields.map(({ name }) => name.replace("system.results.0.", ""));
  await click("toggleRow", row);
  expect(names()).toEqual(["when", "what", "on", "formula", "resist.skill"]);
  const edits = { what: "gain", status: "sick", level: "2", "duration.unit": "days", "resist.skill": "will" };
  await all(...Object.entries(edits).map(([name, value]) => type(row, name, value)));
  expect(names()).toEqual([
    "when",
    "what",
    "on",
    "status",
    "level",
    "duration.unit",
    "duration.formula",
    "resist.skill",
    "resist.ud",
  ]);
  expect(stored()).toMatchObject([
    { level: 2, duration: { formula: "1", unit: "days" }, resist: { skill: "", characteristic: "will" } },
  ]);
  await all(type(row, "status", "prone"), type(row, "duration.unit", "usual"), type(row, "resist.skill", "none"));
  expect(stored()).toMatchObject([{ level: 0, duration: { formula: "" }, resist: { skill: "", characteristic: "" } }]);
  expect(draw(false)[0].fields).toEqual([]);
});
