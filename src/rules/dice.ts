import type { Formula } from "./formula.ts";
import type { Label } from "./label.ts";
import type { Thrown } from "./outcome.ts";

/** One die, thrown out of sight: durations and the long arithmetic of time. */
export type Die = (faces: number) => number;

export interface RollRequest {
  kind: "damage" | "hazard" | "plain";
  formula: Formula;
  purpose: Label;
  maximize?: boolean;
}

/** Dice thrown on the table: each call becomes a roll on the card. */
export type Roller = (request: RollRequest) => Promise<Thrown>;
