export const OUTCOMES = ["catastrophe", "failure", "success", "brilliant", "critical"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** `pair`: any two 1s are a Catastrophe. `all`: only a pool in which every die shows 1. */
export const CATASTROPHE_RULES = ["pair", "all"] as const;
export type CatastropheRule = (typeof CATASTROPHE_RULES)[number];

export const UD = { min: 3, usual: 7, max: 15 } as const;
export const BRILLIANT_MARGIN = 6;
export const BASE_DICE = 2;
export const MAX_CHECK_DICE = 20;

export interface Thrown {
  faces: readonly number[];
  total: number;
}

/** The outcome that the faces force, whatever the total. */
export function forcedOutcome(sixes: number, ones: number, dice: number, rule: CatastropheRule): Outcome | undefined {
  if (sixes >= 2) return "critical";
  if (ones >= 2 && (rule === "pair" || ones === dice)) return "catastrophe";
  return undefined;
}

export function outcomeOfTotal(total: number, ud: number): Outcome {
  if (total >= ud + BRILLIANT_MARGIN) return "brilliant";
  return total >= ud ? "success" : "failure";
}

export function forcedBy({ faces }: Thrown, rule: CatastropheRule): Outcome | undefined {
  const count = (face: number): number => faces.filter((shown) => shown === face).length;
  return forcedOutcome(count(6), count(1), faces.length, rule);
}

export function grade(thrown: Thrown, ud: number, rule: CatastropheRule = "pair"): Outcome {
  return forcedBy(thrown, rule) ?? outcomeOfTotal(thrown.total, ud);
}

/** The initiator's outcome in an opposed check, where the opponent's total is the UD. */
export function gradeOpposed(own: Thrown, opponent: Thrown, rule: CatastropheRule = "pair"): Outcome {
  const forced = forcedBy(own, rule);
  if (forced) return forced;
  const theirs = forcedBy(opponent, rule);
  if (theirs === "critical") return "failure";
  const outcome = outcomeOfTotal(own.total, opponent.total);
  return theirs === "catastrophe" && outcome === "failure" ? "success" : outcome;
}

export function isTie(own: Thrown, opponent: Thrown, rule: CatastropheRule = "pair"): boolean {
  return own.total === opponent.total && forcedBy(own, rule) === forcedBy(opponent, rule);
}

export function succeeded(outcome: Outcome | undefined): boolean {
  return outcome === "success" || outcome === "brilliant" || outcome === "critical";
}
