/**
 * A scene remembers who has walked into its hazards, until they walk out. So each visit gets one card, whoever is the
 * writer by then, and neither an Undo nor a way out is overruled while the token stays where it is.
 */
import { SYSTEM_ID } from "../../platform/system.ts";
import { isSame } from "../../rules/changes/patch.ts";
import type { Standing } from "./standing.ts";

export interface Visit {
  actor: string;
  origin: string;
  /** The id of its card, chosen before the card is posted, so that it cannot be posted twice. */
  card: string;
  dealt: boolean;
}

type Stay = Pick<Visit, "actor" | "origin">;

export function isSameStay(a: Stay, b: Stay): boolean {
  return a.actor === b.actor && a.origin === b.origin;
}

export function visitsOn(scene: Scene.Implementation): Visit[] {
  return scene.flags[SYSTEM_ID]?.visits ?? [];
}

async function store(scene: Scene.Implementation, visits: Visit[]): Promise<void> {
  if (isSame(visits, visitsOn(scene))) return;
  try {
    await scene.update({ flags: { [SYSTEM_ID]: { visits } } });
  } catch (error) {
    // The scene may have been deleted while this was on its way.
    if (game.scenes.has(scene.id ?? "")) throw error;
  }
}

/** Back from another scene, someone who was left in the river drowns again, but nobody falls into one pit twice. */
function goesOn({ elsewhere, hazard }: Standing): boolean {
  return !elsewhere || hazard.hazard === "drop";
}

/** Forgets those who have left, and notes those who have come. */
export async function noteVisits(standing: readonly Standing[]): Promise<void> {
  for (const scene of game.scenes) {
    const here = standing.filter((one) => one.scene === scene.id);
    const visits = visitsOn(scene).filter((visit) => here.some((one) => isSameStay(one, visit) && goesOn(one)));
    for (const { actor, origin, elsewhere } of here) {
      if (!elsewhere && !visits.some((visit) => isSameStay(visit, { actor, origin })))
        visits.push({ actor, origin, card: foundry.utils.randomID(), dealt: false });
    }
    await store(scene, visits);
  }
}

/** The id of the card that this stay has yet to be dealt. */
export function cardOwed(stay: Standing): string | undefined {
  const scene = game.scenes.get(stay.scene);
  return scene && visitsOn(scene).find((visit) => isSameStay(visit, stay) && !visit.dealt)?.card;
}

export async function noteDealt(stay: Standing): Promise<void> {
  const scene = game.scenes.get(stay.scene);
  if (!scene) return;
  await store(
    scene,
    visitsOn(scene).map((visit) => (isSameStay(visit, stay) ? { ...visit, dealt: true } : visit)),
  );
}
