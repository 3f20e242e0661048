/** A power that frightens. Its card asks each target for Courage, and whoever fails is terrified. */
import type { Power } from "../items.ts";
import { label, refuse } from "../label.ts";
import type { Deed, Note, Situation } from "./deed.ts";
import { magicCost, power } from "./power.ts";

function roarOf({ item }: Situation): Power {
  return item?.type === "power" && item.frightens
    ? item
    : refuse("UMBRAL.Refusal.NotUsable", { name: item?.name ?? "" });
}

function demand({ item }: Situation): Note {
  return { text: label("UMBRAL.Power.Frightens", { ud: item?.type === "power" ? item.frightens : 0 }) };
}

export const roar: Deed = {
  icon: "shouting",
  title: (situation) => roarOf(situation).name,
  targets: { many: true, awake: true, hostile: true },
  problem: ({ dialog, targets }) => (dialog && !targets.length ? label("UMBRAL.Refusal.NoTarget") : undefined),
  needs: () => ["power"],
  preview: (situation) => [demand(situation), ...(roarOf(situation).cost ? (power.preview?.(situation) ?? []) : [])],
  asks: (situation) => ({ skill: "courage", ud: roarOf(situation).frightens, fixed: true }),
  // Only a GM may apply the terror, and the cost does not wait for that.
  spends: (situation) => magicCost(roarOf(situation).cost),
  resolve: (situation) => ({ notes: [demand(situation)] }),
  applies: "click",
};
