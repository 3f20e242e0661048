/** What a birth makes: a child, with scores drawn from its parents'. A house ruling. */
import { blankStats, fillPools } from "../blank.ts";
import { receive } from "../changes/belongings.ts";
import type { Die } from "../dice.ts";
import { idFrom } from "../fingerprint.ts";
import { grownTo } from "../growth.ts";
import { PATTERNS } from "../recipes.ts";
import { SCORE } from "../scores.ts";
import { type ActorState, type Stats, GROWING } from "../state.ts";
import { type Characteristic, sum, recordOf, CHARACTERISTICS, SEXES, isOneOf } from "../vocabulary.ts";

export interface Child {
  uuid: string;
  name: string;
  sex: string;
  people: string;
  mother: { uuid: string; name: string };
  father: string | null;
  /** As an adult. */
  scores: Record<Characteristic | "stamina", number>;
}

const SYLLABLES = [
  ["A", "Bru", "Da", "E", "Gor", "I", "Ka", "Mu", "Na", "O", "Ru", "Ta", "U", "Ya", "Zo"],
  ["dun", "ka", "lo", "ma", "nak", "ra", "rok", "sha", "tu", "wen", "ya", "zu"],
];
const NAME_TRIES = 20;

function oneFrom<T>(list: readonly T[], die: Die): T | undefined {
  return list[die(list.length) - 1];
}

function soundsLike(name: string, other: string): boolean {
  return name.length === other.length && [...name].filter((letter, at) => letter !== other[at]).length < 2;
}

/** One that is unlike those `taken`, unless the dice insist. */
export function suggestName(die: Die, taken: readonly string[] = [], tries = NAME_TRIES): string {
  const name = SYLLABLES.map((syllables) => oneFrom(syllables, die)).join("");
  return tries > 1 && taken.some((other) => soundsLike(name, other)) ? suggestName(die, taken, tries - 1) : name;
}

interface Birth {
  mother: ActorState;
  /** Without him, the child takes after its mother alone. */
  father: ActorState | undefined;
  name: string;
  /** Tells this birth from any other of hers. */
  occasion: string;
}

export function childOf({ mother, father, name, occasion }: Birth, die: Die): Child {
  const parents = [mother, ...(father ? [father] : [])].map(({ stats }) => stats);
  const average = (of: (stats: Stats) => number): number => Math.round(sum(parents.map(of)) / parents.length);
  const inherited = (id: Characteristic): number => {
    const score = average(({ characteristics }) => characteristics[id].value) + die(6) - die(6);
    return Math.max(SCORE.peopleMin, Math.min(SCORE.peopleMax, score));
  };
  return {
    uuid: `Actor.${idFrom(`${mother.uuid} ${occasion}`)}`,
    name,
    scores: {
      ...recordOf(CHARACTERISTICS, inherited),
      stamina: Math.max(
        1,
        average(({ stamina }) => stamina.max),
      ),
    },
    sex: oneFrom(SEXES, die) ?? "",
    people: (oneFrom(parents, die) ?? mother.stats).people,
    mother: { uuid: mother.uuid, name: mother.name },
    father: father?.uuid ?? null,
  };
}

/** What a child is wrapped in, by slug. It faces the cold alone at 6, and clothes have no size. */
export const SWADDLING = ["bearskin-cloak", "fur-leggings"];

function swaddle(draft: ActorState): ActorState {
  for (const { editions } of SWADDLING.flatMap((slug) => PATTERNS.get(slug) ?? [])) {
    const data = JSON.parse(editions[0]) as { system: object };
    receive(draft, JSON.stringify({ ...data, system: { ...data.system, equipped: true } }), 1, draft.uuid);
  }
  return draft;
}

export function newborn(child: Child, { now, birthday }: { now: number; birthday: number }): ActorState {
  const { uuid, name, sex, people, mother, father, scores } = child;
  const stats = { ...blankStats(), sex, people, age: 0, birthday, livedUntil: now };
  Object.assign(stats.family, { mother: mother.uuid, father });
  // It takes up the task by itself once it is old enough to work.
  stats.task = "gather";
  stats.growth = { ...recordOf([...GROWING, "stamina"] as const, (id) => scores[id]), age: 0 };
  for (const id of CHARACTERISTICS)
    stats.characteristics[id].value = isOneOf(GROWING, id) ? grownTo(scores[id], 0) : scores[id];
  stats.stamina.max = grownTo(scores.stamina, 0);
  fillPools(stats);
  return swaddle({
    uuid,
    name,
    type: "character",
    stats,
    shifts: {},
    causes: {},
    items: [],
    modifiers: [],
    driven: true,
  });
}
