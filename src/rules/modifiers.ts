import type { Label } from "./label.ts";
import { ACTIVITIES, CHARACTERISTICS, SKILLS } from "./vocabulary.ts";

/** What a modifier does to a roll. */
export interface Adjustment {
  dice?: number;
  bonus?: number;
  ud?: number;
}

/** A labelled adjustment, as the dialog lists it and the card records it. */
export interface NamedAdjustment extends Adjustment {
  id: string;
  label: Label;
  /** The cause that a roll uses up by using this. */
  spends?: { status: string; causeId: string };
}

/** Which rolls something fits: those that have one of `fits` and none of `except` among their tags. */
export interface Fit {
  fits: readonly string[];
  except?: readonly string[];
}

export type Modifier = NamedAdjustment & Fit;

/** Every tag that a roll can have, by the group that names it. */
export const ROLL_TAGS = {
  General: ["all", "attack"],
  Characteristic: CHARACTERISTICS.map((id) => `characteristic.${id}`),
  get Skill(): string[] {
    return SKILLS.map((id) => `skill.${id}`);
  },
  Activity: ACTIVITIES.map((id) => `activity.${id}`),
};

export function fitsTags({ fits, except = [] }: Fit, tags: readonly string[]): boolean {
  return fits.some((tag) => tags.includes(tag)) && !except.some((tag) => tags.includes(tag));
}

/** What the harmful parts of these adjustments cost, counting +1 UD as −1. */
export function penaltyOf(adjustments: readonly Adjustment[]): number {
  return adjustments.reduce((total, { bonus = 0, ud = 0 }) => total + Math.max(0, -bonus) + Math.max(0, ud), 0);
}
