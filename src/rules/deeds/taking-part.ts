/** The dead and the helpless do nothing. */
import { label, type Label } from "../label.ts";
import type { ActorState } from "../state.ts";
import { isHelpless, isLifeless } from "../statuses/active.ts";
import type { Deed, Situation, Targeting } from "./deed.ts";

export function objectionOfDeath(deed: Deed, { actor, targets }: Situation): Label | undefined {
  const doers = deed.anonymous || deed.posthumous ? [] : [actor];
  const takers = deed.targets?.friendly || deed.targets?.awake ? targets : [];
  const dead = [...doers, ...takers].find(isLifeless);
  return dead && label("UMBRAL.Refusal.Dead", { name: dead.name });
}

/** Whether a dialog that lists several people ticks this one. */
export function takesPart({ awake }: Targeting, state: ActorState): boolean {
  return awake ? !isHelpless(state) : !isLifeless(state);
}

function isWalkover({ targets: [opponent] }: Situation): boolean {
  return !!opponent && isHelpless(opponent);
}

/** For an opposed deed: a helpless opponent simply loses, so nobody rolls. */
export function contest(deed: Deed): Deed {
  return {
    ...deed,
    check: (situation) => (isWalkover(situation) ? undefined : deed.check?.(situation)),
    resolve: (situation, thrown) =>
      deed.resolve?.(situation, isWalkover(situation) ? { ...thrown, outcome: "success", tie: false } : thrown) ?? {},
  };
}
