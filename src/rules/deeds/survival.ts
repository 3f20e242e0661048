/** The ways out of hazards, hunger and thirst. */
import type { Change } from "../changes/changes.ts";
import { causesOf } from "../statuses/active.ts";
import { waysOut } from "./ways.ts";

const EAT = (): Change[] => [{ kind: "nourish", need: "food" }];
const DRINK = (): Change[] => [{ kind: "nourish", need: "water" }];

export const SURVIVAL_DEEDS = waysOut({
  getClear: { from: ["exposed"], needs: [], followsUp: true },
  surface: { from: ["suffocating"], needs: [], followsUp: true },
  rescue: { from: ["exposed", "suffocating"], aid: true },
  gulp: {
    followsUp: true,
    from: ["suffocating"],
    needs: [],
    result: ({ actor }) =>
      causesOf(actor, "suffocating").map(({ id }) => ({
        kind: "amend",
        status: "suffocating",
        causeId: id,
        cause: { count: 0 },
      })),
  },
  eat: { from: ["hungry"], result: EAT },
  feed: { from: ["hungry"], aid: true, result: EAT },
  quench: { from: ["thirsty"], result: DRINK },
  giveWater: { from: ["thirsty"], aid: true, result: DRINK },
  passAway: {
    from: ["dying"],
    needs: [],
    gmOnly: true,
    result: () => [{ kind: "gain", status: "dead", cause: { source: "age" }, instead: "dying" }],
  },
});
