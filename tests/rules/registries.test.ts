import { readFileSync } from "node:fs";
import { afterAll, expect, test, vi } from "vitest";
import { effectIdOf } from "../../src/platform/status-ids.ts";

afterAll(() => void vi.resetModules());

/** A fresh copy of the rules, started with a module whose `init` listener is `write`. */
async function started(write) {
  vi.resetModules();
  const { registries, seal } = (await import("../../src/rules/catalogue/registries.ts")).openRegistries();
  write(registries);
  const { added, refusals } = seal();
  return {
    ...(await import("./support.ts")),
    ...(await import("../../src/rules/catalogue/links.ts")),
    ...(await import("../../src/rules/catalogue/creation.ts")),
    ...(await import("../../src/rules/statuses/table.ts")),
    registries,
    added: added.map(({ id }) => id),
    refused: refusals.map(({ args: { entry, reason } }) =>
      [entry.slice("CONFIG.UMBRAL.".length), reason.key.split(".").at(-1), ...Object.values(reason.args ?? {})].join(
        " ",
      ),
    ),
  };
}

const docs = (page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");

/** The code under a paragraph of "Adding to the game", as the rows that it would add to a table. */
function recipe(lead) {
  const [, code] = new RegExp(`\\*\\*${lead}\\*\\*[^]*?\`\`\`ts\\n([^]*?)\`\`\``).exec(docs("architecture"));
  const rows = new Function(`return {${code}}`)();
  expect(Object.keys(rows)).toHaveLength(1);
  return rows;
}

/** Under another id, so that these tests still pass for someone who has followed the recipe. */
const asTrial = (rows) => ({ trial: Object.values(rows)[0] });

test("the recipe for a condition is one row, and works", async () => {
  const game = await started(({ statuses }) => Object.assign(statuses, asTrial(recipe("A condition"))));
  const { deed, input } = game.readLink("condition", "trial");
  const frozen = await game.after(deed, game.actor(), [], { input });
  const shift = (skill) => game.prepareDeed("check", { actor: frozen, input: { skill } }).check.udShift;
  expect([game.statuses(frozen), shift("ropes"), shift("lore")]).toEqual([["trial"], 2, 0]);
});

test("the recipe for a hazard is one row, and works from its link", async () => {
  const game = await started(({ hazards }) => Object.assign(hazards, asTrial(recipe("A hazard"))));
  const { deed, input } = game.readLink("trial", "3");
  const { targets } = await game.runDeed(deed, { targets: [game.wolf()], input, faces: [1, 2, 6] });
  expect(targets[0].stats.stamina.value).toBe(15);
  expect(game.readLink("trial", "").input).toEqual({ hazard: "trial", rocks: 2 });
  expect(game.refusalOf(() => game.readLink("trial", "11")).key).toBe("UMBRAL.Input.TooHigh");
});

test("the examples for modules are accepted", async () => {
  const code = [...docs("modules").matchAll(/```js\n([^]*?)```/g)].map(([, block]) => block).join("\n");
  const game = await started((UMBRAL) =>
    new Function("Hooks", "CONFIG", code)({ once: (_hook, listener) => listener() }, { UMBRAL }),
  );
  expect([game.added, game.refused]).toEqual([["swimming", "soaked", "dryOff", "swimAcross", "mudslide"], []]);
});

test("a skill is rolled, linked to, and paid for in creation", async () => {
  const game = await started(({ skills }) => (skills.iceFishing = { characteristic: "will" }));
  const { input } = game.readLink("check", "icefishing 9");
  const actor = game.actor({ scores: { will: 18 }, skills: { iceFishing: 1 } });
  expect(game.prepareDeed("check", { actor, input }).check).toMatchObject({ bonus: 3, baseUd: 9 });
  expect(game.budgetUseOf({ iceFishing: 3, lore: 2 }, "skills").used).toBe(5);
});

test("a way out is offered by the status that it ends, the system's own included", async () => {
  const game = await started(({ deeds }) => (deeds.soberUp = { from: ["drunk"], aid: true }));
  expect(game.STATUSES.drunk.aids).toEqual(["soberUp"]);
  expect(game.statuses(await game.aided(game.readLink("deed", "soberup").deed, game.having("drunk")))).toEqual([]);
});

test("a hazard's link fills its fields in order, and it can leave a status", async () => {
  const choices = ["thin", "thick"].map((value) => ({ value, label: value }));
  const game = await started(({ hazards }) => {
    hazards.thinIce = { dice: "1d4", inflicts: "prone", field: { name: "ice", type: "choice", choices } };
    hazards.hail = {
      ...hazards.fall,
      fields: () => [
        { name: "meters", type: "number" },
        { name: "wet", type: "flag" },
      ],
    };
  });
  expect(game.readLink("hail", "4 wet").input).toEqual({ hazard: "hail", meters: 4, wet: true });
  const { input } = game.readLink("THINICE", "Thick");
  expect(input).toEqual({ hazard: "thinIce", ice: "thick" });
  const { targets } = await game.runDeed("hazard", { targets: [game.wolf()], input, faces: [4] });
  expect([targets[0].stats.stamina.value, game.statuses(targets[0])]).toEqual([20, ["prone"]]);
  for (const words of ["", "soft", "thin thick"])
    expect(game.refusalOf(() => game.readLink("thinIce", words))).toBeTruthy();
});

test("each malformed entry is refused by name, and the sound one beside them works", async () => {
  const will = { characteristic: "will" };
  const cases = [
    ["skills", "two words", will, "BadId"],
    ["skills", "constructor", will, "BadId"],
    ["skills", "strength", will, "Taken"],
    ["skills", "age", will, "Taken"],
    ["skills", "fireMaking", will, "Taken"],
    ["skills", "lucky", { characteristic: "luck" }, "BadProperty characteristic"],
    ["skills", "bare", {}, "BadProperty characteristic"],
    ["statuses", "prone", {}, "Own"],
    ["statuses", "empty", null, "NotRow"],
    ["statuses", "typo", { forbid: ["run"] }, "BadProperty forbid"],
    ["statuses", "unlisted", { forbids: "run" }, "BadProperty forbids"],
    ["statuses", "wordy", { tick: "lots" }, "BadProperty tick"],
    ["statuses", "unfit", { modifiers: [{ fits: ["skill.lucky"], ud: 1 }] }, "NamesNothing modifiers.fits lucky"],
    ["statuses", "hollow", { includes: ["nothing"] }, "NamesNothing includes nothing"],
    ["statuses", "shut", { exits: ["nowhere"] }, "NamesNothing exits nowhere"],
    ["statuses", "hen", { includes: ["egg"] }, "Circle"],
    ["statuses", "egg", { includes: ["hen"] }, "Circle"],
    ["deeds", "hatch", { from: ["egg"] }, "NamesNothing from egg"],
    ["deeds", "guess", { check: { skill: "guessing" } }, "NamesNothing check.skill guessing"],
    ["deeds", "idle", { resolve: 3 }, "BadProperty resolve"],
    ["hazards", "check", { dice: "1d6" }, "Taken"],
    ["hazards", "roll", { dice: "1d6" }, "Taken"],
    ["hazards", "harmless", {}, "BadProperty dice"],
    ["hazards", "vague", { dice: "1", field: { name: "how", type: "choice" } }, "BadProperty field.choices"],
    [
      "hazards",
      "steep",
      { dice: "1", field: { name: "how", type: "number", max: 1, initial: 2 } },
      "BadProperty field.initial",
    ],
  ];
  const game = await started((registries) => {
    for (const [kind, id, row] of cases) registries[kind][id] = row;
    delete registries.deeds.stand;
    registries.statuses.sound = { includes: ["prone"] };
  });
  const expected = [...cases.map(([kind, id, , reason]) => `${kind}.${id} ${reason}`), "deeds.stand Own"];
  expect(game.refused.sort()).toEqual(expected.sort());
  expect(game.added).toEqual(["sound"]);
  expect(game.statuses(game.having("sound"))).toEqual(["prone", "sound"]);
  expect(game.statuses(await game.after("stand", game.having("prone")))).toEqual([]);
  expect([game.registries.statuses.hen, game.registries.deeds.stand.applies]).toEqual([undefined, "auto"]);
});

test("a copy of any of the system's statuses or hazards is a sound row", async () => {
  const game = await started(({ statuses, hazards }) => {
    for (const table of [statuses, hazards])
      for (const [id, row] of Object.entries(table)) table[`${id}2`] = { ...row };
  });
  expect(game.refused).toEqual([]);
  expect(game.added).toEqual(expect.arrayContaining(["sick2", "fire2"]));
});

test("a late write throws, or changes nothing", async () => {
  const row = { includes: [] };
  const game = await started(({ statuses }) => (statuses.early = row));
  expect(() => (game.registries.statuses.late = {})).toThrow(TypeError);
  expect(() => game.registries.statuses.prone.exits.push("late")).toThrow(TypeError);
  row.includes.push("prone");
  expect([game.isStatus("late"), game.statuses(game.having("early"))]).toEqual([false, ["early"]]);
});

test("effect ids are valid and distinct, and the released ones stay", () => {
  const alike = ["a", "a0", "a00", "a-", "deep-cold", "deepCold", "concentrating", "concentratingHard", "a".repeat(40)];
  const ids = alike.map(effectIdOf);
  expect(new Set(ids).size).toBe(alike.length);
  for (const id of ids) expect(id).toMatch(/^[a-zA-Z\d]{16}$/);
  expect(["prone", "concentrating"].map(effectIdOf)).toEqual(["umbprone00000000", "umbconcentrating"]);
});
