import { SYSTEM_ID } from "./system.ts";

/** One of the system's packs, in this user's language. */
export function packNamed(name: string): foundry.documents.collections.CompendiumCollection.Any | undefined {
  return game.packs.get(`${SYSTEM_ID}.${name}-${game.i18n.lang.startsWith("es") ? "es" : "en"}`);
}

export async function packDocuments<T>(name: string): Promise<T[]> {
  return ((await packNamed(name)?.getDocuments()) ?? []) as T[];
}

/** The world's copies of the actor that has this id in a pack, in any language, whether or not they kept the id. */
export function importsOf(id: string | null): Actor.Implementation[] {
  return game.actors.filter((actor) => actor.id === id || !!actor._stats.compendiumSource?.endsWith(`.${id}`));
}
