/** Builders for the rules' tests: actors, items, scripted dice, and a deed from its input to its aftermath. */
import fc from "fast-check";
import { applyChanges, type Change } from "../../src/rules/changes.ts";
import type { Situation, WorldOptions } from "../../src/rules/deeds/deed.ts";
import { deedById } from "../../src/rules/deeds/index.ts";
import { prepare } from "../../src/rules/deeds/prepare.ts";
import type { Roller } from "../../src/rules/dice.ts";
import { formulaText, totalOf } from "../../src/rules/formula.ts";
import type { Clothing, ItemState, Trait, Weapon } from "../../src/rules/items.ts";
import { Refusal } from "../../src/rules/label.ts";
import { grade } from "../../src/rules/outcome.ts";
import { poolMax } from "../../src/rules/scores.ts";
import { type ActorState, draftOf, type Fields } from "../../src/rules/state.ts";
import type { Characteristic, Pool, Skill } from "../../src/rules/vocabulary.ts";
import { CHARACTERISTICS, POOLS, recordOf, SKILLS, sum } from "../../src/rules/vocabulary.ts";

type ActorOverrides = Partial<Omit<ActorState, "fields">> & {
  scores?: Partial<Record<Characteristic, number>>;
  skills?: Partial<Record<Skill, number>>;
  /** Current points. A pool that is left out is full. */
  pools?: Partial<Record<Pool, number>>;
  fields?: Partial<Fields>;
};

/** An average person, apart from the overrides. */
export function actor({ name = "Iria", scores, skills, pools, fields, ...rest }: ActorOverrides = {}): ActorState {
  const state: ActorState = {
    uuid: `Actor.${name}`,
    name,
    type: "character",
    fields: {
      ...recordOf(POOLS, () => ({ value: 24, max: 24 })),
      characteristics: recordOf(CHARACTERISTICS, (id) => ({ value: scores?.[id] ?? 10 })),
      skills: recordOf(SKILLS, (id) => ({ value: skills?.[id] ?? 0 })),
      people: "sapiens",
      sex: "",
      age: 20,
      prestige: 0,
      protection: 0,
      movement: { walk: 10, run: 20 },
      sleep: { debt: 0 },
      ...structuredClone(fields),
    },
    shifts: {},
    causes: {},
    items: [],
    modifiers: [],
    ...rest,
  };
  for (const pool of POOLS) {
    const value = pools?.[pool] ?? fields?.[pool]?.value ?? poolMax(state, pool);
    state.fields[pool] = { value, max: poolMax({ ...state, shifts: {} }, pool) };
  }
  return state;
}

export const wolf = (overrides: ActorOverrides = {}) => actor({ name: "Wolf", type: "creature", ...overrides });

export const weapon = (overrides: Partial<Weapon> = {}): Weapon => ({
  type: "weapon",
  id: "spear",
  name: "Spear",
  img: "",
  quantity: 1,
  equipped: true,
  damage: "2d6+1",
  range: 10,
  durability: "normal",
  modes: ["melee", "ranged"],
  meleeSkill: "melee",
  broken: false,
  taboo: "",
  ordinaryAmmoPenalty: 0,
  entangles: false,
  grapples: false,
  fiery: false,
  people: "",
  aid: { skill: "", bonus: 0 },
  ...overrides,
});

export const clothing = (overrides: Partial<Clothing> = {}): Clothing => ({
  type: "clothing",
  id: "tunic",
  name: "Tunic",
  img: "",
  quantity: 1,
  equipped: true,
  protection: 0,
  cold: 0,
  locations: [],
  flammable: true,
  ...overrides,
});

export const trait = (overrides: Partial<Trait> = {}): Trait => ({
  type: "trait",
  id: "trait",
  name: "Trait",
  img: "",
  kind: "strength",
  fits: [],
  attacksWhileProne: false,
  ...overrides,
});

export const thrown = (faces: number[], bonus = 0) => ({ faces, total: sum(faces) + bonus });

/** Dice that show these faces in order, and throw when asked for one more or for a face that they lack. */
export function scriptedDice(faces: number[] = []) {
  const left = [...faces];
  const rolls: { formula: string; total: number }[] = [];
  const die = (sides: number) => {
    const face = left.shift();
    if (face === undefined) throw new Error(`The script has no face left for a d${sides}.`);
    if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  };
  const roll: Roller = async ({ formula, maximize }) => {
    const sides = formula.flatMap((term) => (term.faces ? Array(term.count).fill(term.faces) : []));
    const shown = maximize ? sides : sides.map(die);
    const total = totalOf(formula, shown);
    rolls.push({ formula: formulaText(formula), total });
    return { faces: shown, total };
  };
  return { die, roll, rolls, left };
}

export const occasion = (id = "card", die = scriptedDice().die, now = 0) => ({ id, now, die });

/** The actor after these changes. The one given is left alone. */
export function changed(state: ActorState, changes: Change[], when = occasion()) {
  const draft = draftOf(state);
  applyChanges(draft, changes, when);
  return draft;
}

interface Scene extends Partial<Omit<Situation, "params" | "options">> {
  /** What is typed in the dialog or passed by a macro. */
  input?: Record<string, unknown>;
  options?: Partial<WorldOptions>;
}

/** What the dialog would show. The actor is given `item` if they lack it. */
export function prepareDeed(id: string, { actor: doer = actor(), input = {}, options, ...rest }: Scene = {}) {
  const lacking: ItemState[] = rest.item && !doer.items.some((own) => own.id === rest.item.id) ? [rest.item] : [];
  const situation = {
    actor: { ...doer, items: [...doer.items, ...lacking] },
    targets: [],
    distances: {},
    now: 0,
    options: { catastrophe: "pair" as const, breakage: true, ...options },
    ...rest,
  };
  return prepare(deedById(id), situation, input);
}

/** Does a deed and applies its impacts. `faces` are every die in order, the check's first, and all must be used. */
export async function runDeed(id: string, { faces, force, ...scene }: Scene & { faces?: number[]; force?: boolean }) {
  const { situation, errors, objection, check } = prepareDeed(id, scene);
  const obstacle = Object.values(errors)[0] ?? (force ? undefined : objection);
  if (obstacle) throw new Refusal(obstacle);

  const { die, roll, rolls, left } = scriptedDice(faces);
  const shown = Array.from({ length: check?.dice ?? 0 }, () => die(6));
  const ud = check && check.baseUd + check.udShift;
  const outcome = check && grade(thrown(shown, check.bonus), ud, situation.options.catastrophe);
  const { impacts = [], notes = [] } = (await deedById(id).resolve?.(situation, { outcome, roll })) ?? {};

  const states = new Map([situation.actor, ...situation.targets].map((state) => [state.uuid, state]));
  for (const [uuid, state] of states) {
    const changes = impacts.filter((impact) => impact.actor === uuid).flatMap((impact) => impact.changes);
    if (changes.length) states.set(uuid, changed(state, changes, occasion(id, die, situation.now)));
  }
  if (left.length) throw new Error(`These faces were never rolled: ${left.join(", ")}.`);
  const targets = situation.targets.map(({ uuid }) => states.get(uuid));
  return { outcome, ud, check, rolls, impacts, notes, actor: states.get(situation.actor.uuid), targets };
}

/** The reason why `attempt` is refused. Throws if it is accepted. */
export function refusalOf(attempt: () => unknown) {
  let result: unknown;
  try {
    result = attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
  throw new Error(`Accepted as ${JSON.stringify(result)}.`);
}

/** A property test that tries the same cases on every run. */
export function forAll(...arbitrariesThenCheck: Parameters<typeof fc.property>) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 26, numRuns: 200 });
}

export const between = (min: number, max: number) => fc.integer({ min, max });
