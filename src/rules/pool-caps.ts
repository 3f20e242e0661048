/** A maximum that is lowered for a while takes nothing for good, and lifting it heals nothing. A house ruling. */
import { poolMax } from "./scores.ts";
import type { ActorState } from "./state.ts";
import { POOLS } from "./vocabulary.ts";

/** Points that an effect's lower maximum cuts off are withheld until it rises again. The dead get none back. */
export function capPools(draft: ActorState, lifeless: boolean): void {
  const { tallies } = draft.stats;
  for (const pool of POOLS) {
    const [points, tally] = [draft.stats[pool], `${pool}Withheld`] as const;
    const [max, lowered] = [poolMax(draft, pool), Math.max(0, -(draft.shifts[pool] ?? 0))];
    const stillWithheld = Math.min(tallies[tally], lowered);
    const value = points.value + (lifeless ? 0 : tallies[tally] - stillWithheld);
    points.value = Math.min(value, max);
    tallies[tally] = Math.min(lowered, stillWithheld + value - points.value);
  }
}
