/** The rows of buttons on a sheet that begin deeds. */
import { TRIALS } from "../rules/catalogue/deeds.ts";
import { hasTicks } from "../rules/combat/turns.ts";
import { hasThrown } from "../rules/deeds/thrown.ts";
import type { ActorState } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { STATUSES } from "../rules/statuses/table.ts";
import { type OfferView, offerViews } from "../views/offers.ts";

export interface DeedMenus {
  arming: OfferView[];
  contests: OfferView[];
  perils: OfferView[];
  upkeep: OfferView[];
  menus: { id: string; offers: OfferView[] }[];
}

export function deedMenus(state: ActorState): DeedMenus {
  const aids = [...new Set(Object.values(STATUSES).flatMap((status) => status.aids ?? []))];
  const buttons = (deeds: readonly string[]): OfferView[] =>
    offerViews(deeds.map((deed) => ({ deed, actor: state.uuid })));
  // Bleeding and the like act once a turn. Outside a combat no tracker ends turns, so the sheet has a button for it.
  const stepping = hasTicks(state) && !state.fighting ? ["endTurn"] : [];
  if (isLifeless(state))
    return { arming: [], contests: [], perils: [], upkeep: buttons(["afflict", "recover"]), menus: [] };
  return {
    arming: buttons(hasThrown(state) ? ["gather"] : []),
    contests: buttons(["opposed"]),
    perils: buttons(["hazard"]),
    upkeep: buttons([...stepping, "afflict", "recover"]),
    menus: [
      { id: "trials", offers: buttons(TRIALS) },
      { id: "aids", offers: buttons([...aids, "repairFor"]) },
    ],
  };
}
