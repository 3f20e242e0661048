import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { offeredDeeds } from "../../src/rules/catalogue/deeds.ts";
import { linkCommands, readLink } from "../../src/rules/catalogue/links.ts";
import { HAZARDS } from "../../src/rules/hazards/index.ts";
import { Refusal } from "../../src/rules/label.ts";
import { byNames } from "../../src/rules/names.ts";
import { HUD_STATUSES } from "../../src/rules/statuses/table.ts";
import { ACTIVITIES, CHARACTERISTICS, SKILLS } from "../../src/rules/vocabulary.ts";
import { actor, forAll, prepareDeed, refusalOf } from "./support.ts";

const FILES = ["en", "es"].map((lang) => JSON.parse(readFileSync(`lang/${lang}.json`, "utf8")).UMBRAL);
const namesOf = (group, id) =>
  FILES.flatMap((file) => [file, file.Form.female].flatMap((terms) => terms?.[group]?.[id] ?? []));
const bothLanguages = byNames(namesOf);

function read(text: string) {
  const [command, ...rest] = text.split(" ");
  return readLink(command, rest.join(" "), bothLanguages);
}

test.each([
  ["check courage 9", "check", { skill: "courage", ud: 9 }],
  ["CHECK  9  Courage ", "check", { skill: "courage", ud: 9 }],
  ["check courage UD 9", "check", { skill: "courage", ud: 9 }],
  ["check courage ud=9", "check", { skill: "courage", ud: 9 }],
  ["check will", "check", { characteristic: "will" }],
  ["check athletics strength", "check", { skill: "athletics", characteristic: "strength" }],
  ["check notice 11 hidden", "check", { skill: "notice", ud: 11, hidden: true }],
  ["check notice 11 oculta", "check", { skill: "notice", ud: 11, hidden: true }],
  ["damage 2d6 + 1", "hurt", { formula: "2d6+1" }],
  ["damage 3", "hurt", { formula: "3" }],
  ["condition prone", "afflict", { status: "prone" }],
  ["condition sick 3", "afflict", { status: "sick", severity: 3 }],
  ["condition poisoned strong", "afflict", { status: "poisoned", poison: "strong" }],
  ["condition poisoned fuerte", "afflict", { status: "poisoned", poison: "strong" }],
  ["condition immobilized 11", "afflict", { status: "immobilized", bonds: 11 }],
  ["condition burning 1d6", "afflict", { status: "burning", flames: "1d6" }],
  ["fall 12", "hazard", { hazard: "fall", meters: 12 }],
  ["fall 4,5 m", "hazard", { hazard: "fall", meters: 4.5 }],
  ["fire", "hazard", { hazard: "fire", size: "bonfire" }],
  ["fire torch leftArm head", "hazard", { hazard: "fire", size: "torch", locations: ["leftArm", "head"] }],
  ["fire 4d6", "hazard", { hazard: "fire", size: "other", formula: "4d6" }],
  ["fire 3", "hazard", { hazard: "fire", size: "other", formula: "3d6" }],
  ["asphyxia", "hazard", { hazard: "asphyxia", substance: "water" }],
  ["asphyxia smoke", "hazard", { hazard: "asphyxia", substance: "smoke" }],
  ["asphyxia 2d4", "hazard", { hazard: "asphyxia", substance: "other", formula: "2d4" }],
  ["tirada de Coraje, dificultad 9", "check", { skill: "courage", ud: 9 }],
  ["check courage (DC: 9)", "check", { skill: "courage", ud: 9 }],
  ["prueba coraje cd9", "check", { skill: "courage", ud: 9 }],
  ["check resist-cold 9 secret", "check", { skill: "cold", ud: 9, hidden: true }],
  ["tirada cuerpo a cuerpo con agilidad", "check", { skill: "melee", characteristic: "agility" }],
  ["check coraje+voluntad 9", "check", { skill: "courage", characteristic: "will", ud: 9 }],
  ["check skill=courage dc=9", "check", { skill: "courage", ud: 9 }],
  ["fire torch,head", "hazard", { hazard: "fire", size: "torch", locations: ["head"] }],
  ["fuego en la cabeza", "hazard", { hazard: "fire", size: "bonfire", locations: ["head"] }],
  ["daño 2D6", "hurt", { formula: "2d6" }],
  ["estado enfermo gravedad 3", "afflict", { status: "sick", severity: 3 }],
  ["condicion envenenado veneno común", "afflict", { status: "poisoned", poison: "common" }],
  ["condition immobilized dc 11", "afflict", { status: "immobilized", bonds: 11 }],
  ["estado cegado durante 3 turnos", "afflict", { status: "blinded", turns: 3 }],
  ["condition sick 2 for 3 days", "afflict", { status: "sick", severity: 2, hours: 72 }],
  ["condition blinded 1,5h", "afflict", { status: "blinded", hours: 1.5 }],
  ["caida de 12 metros", "hazard", { hazard: "fall", meters: 12 }],
  ["fall 40ft", "hazard", { hazard: "fall", meters: 12.192 }],
  [
    "fuego antorcha en el brazo izquierdo y la cabeza",
    "hazard",
    { hazard: "fire", size: "torch", locations: ["leftArm", "head"] },
  ],
  ["fire 2d6 + 1 left leg", "hazard", { hazard: "fire", size: "other", formula: "2d6+1", locations: ["leftLeg"] }],
  ["asfixia humo", "hazard", { hazard: "asphyxia", substance: "smoke" }],
  ["heal 1d6 + 1", "giveHealing", { formula: "1d6+1" }],
  ["curación 3 puntos de Aguante", "giveHealing", { formula: "3" }],
  ["effort 3", "takeEffort", { formula: "3" }],
  ["effort −1d6", "takeEffort", { formula: "1d6" }],
  ["esfuerzo pierde 2", "takeEffort", { formula: "2" }],
  ["damage 2 effort", "takeEffort", { formula: "2" }],
  ["effort +3", "giveEffort", { formula: "3" }],
  ["effort + 3", "giveEffort", { formula: "3" }],
  ["esfuerzo recuperar 1d3", "giveEffort", { formula: "1d3" }],
  ["heal 2 esfuerzo", "giveEffort", { formula: "2" }],
  ["activity shelter", "shelter", {}],
  ["deed breakfree", "breakFree", {}],
])("[[/%s]] begins a deed that accepts it", (text, deed, input) => {
  const link = read(text);
  expect([link.deed, link.input]).toEqual([deed, input]);
  expect(prepareDeed(deed, { targets: [actor()], input }).errors).toEqual({});
});

test.each([
  ["check", "NoSubject"],
  ["check 9", "NoSubject"],
  ["check curage 9", "Unknown"],
  ["check courage cold", "Unknown"],
  ["check courage 9 10", "Unknown"],
  ["check courage 0", "TooLow"],
  ["check courage 41", "TooHigh"],
  ["check courage 7.5", "NotWhole"],
  ["condition", "EmptyLink"],
  ["condition happy", "Unknown"],
  ["condition pregnant", "Unknown"],
  ["condition prone 3", "Unknown"],
  ["condition sick 6", "TooHigh"],
  ["condition poisoned mild", "NotChoice"],
  ["fall -1", "TooLow"],
  ["fall far", "NotNumber"],
  ["fire volcano", "Unknown"],
  ["fire torch tail", "Unknown"],
  ["asphyxia smoke twice", "Unknown"],
  ["activity", "EmptyLink"],
  ["activity attack", "Unknown"],
  ["deed endRound", "Unknown"],
  ["constructor", "Unknown"],
  ["check courage -9", "TooLow"],
  ["check courage 1d6", "NotWhole"],
  ["condition prone 0 turns", "TooLow"],
  ["fall 12 leagues", "NotNumber"],
  ["heal", "Blank"],
  ["heal -3", "NegativeFormula"],
  ["heal 3 magic", "NotFormula"],
  ["effort regain -3", "NegativeFormula"],
  ["effort lose +3", "Unknown"],
])("[[/%s]] is refused as %s", (text, reason) => {
  expect(
    refusalOf(() => read(text))
      .key.split(".")
      .at(-1),
  ).toBe(reason);
});

test.each(["damage", "damage lots", "damage 2d6+@str"])("[[/%s]] is no formula", (text) => {
  expect(() => read(text)).toThrow(Refusal);
});

test("a link's text shows its UD unless it is hidden", () => {
  expect(JSON.stringify(read("check notice 11").text)).toContain("11");
  expect(read("check notice 11 hidden").text).toEqual({ key: "UMBRAL.Skill.notice" });
});

test.each([
  ["check", "Skill", SKILLS, ({ input }) => input.skill],
  ["check", "Characteristic", CHARACTERISTICS, ({ input }) => input.characteristic],
  ["condition", "Status", HUD_STATUSES, ({ input }) => input.status],
  ["activity", "Activity", ACTIVITIES, ({ deed }) => deed],
  ["deed", "Deed", offeredDeeds(), ({ deed }) => deed],
])("[[/%s]] finds each %s by its id and by its names, with or without accents", (command, group, ids, idIn) => {
  for (const id of ids) {
    for (const name of [id, ...namesOf(group, id)]) {
      const bare = name.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
      for (const typed of [name, bare]) expect(idIn(read(`${command} ${typed}`)), typed).toBe(id);
    }
  }
});

test("any words are refused with a reason, or make a link that its deed accepts", () => {
  const known = fc.constantFrom(
    ..."courage will hidden ud 9 0 2d6 sick burning torch head smoke music turns ft de + effort".split(" "),
  );
  const words = fc.array(fc.oneof({ arbitrary: known, weight: 5 }, fc.string()), { minLength: 1, maxLength: 3 });
  forAll(fc.constantFrom(...linkCommands()), words, (command, rest) => {
    let link;
    try {
      link = read([command, ...rest].join(" "));
    } catch (error) {
      if (error instanceof Refusal) return;
      throw error;
    }
    expect(prepareDeed(link.deed, { targets: [actor()], input: link.input }).errors).toEqual({});
  });
});

test("every link on the GM's page can be read", () => {
  const page = readFileSync(new URL("../../docs/gm.md", import.meta.url), "utf8");
  const links = [...page.matchAll(/\[\[\/(.+?)\]\]/g)].map(([, text]) => text);
  // A hazard is explained by the rules journal, which lists them all.
  const wanted = linkCommands().filter((command) => !HAZARDS[command]);
  expect(links.map((text) => text.split(" ")[0])).toEqual(
    expect.arrayContaining([...wanted, "fall", "fire", "asphyxia"]),
  );
  for (const text of links) expect(() => read(text), text).not.toThrow();
});

test("the Spanish GM's page has the same links, in Spanish", () => {
  const meanings = (file) =>
    [...readFileSync(`docs/${file}.md`, "utf8").matchAll(/\[\[\/(.+?)\]\]/g)].map(([, text]) =>
      JSON.stringify(read(text)),
    );
  expect(meanings("gm.es").sort()).toEqual(meanings("gm").sort());
});

test.each([
  ["prestige 5", 5, ""],
  ["prestige +10 For the Mammoth, 2 tusks", 10, "For the Mammoth, 2 tusks"],
  ["PRESTIGIO  −3:  Mintió a Ñu", -3, "Mintió a Ñu"],
  ["prestige - 3, a lie", -3, "a lie"],
  ["prestigio pierde 4 por cobarde", -4, "por cobarde"],
  ["prestige ５", 5, ""],
  ["award 2 for the fire", 2, "for the fire"],
])("%s is %i prestige", (text, prestige, reason) => {
  expect(read(text)).toMatchObject({ deed: "award", input: { prestige, reason } });
});

test.each(["prestige", "prestige 0", "prestige 1d6", "prestige 2.5", "prestige 1000", "prestige bravery 5"])(
  "%s is refused",
  (text) => {
    expect(() => read(text)).toThrow(Refusal);
  },
);
