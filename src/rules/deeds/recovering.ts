/** Statuses that end when their bearer passes a check, whichever deed it was rolled for. */
import type { Change } from "../changes/changes.ts";
import { succeeded } from "../outcome.ts";
import { causesOf, statusesWith } from "../statuses/active.ts";
import { isByRules } from "../statuses/causes.ts";
import { STATUSES } from "../statuses/table.ts";
import { type Deed, impact, type Situation } from "./deed.ts";

function endedBy(deed: Deed, situation: Situation): Change[] {
  const { actor } = situation;
  return statusesWith(actor, "endsOnSuccess")
    .filter((status) => STATUSES[status].endsOnSuccess === deed.check?.(situation)?.skill)
    .flatMap((status) =>
      causesOf(actor, status)
        .filter(isByRules)
        .map(({ id }): Change => ({ kind: "end", status, causeId: id })),
    );
}

/** The same deed, in which a success also ends those statuses. The catalogue passes every deed through here. */
export function recovering(deed: Deed): Deed {
  if (!deed.check) return deed;
  return {
    ...deed,
    async resolve(situation, thrown) {
      const own = (await deed.resolve?.(situation, thrown)) ?? {};
      const ended = succeeded(thrown.outcome) ? endedBy(deed, situation) : [];
      return ended.length ? { ...own, impacts: [...(own.impacts ?? []), impact(situation.actor, ...ended)] } : own;
    },
  };
}
