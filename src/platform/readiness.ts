import { deedById } from "../rules/catalogue/deeds.ts";

/** Fetches whatever a deed's rules read that is not at hand. */
export async function readyFor(deed: string): Promise<void> {
  const { ready, usesRecipes } = deedById(deed) ?? {};
  await ready?.();
  if (usesRecipes) await (await import("./patterns.ts")).loadPatterns();
}
