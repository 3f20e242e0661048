import type { ActorState } from "../state.ts";
import { endCauses } from "../statuses/causes.ts";
import { NOURISHMENT } from "../statuses/states.ts";

export function nourish(draft: ActorState, need: keyof typeof NOURISHMENT): void {
  const { status, lacking, meal } = NOURISHMENT[need];
  draft.stats.timers[lacking] = draft.stats.timers[meal] = 0;
  endCauses(draft, status);
}
