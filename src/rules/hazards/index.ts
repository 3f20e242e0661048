/** Every hazard, and the one deed that inflicts any of them on any number of victims. */
import { tallyOf } from "../checks/group.ts";
import { type Deed, impact, type Impact, type Note } from "../deeds/deed.ts";
import { rollingFor } from "../dice.ts";
import { choicesOf, type Field, type Params, textParam } from "../fields.ts";
import { label, term } from "../label.ts";
import type { StatusId } from "../statuses/table.ts";
import { asphyxia } from "./asphyxia.ts";
import { cold, readyCold } from "./cold.ts";
import { fall } from "./fall.ts";
import { fire } from "./fire.ts";
import { type Hazard, nextSteps, type Ongoing } from "./hazard.ts";
import { type DiceHazard, hazardOf } from "./row.ts";

const ROWS: Record<string, Hazard | DiceHazard> = { fall, fire, asphyxia, cold };

/** Each id is also a link's command. Modules add to this at start-up, so keep no copy. */
export const HAZARDS = Object.fromEntries(Object.entries(ROWS).map(([id, row]) => [id, hazardOf(id, row)]));

export function ongoingAs(status: StatusId): Ongoing | undefined {
  return Object.values(HAZARDS).find(({ ongoing }) => ongoing?.status === status)?.ongoing;
}

/** A macro may give a fire's `size` as a number of d6, and that or a `substance` as a formula. */
export function customDice(id: string, { size, substance }: Record<string, unknown>): Params {
  if (id === "fire" && /\d/.test(String(size)))
    return { size: "other", formula: /^\d+$/.test(String(size)) ? `${String(size)}d6` : String(size) };
  return id === "asphyxia" && /\d/.test(String(substance)) ? { substance: "other", formula: String(substance) } : {};
}

function chosen(params: Params): Hazard {
  return HAZARDS[textParam(params, "hazard")] ?? fall;
}

export const hazard: Deed = {
  icon: ({ params }) => chosen(params).icon,
  title: ({ params }) => (params.hazard ? term("HazardName", textParam(params, "hazard")) : term("Deed", "hazard")),
  targets: { many: true, required: true, self: true, usual: ({ uuid }) => [uuid] },
  windowTitle: term("Deed", "hazard"),
  anonymous: true,
  ready: readyCold,
  fields: ({ targets }) => [
    { name: "hazard", type: "choice", choices: choicesOf("HazardName", Object.keys(HAZARDS)), initial: "fall" },
    ...Object.entries(HAZARDS).flatMap(([id, { fields }]) =>
      fields(targets).map((field): Field => ({
        ...field,
        when: (params) => params.hazard === id && field.when?.(params) !== false,
      })),
    ),
    { name: "origin", type: "text", optional: true, hidden: true },
  ],
  preview: ({ targets, params }) =>
    targets.map((victim) => ({
      text: label("UMBRAL.Hazard.For", {
        name: victim.name,
        what: chosen(params).preview(victim, params, targets.length),
      }),
    })),
  async resolve(situation, { roll }) {
    const { targets, params } = situation;
    const impacts: Impact[] = [];
    const notes: Note[] = [];
    const checks: boolean[] = [];
    for (const victim of targets) {
      const harm = await chosen(params).strike(
        victim,
        params,
        targets.length > 1 ? rollingFor(victim.name, roll) : roll,
        situation,
      );
      impacts.push(impact(victim, ...harm.changes));
      notes.push(...(harm.notes ?? []).map((text) => ({ text })));
      if (harm.resisted !== undefined) checks.push(harm.resisted);
    }
    notes.unshift(...tallyOf(checks).map((text) => ({ text })));
    const { ongoing } = chosen(params);
    return {
      impacts,
      notes,
      offers: ongoing ? targets.flatMap((victim) => nextSteps(victim, ongoing, targets.length > 1)) : [],
    };
  },
  applies: "click",
};
