/** Who stands in which hazard, right now, on every scene. */
import { isBeing, isElsewhere } from "../../platform/actors.ts";
import { originOf, REGION_HAZARDS, type RegionHazard } from "../../rules/hazards/regions.ts";
import { isOneOf } from "../../rules/vocabulary.ts";

export interface Standing {
  scene: string;
  actor: string;
  origin: string;
  hazard: RegionHazard;
  hidden: boolean;
  /** The token was left here, or is waiting here, while its actor plays on the active scene. */
  elsewhere: boolean;
}

/** Undefined for another type of behaviour, and for one that is switched off or not yet filled in. */
function hazardIn(behavior: RegionBehavior.Implementation): RegionHazard | undefined {
  if (String(behavior.type) !== "hazard" || behavior.disabled) return undefined;
  const { hazard, size = "bonfire", meters = 0 } = behavior.system as Partial<RegionHazard>;
  return isOneOf(REGION_HAZARDS, hazard) ? { hazard, size, meters } : undefined;
}

function standingIn(scene: Scene.Implementation, region: RegionDocument.Implementation): Standing[] {
  return region.behaviors.contents.flatMap((behavior) => {
    const hazard = hazardIn(behavior);
    if (!hazard) return [];
    const origin = originOf(behavior.uuid, hazard);
    return scene.tokens.contents.flatMap((token) => {
      const actor = token.regions?.has(region) && token.actor;
      if (!isBeing(actor)) return [];
      const { hidden } = token;
      return [{ scene: scene.id ?? "", actor: actor.uuid, origin, hazard, hidden, elsewhere: isElsewhere(token) }];
    });
  });
}

export function whoStandsWhere(): Standing[] {
  return game.scenes.contents.flatMap((scene) => scene.regions.contents.flatMap((region) => standingIn(scene, region)));
}
