/** What follows by itself after anything changes. */
import { healLocations } from "../body.ts";
import { grow } from "../growth.ts";
import { capPools } from "../pool-caps.ts";
import { poolMax } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { causesOf, forbiddenBy, isLifeless, statusesWith } from "../statuses/active.ts";
import { addCause, type Occasion, runOut, setCauses } from "../statuses/causes.ts";
import { letGo } from "../statuses/partners.ts";
import { isStatus, STATUS_IDS, STATUSES } from "../statuses/table.ts";

/** The pools whose movement, and not only whose level, has consequences. */
export interface PoolsBefore {
  stamina: number;
  stun: number;
}

export function poolsBefore({ stats }: Pick<ActorState, "stats">): PoolsBefore {
  return { stamina: stats.stamina.value, stun: stats.stun.value };
}

/** The consequences of pools having moved, whichever way they were changed. */
export function react(draft: ActorState, before: PoolsBefore, occasion: Occasion): void {
  if (draft.stats.stamina.value < before.stamina) {
    // Harm outside combat allows a new treatment. In one, that waits for its end.
    if (!draft.fighting) draft.stats.tallies.treated = 0;
    for (const status of statusesWith(draft, "endsOnDamage")) runOut(draft, status, () => true, occasion, true);
  }
  if (draft.stats.stamina.value > before.stamina) healLocations(draft, draft.stats.stamina.value - before.stamina);
  const stun = draft.stats.stun.value;
  const knockedOutAt = -poolMax(draft, "stun");
  if (stun <= 0 && before.stun > 0) addCause(draft, "stunned", { source: "stun" }, occasion);
  if (stun <= knockedOutAt && before.stun > knockedOutAt) addCause(draft, "unconscious", { source: "stun" }, occasion);
}

/** Caps the pools and makes the statuses that follow them true again. */
export function settle(draft: ActorState, occasion: Occasion): void {
  const lifeless = isLifeless(draft);
  grow(draft, lifeless);
  capPools(draft, lifeless);

  for (const status of STATUS_IDS) {
    const { follows } = STATUSES[status];
    for (const source in follows) {
      const causes = causesOf(draft, status);
      const present = causes.some((cause) => cause.source === source);
      if (present === follows[source]?.(draft)) continue;
      const followed = { id: source, source, since: occasion.now };
      setCauses(draft, status, present ? causes.filter((cause) => cause.source !== source) : [...causes, followed]);
    }
  }

  const { privation, effort, timers } = draft.stats;
  const deprived = statusesWith(draft, "deprives").length > 0;
  privation.starved = deprived || (privation.starved && effort.value < poolMax(draft, "effort"));
  privation.wasting &&= deprived || timers.unfed > 0 || timers.dry > 0;

  for (const status of statusesWith(draft, "requires")) {
    const { requires } = STATUSES[status];
    if (requires && forbiddenBy(draft, requires)) runOut(draft, status, () => true, occasion, true);
  }

  if (isLifeless(draft)) letGo(draft);

  for (const status of statusesWith(draft, "brings")) {
    const { brings } = STATUSES[status];
    if (isStatus(brings) && !causesOf(draft, brings).length) addCause(draft, brings, { source: "collapse" }, occasion);
  }
}
