import { type Formula, readFormula, totalOf } from "./formula.ts";
import { label, type Label } from "./label.ts";
import type { Thrown } from "./outcome.ts";

/** One die, thrown out of sight: durations and the long arithmetic of time. */
export type Die = (faces: number) => number;

export interface RollRequest {
  kind: "damage" | "hazard" | "plain";
  formula: Formula;
  purpose: Label;
  maximize?: boolean;
  /** Thrown before the check, so the card shows it first. */
  leads?: boolean;
}

/** Dice thrown on the table: each call becomes a roll on the card. */
export type Roller = (request: RollRequest) => Promise<Thrown>;

/** For a card with several people's dice: each roll says whose it is. */
export function rollingFor(name: string, roll: Roller): Roller {
  return (request) => roll({ ...request, purpose: label("UMBRAL.Hazard.For", { name, what: request.purpose }) });
}

const parsed = new Map<string, Formula>();

/** Throws one of the rules' own formulas out of sight. */
export function throwFormula(text: string, die: Die): Thrown {
  const formula = parsed.get(text) ?? readFormula(text);
  parsed.set(text, formula);
  const faces = formula.flatMap((term) =>
    term.faces ? Array.from({ length: term.count }, () => die(term.faces)) : [],
  );
  return { faces, total: totalOf(formula, faces) ?? 0 };
}
