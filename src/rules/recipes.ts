/** The things that can be made. All of it is house ruling. */
import type { Change } from "./changes/changes.ts";
import type { CheckSpec } from "./checks/check.ts";
import type { Recipe } from "./items.ts";
import { type Material, MATERIALS } from "./vocabulary.ts";

/** An item of the world or of a compendium, which the things that are made are copies of. */
export interface Pattern {
  /** The slug of one of the system's own, which is the same in every language, or else a UUID. */
  id: string;
  name: string;
  type: string;
  /** With no days, it has no recipe. */
  recipe: Recipe;
  /** How many are made at once. */
  count: number;
  /** Its data as JSON, in each language that it comes in. This reader's is first. */
  editions: [string, ...string[]];
  /** No player can see the item. */
  gmOnly: boolean;
}

/** Compendiums are slow to read, so `platform/patterns.ts` fills this before any rule that needs it. */
export const PATTERNS = new Map<string, Pattern>();

export function recipeAt(id: string): Pattern | undefined {
  const pattern = PATTERNS.get(id);
  return pattern?.recipe.days ? pattern : undefined;
}

export function patternWith(source: string): Pattern | undefined {
  return [...PATTERNS.values()].find(({ editions }) => editions.includes(source));
}

export function recipesFor(isGm: boolean): Pattern[] {
  return [...PATTERNS.values()].filter(({ recipe, gmOnly }) => recipe.days && (isGm || !gmOnly));
}

export function craftCheck({ ud }: Recipe): CheckSpec {
  return { skill: "crafting", ud, tags: ["activity.make"] };
}

type Draw = Extract<Change, { kind: "draw" }>;

/** What a recipe needs beyond these stores. With none, that is its whole cost. */
export function lackingFor(recipe: Recipe, stores?: Partial<Record<Material, number>>): Draw[] {
  return MATERIALS.map((store): Draw => ({
    kind: "draw",
    store,
    amount: recipe[store] - (stores?.[store] ?? 0),
  })).filter(({ amount }) => amount > 0);
}
