/** A character's prestige and practice, as their sheet shows them. */
import { honourSchema } from "../data/changes.ts";
import { parseJson } from "../data/parse.ts";
import { translate, t } from "../platform/i18n.ts";
import { label, signed } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { type OfferView, offerViews } from "../views/offers.ts";

export interface AdvancementView {
  prestige: number;
  honours: { amount: string; reason: string }[];
  /** The button for the practice that is waiting. */
  practice: OfferView[];
}

export function advancementView(state: ActorState): AdvancementView | undefined {
  const { uuid, type, stats } = state;
  if (type !== "character") return undefined;
  const count = isLifeless(state) ? 0 : stats.tallies.practices;
  const text = label(count > 1 ? "UMBRAL.Practice.Waiting" : "UMBRAL.Deed.practise", { count });
  return {
    prestige: stats.prestige,
    honours: stats.honours
      .flatMap((json) => parseJson(honourSchema, json) ?? [])
      .reverse()
      .map(({ amount, reason }) => ({
        amount: signed(amount),
        reason: translate(reason) || t("UMBRAL.Prestige.NoReason"),
      })),
    practice: offerViews(count > 0 ? [{ deed: "practise", actor: uuid, label: text }] : []),
  };
}
