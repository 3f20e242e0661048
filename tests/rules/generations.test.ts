// Kin, children and their growth, the family tree and the chronicle's limits.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { childOf, newborn, suggestName } from "../../src/rules/activities/child.ts";
import { settle } from "../../src/rules/changes/settle.ts";
import { abridged, withMilestone } from "../../src/rules/chronicle.ts";
import { treeOf } from "../../src/rules/family-tree.ts";
import { areCloseKin } from "../../src/rules/kin.ts";
import { poolMax } from "../../src/rules/scores.ts";
import { dieFrom } from "../../src/rules/seeded.ts";
import { CHARACTERISTICS } from "../../src/rules/vocabulary.ts";
import { actor, occasion } from "./support.ts";

const SEEDED = { seed: 14, numRuns: 200 };
const ties = (mother = null, father = null, spouse = null) => ({ mother, father, spouse });

describe("close kin", () => {
  const people = {
    mum: ties("granny"),
    aunt: ties("granny"),
    me: ties("mum", "dad"),
    half: ties("other", "dad"),
    cousin: ties("aunt"),
    child: ties("me"),
    grandchild: ties("child"),
    second: ties("cousin"),
    looped: ties("looped"),
  };
  const find = (uuid) => people[uuid] && { family: people[uuid], absentKin: { mother: "", father: "", spouse: "" } };

  test.each([
    ["me", "mum", true],
    ["me", "half", true],
    ["me", "aunt", true],
    ["me", "cousin", true],
    ["granny", "grandchild", true],
    ["child", "second", false],
    ["mum", "dad", false],
    ["half", "mum", false],
    ["looped", "me", false],
  ])("%s and %s: %s", (one, other, close) => {
    expect([areCloseKin(one, other, find), areCloseKin(other, one, find)]).toEqual([close, close]);
  });
});

describe("a child", () => {
  const parent = (name, score) => actor({ name, scores: Object.fromEntries(CHARACTERISTICS.map((id) => [id, score])) });
  const born = (hers, his, die) =>
    childOf({ mother: parent("Aila", hers), father: parent("Orok", his), name: "Nim", occasion: "" }, die);

  test("each score is the parents' average, plus a die and minus a die", () => {
    const faces = [6, 1, 2, 5];
    const { scores } = born(8, 12, () => faces.shift() ?? 1);
    expect([scores.strength, scores.agility, scores.will]).toEqual([15, 7, 10]);
  });

  test("it is never below 3 or above 18, and reaches both", () => {
    const scoresFrom = (score) =>
      Array.from({ length: 20 }, (_, seed) => born(score, score, dieFrom(`${seed}`))).flatMap(({ scores }) =>
        CHARACTERISTICS.map((id) => scores[id]),
      );
    expect([Math.min(...scoresFrom(4)), Math.max(...scoresFrom(17))]).toEqual([3, 18]);
  });

  test("it is a quarter grown at birth and whole at 15, evenly between, whichever ages it goes through", () => {
    const property = fc.property(fc.string(), fc.array(fc.nat(40), { minLength: 1 }), (seed, ages) => {
      const child = born(9, 14, dieFrom(seed));
      const draft = newborn(child, { now: 0, birthday: 1 });
      for (const age of [0, ...ages]) {
        draft.stats.age = age;
        settle(draft, occasion());
        const { characteristics, stamina } = draft.stats;
        const share = 1 / 4 + (3 / 4) * Math.min(1, age / 15);
        for (const id of ["strength", "size", "constitution"])
          expect(Math.abs(characteristics[id].value - child.scores[id] * share)).toBeLessThanOrEqual(0.5 + 1e-9);
        expect([characteristics.will.value, stamina.max]).toEqual([child.scores.will, Math.round(24 * share)]);
        for (const pool of ["stamina", "effort", "stun"]) expect(draft.stats[pool].value).toBe(poolMax(draft, pool));
      }
    });
    fc.assert(property, SEEDED);
  });

  test("someone who was not made to grow keeps their scores", () => {
    const draft = actor({ stats: { age: 6 } });
    draft.stats.age = 7;
    settle(draft, occasion());
    expect([draft.stats.characteristics.strength.value, draft.stats.stamina.max]).toEqual([10, 24]);
  });

  test("its suggested name is unlike those that are taken", () => {
    const names = ["Ulu", "Runa"];
    for (let birth = 0; birth < 30; birth++) names.push(suggestName(dieFrom(`${birth}`), names));
    expect([new Set(names).size, names.filter((name) => /^(Ulo|Ruma|Rura)$/.test(name))]).toEqual([32, []]);
  });
});

describe("the family tree", () => {
  const outline = ({ uuid, unions }) =>
    uuid +
    unions
      .map(
        ({ partner, children }) =>
          `${partner ? `+${partner}` : ""}${children.length ? `(${children.map(outline)})` : ""}`,
      )
      .join("");

  test("a couple heads its children, and whoever married in stands beside their partner", () => {
    const { families, alone } = treeOf(
      new Map(
        Object.entries({
          Ama: ties(null, null, "Ketu"),
          Ketu: ties(null, null, "Ama"),
          Tiko: ties(null, null, "Runa"),
          Ila: ties(),
          Runa: ties("Ama", "Ketu", "Tiko"),
          Nim: ties("Runa", "Tiko"),
          Zo: ties("Runa"),
        }),
      ),
    );
    expect([families.map(outline), alone]).toEqual([["Ama+Ketu(Runa(Zo)+Tiko(Nim))"], ["Ila"]]);
  });

  test("a widow who marries again heads one family", () => {
    const { families } = treeOf(
      new Map(Object.entries({ Brun: ties(null, null, "Ila"), Ila: ties(null, null, "Brun"), Nim: ties("Ila") })),
    );
    expect(families.map(outline)).toEqual(["Ila(Nim)+Brun"]);
  });

  test("whatever the ties, everyone is shown, and nobody heads two branches", () => {
    const tie = fc.option(fc.nat(32).map(String));
    const property = fc.property(fc.array(fc.tuple(tie, tie, tie), { maxLength: 30 }), (rows) => {
      const { families, alone } = treeOf(new Map(rows.map((row, index) => [String(index), ties(...row)])));
      const branches = (list) =>
        list.flatMap((branch) => [branch, ...branch.unions.flatMap(({ children }) => branches(children))]);
      const heads = branches(families).map(({ uuid }) => uuid);
      const partners = branches(families).flatMap(({ unions }) => unions.flatMap(({ partner }) => partner ?? []));
      expect(new Set([...heads, ...partners, ...alone])).toEqual(new Set(rows.map((_row, index) => String(index))));
      expect(new Set([...heads, ...alone]).size).toBe(heads.length + alone.length);
    });
    fc.assert(property, SEEDED);
  });
});

test("a chronicle keeps everything about people, and the latest 20 of each thing that recurs", () => {
  const kinds = ["birth", "marriage", "death", "note", "kill", "winter", "move"];
  const kept = abridged(
    Array.from({ length: 30 }, (_, at) => kinds.map((kind) => ({ id: `${kind} ${at}`, kind, at }))).flat(),
  );
  expect(kinds.map((kind) => kept.find((one) => one.kind === kind).at)).toEqual([0, 0, 0, 0, 10, 10, 10]);
});

test("a milestone goes in by its date, once, and after those of a calendar that has been set back", () => {
  const at = (...dates) => dates.map((date) => ({ id: `${date}`, kind: "note", at: date }));
  const add = (dates, date, now) => withMilestone(at(...dates), at(date)[0], now);
  expect([add([1, 5], 3, 9), add([1, 5], 5, 9), add([1, 50], 3, 3)]).toEqual([at(1, 3, 5), at(1, 5), at(1, 50, 3)]);
});
