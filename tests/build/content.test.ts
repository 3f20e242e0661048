import { describe, expect, test } from "vitest";
import { PACKS } from "../../packs/index.ts";
import { SURE_AWARDS } from "../../packs/year/awards.ts";
import { MARRIAGE_PRESTIGE } from "../../src/rules/activities/family.ts";
import { BUDGET, budgetUseOf } from "../../src/rules/catalogue/creation.ts";
import { readLink } from "../../src/rules/catalogue/links.ts";
import { readFormula } from "../../src/rules/formula.ts";
import { ROLL_TAGS } from "../../src/rules/modifiers.ts";
import { sum } from "../../src/rules/vocabulary.ts";
import { packDocuments } from "../../tools/packs/documents.ts";

const packNamed = (name) => PACKS.find((pack) => pack.name === name);
const built = (name, language = "en") => packDocuments(packNamed(name), language, PACKS);
const valuesOf = (scores) => Object.fromEntries(Object.entries(scores).map(([id, { value }]) => [id, value]));

// Text inside <code> shows how a link is written, and [[/r]] is core's.
const linksIn = (documents) =>
  [
    ...JSON.stringify(documents)
      .replace(/<code>.*?<\/code>/g, "")
      .matchAll(/\[\[\/(\w*)(.*?)\]\]/g),
  ]
    .map(([, command, rest]) => ({ command, rest }))
    .filter(({ command }) => command !== "r");

// An award's reason is prose, so each language has its own.
const meaningOf = (link) => JSON.stringify(link.deed === "award" ? [link.input.prestige, !!link.input.reason] : link);

describe.each(PACKS)("the $name pack", ({ name }) => {
  test("has only inline links that can be read, and the same ones in both languages", () => {
    const [en, es] = ["en", "es"].map((language) =>
      linksIn(built(name, language)).map(({ command, rest }) => meaningOf(readLink(command, rest))),
    );
    // An alphabetical list has another order in each language.
    expect(es.toSorted()).toEqual(en.toSorted());
  });
});

test("the starter hunt is one page for the GM, with every kind of link and its beasts", () => {
  const journals = built("hunt");
  expect(journals.map(({ pages }) => pages.length)).toEqual([1]);
  expect(new Set(linksIn(journals).map(({ command }) => command))).toEqual(
    new Set(["check", "damage", "condition", "fall", "fire", "asphyxia", "cold", "food", "prestige", "activity"]),
  );
  const lion = built("creatures").find(({ name }) => name === "Cave lion");
  expect(journals[0].pages[0].text.content).toContain(`@UUID[Compendium.umbral-2d6.creatures-en.Actor.${lion._id}]`);
  expect(PACKS.filter(({ gmOnly }) => gmOnly).map(({ name }) => name)).toEqual([
    "hunt",
    "year",
    "scenes",
    "meetings",
    "creatures",
    "natural-attacks",
  ]);
});

test.each(["en", "es"])("in %s, the tribe's year is an opening and four evenings, all filled in", (language) => {
  const journals = built("year", language);
  expect(journals.map(({ pages }) => pages.length)).toEqual([5]);
  // A label that takes a value would show its braces, and a link's own text follows its bracket.
  for (const { text } of journals[0].pages) expect(text.content).not.toMatch(/undefined|\*|(?<!\])\{/);
});

test("the year's sure awards are enough for Tiko to seek marriage", () => {
  const { prestige } = built("characters").find(({ name }) => name === "Tiko").system;
  expect(prestige + sum(Object.values(SURE_AWARDS))).toBeGreaterThanOrEqual(MARRIAGE_PRESTIGE);
});

test.each([
  ["en", "House content"],
  ["es", "Contenido de la casa"],
])("in %s, all that the source rules do not name is marked", (language, mark) => {
  const unmarked = ["traits", "gear", "clothing", "powers", "creatures", "characters"]
    .flatMap((name) => built(name, language))
    .filter(({ system }) => !(system.description ?? system.biography).includes(mark));
  expect(unmarked.map(({ system }) => system.slug)).toEqual([
    "salamander",
    "beaver",
    "bison",
    "vixen",
    "sweep",
    "poultice",
  ]);
});

test("every Strength and Weakness fits rolls that exist", () => {
  const traits = built("traits").map(({ system }) => system);
  const count = (wanted) => traits.filter(({ kind }) => kind === wanted).length;
  expect([count("strength"), count("weakness")]).toEqual([16, 8]);
  for (const { slug, fits } of traits.filter(({ kind }) => kind !== "talent")) {
    expect(fits, slug).not.toEqual([]);
    expect(Object.values(ROLL_TAGS).flat(), slug).toEqual(expect.arrayContaining(fits));
  }
});

test("the powers include racial ones and one of mind control", () => {
  const powers = built("powers").map(({ system }) => system);
  expect(powers.filter(({ racial }) => racial)).toHaveLength(2);
  expect(powers.filter(({ mindControl }) => mindControl)).toHaveLength(1);
});

const actors = [...built("characters", "es"), ...built("creatures", "es")];
const ofType = (wanted) => actors.filter(({ type }) => type === wanted);

test.each([...ofType("character"), ...ofType("creature")])("$name arrives whole, with its own token", (actor) => {
  const { name, img, type, system, prototypeToken } = actor;
  const { constitution, size, power } = valuesOf(system.characteristics);
  const full = (max) => ({ value: max, max });
  expect(system).toMatchObject({
    stamina: full(system.stamina.max),
    effort: full(5 * Math.ceil(constitution / 4)),
    stun: full(constitution + size),
    magic: full(power),
  });
  expect(prototypeToken).toMatchObject({
    name,
    texture: { src: img },
    bar1: { attribute: "stamina" },
    bar2: { attribute: "effort" },
    displayBars: 40,
    ...(type === "creature" ? { actorLink: false, disposition: -1 } : { actorLink: true, disposition: 1 }),
  });
});

test.each(ofType("character"))("$name could have come from the character maker", ({ system, items }) => {
  const slugs = (what) =>
    items.filter((item) => (item.system.kind ?? item.type) === what).map(({ system }) => system.slug);
  const characteristics = valuesOf(system.characteristics);
  const params = {
    ...characteristics,
    ...valuesOf(system.skills),
    strengths: slugs("strength"),
    weaknesses: slugs("weakness"),
    weapons: slugs("weapon"),
    clothing: slugs("clothing"),
    gear: slugs("gear"),
  };
  expect(
    Object.keys(BUDGET)
      .map((what) => budgetUseOf(params, what))
      .filter(({ used, most }) => used > most),
  ).toEqual([]);
  expect(Object.values(characteristics).filter((score) => score < 3 || score > 18)).toEqual([]);
  expect(Math.max(...Object.values(valuesOf(system.skills)))).toBeLessThanOrEqual(3);
});

test("the tribe lists its twelve members as a world will know them", () => {
  const [tribe] = ofType("tribe");
  expect(tribe.system.members).toHaveLength(12);
  expect(tribe.system.members).toEqual(ofType("character").map(({ _id }) => `Actor.${_id}`));
});

test("twelve beasts have scores up to 40, attacks that can be rolled, and tokens that grow with their Size", () => {
  const beasts = ofType("creature").toSorted(
    (a, b) => a.system.characteristics.size.value - b.system.characteristics.size.value,
  );
  expect(beasts.map(({ prototypeToken }) => prototypeToken.width)).toEqual([1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4]);
  for (const { name, system, items } of beasts) {
    expect(Math.max(...Object.values(valuesOf(system.characteristics))), name).toBeLessThanOrEqual(40);
    expect(
      items.filter(({ type }) => type === "weapon").map((item) => readFormula(item.system.damage)),
      name,
    ).not.toEqual([]);
  }
});

test("the twelve have a land, their tasks, and clothes for a winter", () => {
  const people = ofType("character");
  const doing = (task) => people.filter(({ system }) => system.task === task).length;
  expect(ofType("tribe")[0].system).toMatchObject({ land: "valley", stores: { food: 30 } });
  expect(["hunt", "fish", "gather", "camp", "rest"].map(doing)).toEqual([3, 1, 3, 1, 4]);
  expect(people.filter(({ system }) => system.age < 12)).toHaveLength(3);
  const warmth = ({ items }) => items.reduce((total, { system }) => total + (system.cold ?? 0), 0);
  expect(people.filter((person) => warmth(person) < 2).map(({ name }) => name)).toEqual([]);
});

test("every beast has a yield, and none tells of its meat in words", () => {
  const beasts = built("creatures");
  const food = Object.fromEntries(beasts.map(({ name, system }) => [name, system.yield.food]));
  expect(food).toMatchObject({ Wolf: 15, "Steppe bison": 120, "Woolly mammoth": 400 });
  expect(Math.min(...Object.values(food))).toBeGreaterThan(0);
  expect(JSON.stringify(beasts)).not.toContain("person-days");
});
