import { stunFrom } from "../deeds/stun.ts";
import { gain } from "../deeds/ways.ts";
import { numberParam } from "../fields.ts";
import { MAX_DICE, readFormula } from "../formula.ts";
import { label } from "../label.ts";
import { hasStatus } from "../statuses/active.ts";
import type { Hazard } from "./hazard.ts";

export const METRES_PER_DIE = 3;
/** Every die is of the last band that the height reaches. */
export const FALL_BANDS = [
  { from: 0, faces: 4 },
  { from: 18, faces: 6 },
  { from: 36, faces: 8 },
] as const;

export function fallDice(meters: number): string {
  const count = Math.ceil(meters / METRES_PER_DIE);
  return count ? `${count}d${FALL_BANDS.findLast(({ from }) => meters >= from)?.faces}` : "0";
}

export const fall: Hazard = {
  icon: "falling-rocks",
  fields: ([first]) => [
    {
      name: "meters",
      type: "number",
      min: 0,
      max: MAX_DICE * METRES_PER_DIE,
      decimals: true,
      unit: "m",
      initial: first?.elevation || undefined,
    },
  ],
  preview: (_victim, params) => {
    const meters = numberParam(params, "meters") ?? 0;
    return label("UMBRAL.Format.Pair", {
      name: label("UMBRAL.Format.Metres", { metres: meters }),
      details: fallDice(meters),
    });
  },
  async strike(victim, params, roll) {
    const meters = numberParam(params, "meters") ?? 0;
    const { total } = await roll({
      kind: "hazard",
      formula: readFormula(fallDice(meters)),
      purpose: label("UMBRAL.Format.Metres", { metres: meters }),
    });
    if (!meters) return { changes: [] };
    return {
      changes: [stunFrom(total), ...(hasStatus(victim, "prone") ? [] : [gain("prone", "fall")])],
    };
  },
};
