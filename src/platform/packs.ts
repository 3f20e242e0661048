import { SYSTEM_ID } from "./system.ts";

/** One of the system's packs, in this user's language. */
export function packNamed(name: string): foundry.documents.collections.CompendiumCollection.Any | undefined {
  return game.packs.get(`${SYSTEM_ID}.${name}-${game.i18n.lang.startsWith("es") ? "es" : "en"}`);
}

export async function packDocuments<T>(name: string): Promise<T[]> {
  return ((await packNamed(name)?.getDocuments()) ?? []) as T[];
}
