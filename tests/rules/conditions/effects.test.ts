import { expect, test } from "vitest";
import { defenceOf, movementOf } from "../../../src/rules/checks/defence.ts";
import { strikesAtRandom } from "../../../src/rules/statuses/active.ts";
import { CONDITIONS } from "../../../src/rules/statuses/conditions.ts";
import { actor, after, having, objectionTo, power, prepareDeed, settled, statuses, trait, weapon } from "../support.ts";

const ALL = "act attack defend power concentrate walk run effort escape";
const NO_ACTIONS = "act attack power concentrate walk run";

function allowed(state) {
  const may = (deed, scene) => !objectionTo(deed, state, scene);
  const { walk, run } = movementOf(state);
  return {
    act: may("check", { input: { skill: "crafting" } }),
    attack: may("attack"),
    defend: may("check", { input: { skill: "dodge" } }),
    power: may("power", { item: power() }),
    concentrate: may("check", { input: { skill: "concentration" } }),
    walk: walk > 0,
    run: run > 0,
    effort: may("spendEffort"),
    escape: !objectionTo("douse", having("burning", {}, state)),
  };
}

const FORBIDS = {
  exhausted: ALL,
  asleep: ALL,
  unconscious: ALL,
  terrified: "act attack defend power concentrate walk run",
  trapped: "walk run",
  stunned: `${NO_ACTIONS} escape`,
  drunk: "concentrate run",
  prone: NO_ACTIONS,
  grappling: NO_ACTIONS,
  immobilized: "act attack defend concentrate walk run",
};

test("the source's 24 conditions are there", () => {
  const source = `exhausted terrified trapped stunned drunk tired blinded confused prone disoriented asleep drugged
    deranged sick poisoned grappling stressed hysterical unconscious immobilized interrupted burning drowsy
    sleepwalking`.split(/\s+/);
  expect(new Set(source).size).toBe(24);
  expect(Object.keys(CONDITIONS)).toEqual(expect.arrayContaining(source));
});

test.each([
  ...Object.entries(FORBIDS),
  ..."tired blinded confused disoriented drugged sick poisoned stressed interrupted burning drowsy"
    .split(" ")
    .map((id) => [id, ""]),
])("%s forbids exactly: %s", (id, acts) => {
  const refused = Object.entries(allowed(having(id))).filter(([, may]) => !may);
  expect(refused.map(([act]) => act).join(" ")).toBe(acts);
});

test("a sleepwalker walks, but neither acts nor uses powers", () => {
  expect(allowed(having("sleepwalking"))).toMatchObject({ walk: true, act: false, attack: false, power: false });
});

test.each(["deranged", "hysterical"])("only the GM acts for someone %s", (id) => {
  expect([false, true].map((byGm) => objectionTo("attack", having(id), { byGm }))).toEqual(["GmPlays", undefined]);
});

test("Sweep lets the prone attack, and nothing more", () => {
  const state = having("prone", {}, actor({ items: [trait({ kind: "talent", attacksWhileProne: true })] }));
  expect(allowed(state)).toMatchObject({ attack: true, act: false, walk: false });
});

test("a refusal names the condition", () => {
  expect(prepareDeed("attack", { actor: having("stunned") }).objection.args.status.key).toBe("UMBRAL.Status.stunned");
});

function penalty(state, skill) {
  const { bonus, udShift } = prepareDeed("check", { actor: state, input: { skill } }).check;
  return [bonus, udShift];
}

test.each([
  ["drunk", "lore", 0, 2],
  ["tired", "lore", 0, 1],
  ["stressed", "lore", 0, 1],
  ["sick", "lore", 0, 1],
  ["drowsy", "lore", 0, 1],
  ["trapped", "dodge", -1, 0],
  ["trapped", "melee", 0, 0],
  ["blinded", "notice", -2, 0],
  ["blinded", "stealth", 0, 2],
  ["blinded", "ropes", 0, 2],
  ["blinded", "lore", 0, 0],
  ["disoriented", "orientation", 0, 2],
  ["disoriented", "tracking", 0, 2],
  ["disoriented", "notice", 0, 2],
  ["disoriented", "insight", 0, 0],
  ["confused", "tracking", 0, 2],
  ["drugged", "insight", 0, 2],
  ["drugged", "notice", 0, 4],
  ["drugged", "lore", 0, 0],
])("%s rolls %s at %i and +%i UD", (id, skill, bonus, ud) => {
  expect(penalty(having(id), skill)).toEqual([bonus, ud]);
});

test("the blinded attack at +2 UD, counted once for a throw", () => {
  for (const mode of ["melee", "ranged"]) {
    expect(prepareDeed("attack", { actor: having("blinded"), item: weapon(), input: { mode } }).check.udShift).toBe(2);
  }
});

test("different conditions add up, and one that arrives twice counts once, at its worst", () => {
  expect(penalty(having("stressed", {}, having("stressed", {}, having("drunk"))), "lore")).toEqual([0, 3]);
  expect(penalty(having("sick", { level: 3 }, having("sick")), "lore")).toEqual([0, 3]);
});

test("a sleep debt of 4 is +1 UD and −3, besides the lower scores", () => {
  expect(penalty(settled({ scores: { culture: 14 }, stats: { sleep: { debt: 4 } } }), "lore")).toEqual([-3, 1]);
});

test.each([
  ["terrified", 3],
  ["asleep", 3],
  ["unconscious", 3],
  ["exhausted", 3],
  ["immobilized", 3],
  ["trapped", 6],
  ["tired", 6],
  ["drunk", 5],
  ["blinded", 5],
  ["stunned", 7],
  ["prone", 7],
])("%s has Defence %i", (id, value) => {
  expect(defenceOf(having(id)).value).toBe(value);
});

test("the tired move at half pace, and the drunk only walk, at half", () => {
  expect(["tired", "drunk"].map((id) => movementOf(having(id)))).toMatchObject([
    { walk: 5, run: 10 },
    { walk: 5, run: 0 },
  ]);
});

test("a die picks the target of the confused and the drugged, in combat only", () => {
  const fighter = actor({ fighting: true });
  const states = [having("confused", {}, fighter), having("drugged", {}, fighter), having("confused"), fighter];
  expect(states.map(strikesAtRandom)).toEqual([true, true, false, false]);
});

test.each(Object.keys(CONDITIONS))("%s can be added and removed by hand", async (status) => {
  const state = await after("afflict", actor(), [], { input: { status, hours: 1 } });
  expect(statuses(state)).toContain(status);
  const left = ["unconscious", "exhausted"].includes(status) ? ["prone"] : [];
  expect(statuses(await after("remove", state, [], { input: { status } }))).toEqual(left);
});

test("confused by a blow, then drugged: still confused once the drug ends, and disoriented once throughout", async () => {
  const both = having("drugged", {}, having("confused"));
  const sober = await after("remove", both, [], { input: { status: "drugged" } });
  expect(statuses(sober)).toEqual(["confused", "disoriented"]);
  expect([both, sober].map((state) => penalty(state, "tracking")[1])).toEqual([2 + 2, 2]);
});
