/** The rows of buttons on a sheet that begin deeds. */
import { hasTicks } from "../rules/combat/turns.ts";
import type { ActorState } from "../rules/state.ts";
import { STATUSES } from "../rules/statuses/table.ts";
import { offerViews } from "../views/offers.ts";

const TRIALS = ["fear", "stress", "drink", "drug", "fit", "knockout", "concentrate"];
const AIDS = [...new Set(Object.values(STATUSES).flatMap(({ aids = [] }) => aids))];

export function deedMenus(state: ActorState): object {
  const buttons = (deeds: readonly string[]): object[] =>
    offerViews(deeds.map((deed) => ({ deed, actor: state.uuid })));
  // In a combat the tracker steps the turns.
  const stepping = hasTicks(state) && !state.fighting ? ["endTurn"] : [];
  return {
    contests: buttons(["opposed"]),
    perils: buttons(["hazard"]),
    upkeep: buttons([...stepping, "afflict", "recover"]),
    menus: [
      { id: "trials", offers: buttons(TRIALS) },
      { id: "aids", offers: buttons(AIDS) },
    ],
  };
}
