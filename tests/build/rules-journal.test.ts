import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import en from "../../lang/en.json" with { type: "json" };
import es from "../../lang/es.json" with { type: "json" };
import { FIRE } from "../../src/rules/activities/camp.ts";
import { readLink } from "../../src/rules/catalogue/links.ts";
import { DEFENCE } from "../../src/rules/checks/defence.ts";
import { STIMULANT_HOURS } from "../../src/rules/deeds/ways-out.ts";
import { CRITICAL_LEVEL, LEVEL } from "../../src/rules/formula.ts";
import { BREATH, SUBSTANCES } from "../../src/rules/hazards/asphyxia.ts";
import { FIRE_SIZES } from "../../src/rules/hazards/fire.ts";
import { HAZARDS } from "../../src/rules/hazards/index.ts";
import { signed } from "../../src/rules/label.ts";
import { PREGNANCY_DAYS } from "../../src/rules/statuses/boons.ts";
import { CONDITIONS, SICKNESS } from "../../src/rules/statuses/conditions.ts";
import { CHILL, SURPRISE_MINUTES } from "../../src/rules/statuses/states.ts";
import { STATUS_IDS } from "../../src/rules/statuses/table.ts";
import { DAILY_EFFORT_LOSS, DAILY_STAMINA_LOSS } from "../../src/rules/time/needs.ts";
import { ACTIVITIES, SKILLS } from "../../src/rules/vocabulary.ts";
import { rules } from "../../packs/rules/index.ts";
import { HOUSE_MARK } from "../../packs/rules/page.ts";
import { averagePerson, CHECK_DICE, durationOf, effectOf, rangeOf } from "../../packs/rules/readings.ts";
import { weapons } from "../../packs/weapons.ts";

const FOLDER = new URL("../../packs/rules/", import.meta.url);
const [{ pages }] = rules.entries;
const plain = (html) => html.replace(/<[^>]+>/g, " ");
const numbersIn = (text) => text.replace(/(\d),(\d)/g, "$1.$2").match(/[+−]?\d*d\d+(\+\d+)?|[+−]?\d+(\.\d+)?/g) ?? [];
const count = (text, part) => text.split(part).length - 1;

/** What the help of a condition may quote without being listed by name below: its modifiers and its damage. */
function numbersOfRow(id) {
  const { modifiers, tick } = CONDITIONS[id] ?? {};
  const amounts = (modifiers?.([{}], averagePerson()) ?? []).flatMap(({ bonus, ud }) => [bonus, ud]);
  return [...amounts.filter(Boolean).map(signed), tick?.([{}])];
}

test("is a single journal that players can read, and ends with the credits", () => {
  expect(rules.entries).toHaveLength(1);
  expect(rules.gmOnly).toBeFalsy();
  expect(pages.at(-1).slug).toBe("credits");
  for (const text of Object.values(pages.at(-1).content)) expect(text).toMatch(/Emmanuel Roudier.*RQ - Daños 2/s);
});

test.each(pages)("$slug has the same numbers and house rulings in both languages", ({ content }) => {
  expect(content.es).not.toBe(content.en);
  expect(numbersIn(plain(content.es)).sort()).toEqual(numbersIn(plain(content.en)).sort());
  expect(count(content.es, HOUSE_MARK.es)).toBe(count(content.en, HOUSE_MARK.en));
  for (const text of Object.values(content)) {
    expect(count(text, "<em>")).toBe(count(text, "</em>"));
    expect(text).not.toMatch(/undefined|NaN|\[object|style=|class=/);
  }
});

describe.each([
  ["en", en.UMBRAL],
  ["es", es.UMBRAL],
])("in %s", (language, terms) => {
  const html = pages.map(({ content }) => content[language]).join("\n");
  const links = [...html.matchAll(/\[\[\/(\w+)([^\]]*)\]\]/g)];

  test("every link parses", () => {
    expect(links).toHaveLength(count(html, "[["));
    for (const [whole, command, rest] of links) expect(() => readLink(command, rest), whole).not.toThrow();
  });

  test("every condition, weapon, skill, activity and hazard has a link", () => {
    const wanted = [
      ...Object.keys(CONDITIONS).map((id) => `[[/condition ${id}]]`),
      ...weapons.entries.map(({ slug }) => `@Entry[weapons.${slug}]`),
      ...SKILLS.map((id) => `[[/check ${id}]]`),
      ...ACTIVITIES.map((id) => `[[/activity ${id}]]`),
      ...Object.keys(HAZARDS).map((id) => `[[/${id} `),
    ];
    expect(wanted.filter((link) => !html.includes(link))).toEqual([]);
  });

  test("the worked examples come out as the rules give them", () => {
    const text = numbersIn(plain(html)).join(" ");
    expect(text).toContain("2d6 7 2.8 38.9 55.6 0.0 2.8 58.3");
    expect(text).toContain("3d6 9 7.4 18.5 62.0 4.6 7.4 74.1");
    expect(text).toContain("10 75 65 55 45 35 25 15 5 0");
    expect(text).toContain("18 6d6 35 12d6 36 12d8");
    expect(text).toContain("4 18 2 2 1 12");
    expect(text).toContain("7 8 9 10 11 58.3 41.7 27.8 16.7 8.3");
    expect(text).toContain("0 3 6 9 12 15 3 4 6 7 9 10 6 10 13 17 20 24");
  });

  test("the numbers in each status's help are those of the rules", () => {
    const privation = [DAILY_EFFORT_LOSS, 0, DAILY_STAMINA_LOSS];
    const expected = {
      exhausted: [[0, 1, 2].find((value) => !CONDITIONS.exhausted.follows.effort({ stats: { effort: { value } } }))],
      trapped: [effectOf("trapped", "bonus")],
      blinded: [effectOf("blinded", "bonus"), effectOf("blinded", "ud")],
      ...Object.fromEntries(["drunk", "tired", "disoriented", "stressed"].map((id) => [id, [effectOf(id, "ud")]])),
      drugged: [effectOf("drugged", "ud"), durationOf("drugged")],
      confused: [durationOf("confused")],
      surprised: [DEFENCE.min, SURPRISE_MINUTES],
      sick: [effectOf("sick", "ud"), SICKNESS.worsensEvery],
      poisoned: [LEVEL, CRITICAL_LEVEL],
      drowsy: [STIMULANT_HOURS],
      sleepwalking: rangeOf(durationOf("sleepwalking")).split("–"),
      chilled: [CHILL.levels, `1d${CHILL.staminaDie}`],
      hungry: privation,
      thirsty: privation,
      suffocating: ["d100", BREATH.effort],
      warmed: [`+${FIRE.bonus}`, FIRE.hours],
      fireKeeper: [FIRE.hours, FIRE.metres],
      pregnant: [PREGNANCY_DAYS],
    };
    for (const id of STATUS_IDS) {
      const written = numbersIn(terms.StatusHelp[id]);
      if (expected[id]) expect(written, id).toEqual(expected[id].map(String));
      else expect(numbersOfRow(id), id).toEqual(expect.arrayContaining(written));
    }
  });

  test("the dice in the names of fires and substances are those of the rules", () => {
    for (const [id, dice] of Object.entries(FIRE_SIZES)) expect(terms.Fire[id]).toContain(`(${dice})`);
    for (const [id, dice] of Object.entries(SUBSTANCES)) expect(terms.Substance[id]).toContain(`(${dice})`);
  });
});

test("initiative is the manifest's", () => {
  const { initiative } = JSON.parse(readFileSync(new URL("../../system.json", import.meta.url), "utf8"));
  expect(initiative).toBe(`${CHECK_DICE} + @characteristics.agility.modifier`);
});

const NOT_PROSE = ["page.ts", "readings.ts", "examples.ts", "credits.ts"];

// 0 is where a pool runs out, and code needs 1 to reach the next row.
test.each(readdirSync(FOLDER).filter((file) => !NOT_PROSE.includes(file)))("%s writes no number of its own", (file) => {
  const bare = [];
  const visit = (node) => {
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    if (isText ? /[1-9]/.test(node.text) : ts.isNumericLiteral(node) && Number(node.text) > 1) bare.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(new URL(file, FOLDER), "utf8"), ts.ScriptTarget.Latest));
  expect(bare).toEqual([]);
});
