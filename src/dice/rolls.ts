/** The system's rolls. Foundry stores only a roll's formula, dice and options, so all their state is in `options`. */
import { planCheck } from "../rules/checks/check.ts";
import { plusFlat, readFormula, totalOf } from "../rules/formula.ts";
import type { Label } from "../rules/label.ts";
import type { NamedAdjustment } from "../rules/modifiers.ts";
import { type CatastropheRule, grade, gradeOpposed, type Outcome, type Thrown } from "../rules/outcome.ts";

export interface CheckOptions {
  baseUd: number;
  udShift: number;
  /** The actor whose secrets the UD would give away. */
  udOf?: string | undefined;
  modifiers: NamedAdjustment[];
  catastrophe: CatastropheRule;
  opposed?: boolean;
  /** On the initiator's side of an opposed check, what the opponent threw. */
  against?: Thrown | undefined;
  /** The actor who rolled it because a card asked. */
  answerBy?: string;
  /** The entry that it was rolled to be spared. */
  resists?: string | undefined;
}

/** What a card says about any other roll. */
export interface Caption {
  purpose: Label;
  /** The formula as the rules write it. */
  text: string;
  maximized: boolean;
  leads: boolean;
}

export function thrownOf(roll: Roll): Thrown {
  return { faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)), total: roll.total ?? 0 };
}

export function captionOf(roll: Roll): Roll.Options & Partial<Caption> {
  return roll.options;
}

export class CheckRoll extends Roll {
  declare options: Roll.Options & CheckOptions;

  get check(): CheckOptions {
    return this.options;
  }

  /** The UD after modifiers. In an opposed check it is the opponent's total, once there is one. */
  get ud(): number | undefined {
    const { opposed, against, baseUd, udShift } = this.check;
    return opposed ? against?.total : baseUd + udShift;
  }

  get outcome(): Outcome | undefined {
    const { against, catastrophe } = this.check;
    if (this.total === undefined || this.ud === undefined) return undefined;
    return against ? gradeOpposed(thrownOf(this), against, catastrophe) : grade(thrownOf(this), this.ud, catastrophe);
  }

  /** Whether its total is what its dice and its listed modifiers make. */
  get isHonest(): boolean {
    const { faces, total } = thrownOf(this);
    const { dice, bonus } = planCheck(this.check.modifiers);
    return total === totalOf(plusFlat(readFormula(`${dice}d6`), bonus), faces);
  }
}

export class DamageRoll extends Roll {
  /** Damage is at least 1 before Protection. */
  override get total(): number | undefined {
    const total = super.total;
    return total === undefined ? undefined : Math.max(1, total);
  }
}

export class HazardRoll extends Roll {}
