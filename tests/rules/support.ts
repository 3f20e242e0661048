/** Builders for the rules' tests: actors, items, scripted dice, and a deed from its input to its aftermath. */
import fc from "fast-check";
import { blankStats } from "../../src/rules/blank.ts";
import { deedById, DEEDS } from "../../src/rules/catalogue/deeds.ts";
import { applyChanges, type Change } from "../../src/rules/changes/changes.ts";
import { settle } from "../../src/rules/changes/settle.ts";
import type { Situation, WorldOptions } from "../../src/rules/deeds/deed.ts";
import { prepare } from "../../src/rules/deeds/prepare.ts";
import type { Roller } from "../../src/rules/dice.ts";
import { formulaText, totalOf } from "../../src/rules/formula.ts";
import type { Clothing, Gear, ItemState, Power, Trait, Weapon } from "../../src/rules/items.ts";
import { Refusal } from "../../src/rules/label.ts";
import { poolMax } from "../../src/rules/scores.ts";
import { type ActorState, draftOf, type Stats } from "../../src/rules/state.ts";
import { activeStatuses } from "../../src/rules/statuses/active.ts";
import type { CauseDetails } from "../../src/rules/statuses/row.ts";
import type { StatusId } from "../../src/rules/statuses/table.ts";
import { elapseStatuses, nextStatusTime } from "../../src/rules/time/statuses.ts";
import {
  type Characteristic,
  CHARACTERISTICS,
  type Pool,
  POOLS,
  recordOf,
  type Skill,
  SKILLS,
  sum,
} from "../../src/rules/vocabulary.ts";

// The pipeline fetches a deed's rules before it prepares one.
await Promise.all(Object.values(DEEDS).map((deed) => deed.ready?.()));

type ActorOverrides = Partial<Omit<ActorState, "stats">> & {
  scores?: Partial<Record<Characteristic, number>>;
  skills?: Partial<Record<Skill, number>>;
  /** Current points. A pool that is left out is full. */
  pools?: Partial<Record<Pool, number>>;
  stats?: Partial<Stats>;
};

/** An average person, apart from the overrides. */
export function actor({ name = "Iria", scores, skills, pools, stats, ...rest }: ActorOverrides = {}): ActorState {
  const state: ActorState = {
    uuid: `Actor.${name}`,
    name,
    type: "character",
    stats: {
      ...blankStats(),
      characteristics: recordOf(CHARACTERISTICS, (id) => ({ value: scores?.[id] ?? 10 })),
      skills: recordOf(SKILLS, (id) => ({ value: skills?.[id] ?? 0 })),
      ...structuredClone(stats),
    },
    shifts: {},
    causes: {},
    items: [],
    modifiers: [],
    ...rest,
  };
  for (const pool of POOLS) {
    const value = pools?.[pool] ?? stats?.[pool]?.value ?? poolMax(state, pool);
    state.stats[pool] = { value, max: poolMax({ ...state, shifts: {} }, pool) };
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
  thrown: 0,
  endless: false,
  results: [],
  runUp: 0,
  againstProne: 0,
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
  packBonus: 0,
  ...overrides,
});

export const gear = (use: Gear["use"], quantity = 2): Gear => ({
  type: "gear",
  aid: { skill: "", bonus: 0 },
  light: 0,
  held: false,
  manyTargets: false,
  results: [],
  id: use,
  name: use,
  img: "",
  quantity,
  use,
});

export const power = (overrides: Partial<Power> = {}): Power => ({
  type: "power",
  id: "power",
  name: "Power",
  img: "",
  cost: 3,
  drain: 0,
  check: { skill: "", characteristic: "", ud: 7 },
  racial: false,
  mindControl: false,
  manyTargets: false,
  results: [],
  ...overrides,
});

/** The faces of a plain 2d6 against UD 7. */
export const [PASS, FAIL, CATASTROPHE] = [
  [5, 6],
  [1, 2],
  [1, 1],
];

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

/** The actor with one more cause of a status. A duration that it calls for rolls 5s. */
export function having(status: StatusId, cause: CauseDetails = {}, state = actor()) {
  const id = `given${state.causes[status]?.length ?? 0}`;
  return changed(
    state,
    [{ kind: "gain", status, cause }],
    occasion(id, () => 5),
  );
}

/** An actor with the statuses that their pools and sleep debt call for. */
export const settled = (overrides: ActorOverrides = {}) => changed(actor(overrides), []);

/** Every active status, included ones too, in alphabetical order. */
export const statuses = (state: ActorState) => [...activeStatuses(state).keys()].sort();

/** The actor once the world clock has reached `now`. */
export function atTime(state: ActorState, now: number) {
  const draft = draftOf(state);
  for (let at = nextStatusTime(draft); at <= now; at = nextStatusTime(draft)) {
    const when = occasion(`time${at}`, undefined, at);
    elapseStatuses(draft, { ...when, log: [] });
    settle(draft, when);
  }
  return draft;
}

interface Scene extends Partial<Omit<Situation, "params" | "options">> {
  /** What is typed in the dialog or passed by a macro. */
  input?: Record<string, unknown>;
  options?: Partial<WorldOptions>;
}

/** The actor is given `item` if they lack it. */
function situationOf({ actor: doer = actor(), input, options, ...rest }: Scene) {
  const lacking: ItemState[] = rest.item && !doer.items.some((own) => own.id === rest.item.id) ? [rest.item] : [];
  return {
    actor: { ...doer, items: [...doer.items, ...lacking] },
    targets: [],
    distances: {},
    now: 0,
    options: { catastrophe: "pair" as const, breakage: true, family: true, ...options },
    ...rest,
  };
}

/** What the dialog would show. */
export function prepareDeed(id: string, scene: Scene = {}) {
  return prepare(deedById(id), situationOf(scene), scene.input ?? {});
}

/**
 * Has a GM do a deed on a headless table, answer it if it is opposed, and apply its card.
 * `faces` are every die in order, the check's first and an opponent's next, and all must be used.
 */
export async function runDeed(
  id: string,
  { faces = [], force = false, ...scene }: Scene & { faces?: number[]; force?: boolean },
) {
  if (scene.distances) throw new Error("runDeed places no tokens: test distances with prepareDeed.");
  // Loaded on demand, since many test files need no table.
  const { perform } = await import("./run-deed.ts");
  return perform(id, { ...situationOf(scene), input: scene.input ?? {}, faces, force });
}

/** The actor after a deed of their own. */
export async function after(id: string, state: ActorState, faces: number[] = [], scene: Scene = {}) {
  return (await runDeed(id, { actor: state, faces, ...scene })).actor;
}

/** The patient after somebody else's deed. */
export async function aided(id: string, patient: ActorState, faces: number[] = [], scene: Scene = {}) {
  return (await runDeed(id, { actor: actor({ name: "Helper" }), targets: [patient], faces, ...scene })).targets[0];
}

/** Why the rules forbid a deed, as the last part of the reason's key. */
export function objectionTo(id: string, state: ActorState, scene: Scene = {}) {
  return prepareDeed(id, { actor: state, ...scene })
    .objection?.key.split(".")
    .at(-1);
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
