import path from "node:path";
import { describe, expect, test } from "vitest";
import { PACKS } from "../../packs/index.ts";
import { GEAR_USES } from "../../src/rules/vocabulary.ts";
import { inZip, manifest, shipped, unzipped } from "./support/release.ts";
import { unpack } from "./support/unpack.ts";

// slug, Spanish name, damage, range, durability, modes
const WEAPONS = [
  ["unarmed", "Combate sin armas", "1d3", null, null, "melee"],
  ["stone-knife", "Cuchillo de piedra", "1d6", 10, "normal", "melee ranged"],
  ["bone-dagger", "Daga de hueso", "1d6+1", 10, "superior", "melee ranged"],
  ["fire-hardened-spear", "Lanza endurecida al fuego", "2d6-1", 10, "superior", "melee ranged"],
  ["stone-spear", "Lanza con punta de piedra", "2d6", 10, "normal", "melee ranged"],
  ["bone-spear", "Lanza con punta de hueso", "2d6+1", 10, "superior", "melee ranged"],
  ["ivory-spear", "Lanza de marfil", "2d6+1", 5, "magical", "melee ranged"],
  ["club", "Maza", "1d6", null, "superior", "melee"],
  ["war-club", "Maza de guerra", "1d6+2", null, "normal", "melee"],
  ["stone-axe", "Hacha de piedra", "1d6+2", null, "normal", "melee"],
  ["keen-stone-axe", "Hacha de piedra (filo fino)", "1d10", null, "lesser", "melee"],
  ["heavy-club", "Maza pesada", "2d6", null, "superior", "melee"],
  ["javelin", "Jabalina", "1d6", 40, "lesser", "ranged"],
  ["stone-javelin", "Jabalina con punta de piedra", "1d6+1", 40, "normal", "ranged"],
  ["throwing-stick", "Palo lanzable", "1d6", 50, "superior", "ranged"],
  ["sling", "Honda", "1d6", 60, null, "ranged"],
  ["bolas", "Bolas", "1d6", 20, "normal", "ranged"],
  ["fishing-spear", "Lanza de pesca", "1d6+2", 10, "normal", "melee ranged"],
  ["small-rock", "Roca pequeña", "1d3", 10, null, "melee ranged"],
  ["medium-rock", "Roca mediana", "1d6", 10, null, "melee ranged"],
  ["large-rock", "Roca grande", "2d6", 5, null, "melee ranged"],
  ["huge-rock", "Roca enorme", "3d6", 5, null, "melee ranged"],
];

const SPECIAL_RULES = {
  unarmed: { meleeSkill: "brawl", grapples: true },
  "war-club": { taboo: expect.stringMatching(/\w/) },
  sling: { ordinaryAmmoPenalty: 1, endless: true },
  bolas: { entangles: true },
  "fishing-spear": { aid: { skill: "fishing", bonus: 1 } },
  "small-rock": { endless: true },
  "medium-rock": { endless: true },
  "large-rock": { endless: true },
  "huge-rock": { people: "neanderthal", endless: true },
};

const packs = {};
for (const pack of manifest.packs) packs[pack.name] = await unpack(path.join(unzipped, pack.path));

const withEmbedded = (document) => [document, ...(document.items ?? []), ...(document.pages ?? [])];

describe.each(PACKS)("the $name pack", ({ name, type, entries }) => {
  const [en, es] = [packs[`${name}-en`], packs[`${name}-es`]];
  const documents = [...en, ...es].flatMap(withEmbedded);

  test("has every entry in both languages, under the same ids", () => {
    expect(en.map((document) => document.name)).toEqual(entries.map((entry) => entry.name.en));
    expect(es.map((document) => document.name)).toEqual(entries.map((entry) => entry.name.es));
    expect(es.flatMap(withEmbedded).map(({ _id }) => _id)).toEqual(en.flatMap(withEmbedded).map(({ _id }) => _id));
  });

  test("has valid ids and keys, the oldest supported version's stamp, and images that ship", () => {
    for (const { _id, _key, _stats, img, background } of documents) {
      expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(_key).toMatch(new RegExp(`^![a-z.]+!(\\w{16}\\.)?${_id}$`));
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
      if (type !== "JournalEntry") expect(shipped).toContain(inZip(img ?? background.src));
    }
  });

  if (type in manifest.documentTypes) {
    test("has declared subtypes, each described in each language", () => {
      const story = ({ system }) => system.description ?? system.biography;
      for (const [index, document] of en.entries()) {
        expect(manifest.documentTypes[type]).toHaveProperty(document.type);
        for (const version of [document, es[index]]) expect(story(version)).toMatch(/^<\w+>.{20}/s);
        expect(story(es[index])).not.toBe(story(document));
      }
    });
  }
});

test.each(["en", "es"])("the weapons in %s are those of the rules' table", (language) => {
  // Recipes are house rulings, and no part of the table.
  expect(packs[`weapons-${language}`].map(({ name, system }) => ({ name, ...system, recipe: undefined }))).toEqual(
    WEAPONS.map(([slug, spanish, damage, range, durability, modes]) => ({
      name: language === "es" ? spanish : expect.any(String),
      description: expect.any(String),
      ...{ slug, damage, range, durability, modes: modes.split(" ") },
      ...SPECIAL_RULES[slug],
    })),
  );
});

test("the Strengths fit the rolls that the rules name, and Sweep attacks from the ground", () => {
  expect(Object.fromEntries(packs["traits-en"].map(({ system }) => [system.slug, system]))).toMatchObject({
    salamander: { kind: "strength", fits: ["skill.firemaking"] },
    beaver: { kind: "strength", fits: ["skill.shelter"] },
    bison: { kind: "strength", fits: ["activity.conception", "activity.childbirth", "skill.athletics", "skill.brawl"] },
    vixen: { kind: "strength", fits: ["activity.childbirth"] },
    sweep: { kind: "talent", fits: [], attacksWhileProne: true },
  });
});

test.each(["en", "es"])("the gear in %s has several doses for each use", (language) => {
  const doses = packs[`gear-${language}`].map(({ system }) => system).filter(({ use }) => use);
  expect(doses.map(({ use }) => use)).toEqual(GEAR_USES);
  for (const { quantity } of doses) expect(quantity).toBeGreaterThan(1);
});

test.each(["welcome", "bringInHunt", "makeCharacter", "selfCheck"])("a script macro calls %s", (method) => {
  expect(packs["macros-en"]).toContainEqual(
    expect.objectContaining({ type: "script", scope: "global", command: `await game.system.api.${method}();` }),
  );
});

test("ids never change, since worlds link to them", () => {
  expect(packs["weapons-es"].find(({ system }) => system.slug === "bone-spear")._id).toBe("3f2f95a0630ef1be");
});
