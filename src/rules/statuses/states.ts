/** Statuses beyond the 24 conditions. */
import { label } from "../label.ts";
import { HELPLESS } from "./conditions.ts";
import type { StatusRow } from "./row.ts";

export const STATES = {
  dead: {
    icon: "death-skull",
    overlay: true,
    forbids: HELPLESS,
    follows: { stamina: ({ fields }) => fields.stamina.value <= -fields.characteristics.constitution.value },
  },
  // `count` is how many turns the task takes in all.
  concentrating: {
    icon: "meditation",
    offHud: true,
    boon: true,
    endsOnDamage: true,
    requires: "concentrate",
    leaves: (_cause, broken) => (broken ? "interrupted" : undefined),
    detail: ({ count = 0, turns = 0 }) => label("UMBRAL.Detail.Progress", { done: count - turns, count }),
    exits: ["distract"],
  },
  stimulated: { icon: "eyeball", offHud: true, boon: true },
} satisfies Record<string, StatusRow>;
