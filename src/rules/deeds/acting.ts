/** What the deeds of weapons, powers and gear share: their item's results, and whom those are for. */
import type { ItemState } from "../items.ts";
import type { Result } from "../results/result.ts";
import type { ActorState } from "../state.ts";
import { isHarmful, isStatus, STATUSES } from "../statuses/table.ts";
import type { Consequences, Deed, Situation, Targeting, Throw } from "./deed.ts";

export function resultsOf(item: ItemState | undefined): Result[] {
  return (item && "results" in item && item.results) || [];
}

export function onTargets(item: ItemState | undefined): Result[] {
  return resultsOf(item).filter(({ on, what }) => on === "target" && what !== "tell");
}

function helps({ what, status }: Result): boolean {
  if (what === "gain") return isStatus(status) && !!STATUSES[status].boon;
  return what === "end" ? isStatus(status) && isHarmful(status) : what === "heal" || what === "restore";
}

/** A cure is still a cure if it can go wrong. */
export function isKindly(item: ItemState | undefined): boolean {
  const meant = onTargets(item).filter(({ when }) => when !== "failure" && when !== "catastrophe");
  return meant.length > 0 && meant.every(helps);
}

export interface Reach {
  /** Whom the results on a target fall on. */
  targets: readonly ActorState[];
  /** Keeps a result from one of them. */
  spares?: (result: Result) => boolean;
}

/** A deed's own consequences, with those of its item's results. */
export async function withResults(
  own: Consequences,
  situation: Situation,
  thrown: Throw,
  reach: Reach,
): Promise<Consequences> {
  if (!resultsOf(situation.item).length) return own;
  const { resolveResults } = await import("./resolve-results.ts");
  const { impacts, notes, resistible } = await resolveResults(situation, thrown, reach);
  return { ...own, impacts: [...(own.impacts ?? []), ...impacts], notes: [...(own.notes ?? []), ...notes], resistible };
}

export function targetsOrSelf({ actor, targets }: Situation): ActorState[] {
  return targets.length ? targets : [actor];
}

/** An item whose results are all its user's own has nobody to be aimed at. */
export function aimOf(item: ItemState | undefined, usual: Targeting): Targeting | undefined {
  if (!onTargets(item).length) return undefined;
  if (isKindly(item)) return { ...usual, friendly: true };
  return usual.many ? { many: true, hostile: true } : usual;
}

/** The same deed, for an item that reaches several people at once. */
export function onMany(deed: Deed): Deed {
  return { ...deed, targets: { many: true, self: true } };
}
