/** Reads the world's items and the compendiums' into the rules' table of things that can be made. */
import { THING_TYPES } from "../rules/changes/belongings.ts";
import { itemStateOf } from "./gather.ts";
import { type Pattern, PATTERNS, recipesFor } from "../rules/recipes.ts";
import { SYSTEM_ID } from "./system.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

const fetched = new Map<string, Promise<Item.Implementation[]>>();

Hooks.on("updateCompendium", (pack) => void fetched.delete(pack.collection));

/** A pack that cannot be read must not keep the others from being used, and is tried again next time. */
function itemsIn(pack: Pack): Promise<Item.Implementation[]> {
  const failed = (error: unknown): [] => {
    console.error(error);
    fetched.delete(pack.collection);
    return [];
  };
  const items = fetched.get(pack.collection) ?? (pack.getDocuments() as Promise<Item.Implementation[]>).catch(failed);
  fetched.set(pack.collection, items);
  return items;
}

/** A new thing is whole and packed away, and keeps nothing of where its pattern is filed. */
function sourceOf(item: Item.Implementation): string {
  const { name, type, img, system, effects, flags } = item.toObject();
  const fresh = { weapon: { broken: false, thrown: 0 }, clothing: { equipped: false }, gear: { held: false } };
  const state = Object.entries(fresh).find(([kind]) => kind === type)?.[1];
  return JSON.stringify({ name, type, img, system: { ...system, ...state }, effects, flags });
}

function add(item: Item.Implementation, pack?: Pack): void {
  const state = itemStateOf(item);
  if (!THING_TYPES.includes(state.type) || !("recipe" in state) || !state.recipe) return;
  const slug = pack?.metadata.packageName === SYSTEM_ID && "slug" in item.system ? item.system.slug : "";
  const { name, type, recipe, quantity } = state;
  if (!slug && !recipe.days) return;
  const id = slug || item.uuid;
  const known = PATTERNS.get(id);
  if (known) return void known.editions.push(sourceOf(item));
  const { LIMITED, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const sees = (user: User.Implementation): boolean =>
    pack ? pack.getUserLevel(user) >= OBSERVER : item.testUserPermission(user, LIMITED);
  const gmOnly = !game.users.some((user) => !user.isGM && sees(user));
  PATTERNS.set(id, { id, name, type, recipe, count: Math.max(1, quantity), editions: [sourceOf(item)], gmOnly });
}

export async function loadPatterns(): Promise<void> {
  const suffix = game.i18n.lang.startsWith("es") ? "-es" : "-en";
  const packs = game.packs
    .filter(({ documentName, visible }) => documentName === "Item" && visible)
    .filter(({ index }) => index.some((entry) => "type" in entry && THING_TYPES.includes(entry.type)))
    .sort((a, b) => Number(b.collection.endsWith(suffix)) - Number(a.collection.endsWith(suffix)));
  const contents = await Promise.all(packs.map(itemsIn));
  PATTERNS.clear();
  for (const item of game.items) add(item);
  for (const [index, items] of contents.entries()) for (const item of items) add(item, packs[index]);
}

/** What this user can choose to make, by name. A pattern's `id` is what goes in `system.making.item`. */
export async function loadRecipes(): Promise<Pattern[]> {
  await loadPatterns();
  return recipesFor(game.user.isGM).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}
