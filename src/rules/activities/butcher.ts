/** Turning a kill into food, hides and bone. A house ruling. */
import type { Change } from "../changes/changes.ts";
import { GREAT_KILL } from "../chronicle.ts";
import { whyNoCarcass } from "../deeds/carcass.ts";
import { impact, type Note, type Situation } from "../deeds/deed.ts";
import type { Particulars } from "../deeds/deferred.ts";
import { offersForKill } from "../deeds/prestige.ts";
import { goodsList } from "../goods.ts";
import { label } from "../label.ts";
import type { Outcome } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { spanOf } from "../time/span.ts";
import { HOUR, keysOf } from "../vocabulary.ts";

export const BUTCHERING = { ud: 7, foodAnHour: 50 } as const;
export const SHARE: Record<Outcome, number> = {
  catastrophe: 0.5,
  failure: 0.5,
  success: 1,
  brilliant: 1.25,
  critical: 1.25,
};

function cutsOf({ name, stats }: ActorState, outcome: Outcome): Extract<Change, { kind: "store" }>[] {
  return keysOf(stats.yield)
    .map((store) => {
      const amount = Math.round(stats.yield[store] * SHARE[outcome]);
      return { kind: "store", store, amount, ...(store === "food" && amount >= GREAT_KILL && { kill: name }) } as const;
    })
    .filter(({ amount }) => amount > 0);
}

/** Says so when some of it has nowhere to be counted. */
function uncounted({ actor, provisions }: Situation): Note[] {
  const stores = provisions?.[actor.uuid];
  if (stores && stores.food !== null) return [];
  return [{ text: label(stores ? "UMBRAL.Butcher.Uncounted" : "UMBRAL.Butcher.NoTribe", { name: actor.name }) }];
}

export const butchering: Particulars = {
  problem: ({ targets: [kill] }) => (kill ? whyNoCarcass(kill) : label("UMBRAL.Butcher.Choose")),
  check: () => ({ skill: "crafting", ud: BUTCHERING.ud }),
  span: ({ targets: [kill] }) =>
    spanOf(HOUR * Math.max(1, Math.ceil((kill?.stats.yield.food ?? 0) / BUTCHERING.foodAnHour))),
  preview: (situation) => [
    ...situation.targets.map((kill) => ({
      text: label("UMBRAL.Butcher.Preview", { goods: goodsList(cutsOf(kill, "success")) }),
    })),
    ...uncounted(situation),
  ],
  resolve(situation, { outcome = "success" }) {
    const { actor, targets, provisions } = situation;
    const [kill] = targets;
    if (!kill) return {};
    const [cuts, tribe, notes] = [cutsOf(kill, outcome), provisions?.[actor.uuid]?.tribe, uncounted(situation)];
    return {
      impacts: [impact(kill, { kind: "butcher" }), ...(tribe ? [{ actor: tribe, changes: cuts }] : [])],
      notes: notes.length ? [{ text: label("UMBRAL.Butcher.Gives", { goods: goodsList(cuts) }) }, ...notes] : [],
      offers: offersForKill(actor, kill, cuts.find(({ store }) => store === "food")?.amount ?? 0),
    };
  },
};
