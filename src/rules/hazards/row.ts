/** Most hazards ask one thing and roll some dice. This is the short way to write those. */
import { gain } from "../deeds/ways.ts";
import type { Field, Params } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { term } from "../label.ts";
import { causesOf } from "../statuses/active.ts";
import type { StatusId } from "../statuses/table.ts";
import type { Hazard } from "./hazard.ts";

export interface DiceHazard {
  icon: string;
  /** What the dialog asks, and what the word in a link means. */
  field?: Field;
  /** The damage, which Protection does not stop. */
  dice: string | ((params: Params) => string);
  /** A status that its victims are left with. */
  inflicts?: StatusId;
}

export function hazardOf(id: string, row: Hazard | DiceHazard): Hazard {
  if (!("dice" in row)) return row;
  const { icon, field, dice, inflicts } = row;
  const diceFor = (params: Params): string => (typeof dice === "string" ? dice : dice(params));
  return {
    icon,
    fields: () => (field ? [field] : []),
    preview: (_victim, params) => diceFor(params),
    async strike(victim, params, roll) {
      const purpose = term("HazardName", id);
      const { total } = await roll({ kind: "hazard", formula: readFormula(diceFor(params), purpose), purpose });
      const left = inflicts && !causesOf(victim, inflicts).length ? [gain(inflicts, "hazard")] : [];
      return { changes: [{ kind: "damage", amount: Math.max(0, total) }, ...left] };
    },
  };
}
