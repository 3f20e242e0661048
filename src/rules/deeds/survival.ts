/** The ways out of hazards, hunger and thirst. */
import { term } from "../label.ts";
import { causesOf } from "../statuses/active.ts";
import { NOURISHMENT } from "../statuses/states.ts";
import type { Store } from "../vocabulary.ts";
import type { Deed, Provisions, Situation } from "./deed.ts";
import { patientOf, type Way, wayOut, waysOut } from "./ways.ts";

/** A meal takes a ration from the eater's tribe, if its stores are counted. */
function meal(id: string, need: Store, way: Pick<Way, "aid"> = {}): Deed {
  const eating = wayOut(id, { ...way, from: [NOURISHMENT[need].status], result: () => [{ kind: "nourish", need }] });
  const storesIn = (situation: Situation): Provisions | undefined => situation.provisions?.[patientOf(situation).uuid];
  const hasRunOut = (situation: Situation): boolean => (storesIn(situation)?.[need] ?? Infinity) < 1;
  return {
    ...eating,
    objection: (situation) =>
      eating.objection?.(situation) ?? (hasRunOut(situation) ? term("RunOut", need) : undefined),
    async resolve(situation, thrown) {
      const { impacts = [] } = (await eating.resolve?.(situation, thrown)) ?? {};
      const stores = storesIn(situation);
      if (!stores || stores[need] === null || hasRunOut(situation)) return { impacts };
      return { impacts: [...impacts, { actor: stores.tribe, changes: [{ kind: "draw", store: need, amount: 1 }] }] };
    },
  };
}

const MEALS = {
  eat: meal("eat", "food"),
  feed: meal("feed", "food", { aid: true }),
  quench: meal("quench", "water"),
  giveWater: meal("giveWater", "water", { aid: true }),
};

const ESCAPES = waysOut({
  getClear: { from: ["exposed"], needs: ["react"], followsUp: true },
  surface: { from: ["suffocating"], needs: ["react"], followsUp: true },
  rescue: { from: ["exposed", "suffocating"], aid: true },
  gulp: {
    followsUp: true,
    from: ["suffocating"],
    needs: ["react"],
    result: ({ actor }) =>
      causesOf(actor, "suffocating").map(({ id }) => ({
        kind: "amend",
        status: "suffocating",
        causeId: id,
        cause: { count: 0 },
      })),
  },

  passAway: {
    from: ["dying"],
    needs: [],
    gmOnly: true,
    posthumous: true,
    result: () => [{ kind: "gain", status: "dead", cause: { source: "age" }, instead: "dying" }],
  },
});

export const SURVIVAL_DEEDS = { ...ESCAPES, ...MEALS };
