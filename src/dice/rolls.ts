/** The system's rolls. Foundry stores only a roll's formula, dice and options, so all their state is in `options`. */
import type { Label } from "../rules/label.ts";
import type { Applied } from "../rules/modifiers.ts";
import { type CatastropheRule, grade, type Outcome, type Thrown } from "../rules/outcome.ts";

export interface CheckOptions {
  baseUd: number;
  udShift: number;
  /** The actor whose secrets the UD would give away. */
  udOf?: string | undefined;
  modifiers: Applied[];
  catastrophe: CatastropheRule;
}

/** What a card says about any other roll. */
export interface Caption {
  purpose: Label;
  /** The formula as the rules write it. */
  text: string;
  maximized: boolean;
}

export function thrownOf(roll: Roll): Thrown {
  return { faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)), total: roll.total ?? 0 };
}

export function captionOf(roll: Roll): Partial<Caption> {
  return roll.options as Partial<Caption>;
}

export class CheckRoll extends Roll {
  get check(): CheckOptions {
    return this.options as CheckOptions;
  }

  /** The UD after modifiers. */
  get ud(): number {
    return this.check.baseUd + this.check.udShift;
  }

  get outcome(): Outcome | undefined {
    return this.total === undefined ? undefined : grade(thrownOf(this), this.ud, this.check.catastrophe);
  }
}

export class DamageRoll extends Roll {
  /** Damage is at least 1 before Protection. */
  override get total(): number | undefined {
    const total = super.total;
    return total === undefined ? undefined : Math.max(1, total);
  }
}
