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

test("the examples for modules are accepted", async () => {
  const page = readFileSync("docs/modules.md", "utf8");
  const code = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, block]) => block).join("\n");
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
  expect(game.readLink("deed", "soberup").deed).toBe("soberUp");
});

test("a hazard's link fills its fields in order", async () => {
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

  for (const words of ["", "soft", "thin thick"])
    expect(game.refusalOf(() => game.readLink("thinIce", words))).toBeTruthy();
});

test("each malformed entry is refused by name, and the sound one beside them works", async () => {
  const will = { characteristic: "will" };
  const cases = [
    ["skills", "two words", will, "BadId"],
    ["skills", "constructor", will, "BadId"],
    ["skills", "strength", will, "Taken"],
    ["statuses", "find", {}, "Taken"],
    ["skills", "age", will, "Taken"],
    ["skills", "fireMaking", will, "Taken"],
    ["skills", "lucky", { characteristic: "luck" }, "BadValue characteristic luck"],
    ["skills", "bare", {}, "BadProperty characteristic"],
    ["statuses", "prone", {}, "Own"],
    ["statuses", "empty", null, "NotRow"],
    ["statuses", "typo", { forbid: ["run"] }, "BadProperty forbid"],
    ["statuses", "unlisted", { forbids: "run" }, "BadValue forbids run"],
    ["statuses", "wordy", { tick: "lots" }, "BadValue tick lots"],
    ["statuses", "unfit", { modifiers: [{ fits: ["skill.lucky"], ud: 1 }] }, "NamesNothing modifiers.fits lucky"],
    ["statuses", "hollow", { includes: ["nothing"] }, "NamesNothing includes nothing"],
    ["statuses", "shut", { exits: ["nowhere"] }, "NamesNothing exits nowhere"],
    ["statuses", "hen", { includes: ["egg"] }, "Circle"],
    ["statuses", "egg", { includes: ["hen"] }, "Circle"],
    ["deeds", "hatch", { from: ["egg"] }, "NamesNothing from egg"],
    ["deeds", "guess", { check: { skill: "guessing" } }, "NamesNothing check.skill guessing"],
    ["deeds", "idle", { resolve: 3 }, "BadValue resolve 3"],
    ["hazards", "check", { dice: "1d6" }, "Taken"],
    ["hazards", "roll", { dice: "1d6" }, "Taken"],
    ["hazards", "harmless", {}, "BadProperty dice"],
    ["hazards", "vague", { dice: "1", field: { name: "how", type: "choice" } }, "BadProperty field.choices"],
    [
      "hazards",
      "steep",
      { dice: "1", field: { name: "how", type: "number", max: 1, initial: 2 } },
      "BadValue field.initial 2",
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
  expect(game.prepareDeed("stand", { actor: game.having("prone") }).objection).toBeUndefined();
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
