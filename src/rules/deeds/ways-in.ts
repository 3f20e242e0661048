/** The ways into conditions. */
import type { Change } from "../changes/changes.ts";
import { choicesOf, type Field, numberParam, type Params, textParam } from "../fields.ts";
import { CRITICAL_LEVEL, LEVEL, readFormula } from "../formula.ts";
import { label, term } from "../label.ts";
import { succeeded, UD } from "../outcome.ts";
import { currentRank } from "../scores.ts";
import { durationFor } from "../statuses/causes.ts";
import { SICKNESS, STRONG_POISON } from "../statuses/conditions.ts";
import { MAX_PHASES } from "../statuses/homemade.ts";
import { BY_HAND, type CauseDetails } from "../statuses/row.ts";
import { HUD_STATUSES, isStatus, STATUSES, type StatusId } from "../statuses/table.ts";
import { HOUR } from "../vocabulary.ts";
import { type Deed, impact, type Situation, type Throw } from "./deed.ts";
import { end, gain, gainRolled, rollDuration } from "./ways.ts";

function wayIn(
  id: string,
  status: StatusId,
  result: (situation: Situation, thrown: Throw) => Change[] | Promise<Change[]>,
): Deed {
  return {
    icon: STATUSES[status].icon,
    title: () => term("Deed", id),
    resolve: async (situation, thrown) => ({
      impacts: [impact(situation.actor, ...(await result(situation, thrown)))],
    }),
    applies: "auto",
  };
}

function only(status: StatusId): Pick<Field, "when"> {
  return { when: (params) => params.status === status };
}

function phasesOf(status: unknown): number {
  return (isStatus(status) && STATUSES[status].phases) || 1;
}

export const FLAMES_FIELD: Field = {
  name: "flames",
  type: "choice",
  choices: [LEVEL, CRITICAL_LEVEL].map((value) => ({ value, label: value })),
  initial: LEVEL,
};

export function afflictionFields(sex?: string): Field[] {
  return [
    {
      name: "status",
      type: "choice",
      choices: choicesOf("Status", HUD_STATUSES, sex),
      initial: "prone",
      alphabetical: true,
    },
    { name: "severity", type: "number", min: 1, max: SICKNESS.maxSeverity, initial: 1, ...only("sick") },
    { name: "phased", type: "flag", ...only("sick") },
    {
      name: "poison",
      type: "choice",
      choices: choicesOf("Poison", ["common", "strong"]),
      initial: "common",
      ...only("poisoned"),
    },
    { name: "bonds", type: "number", min: UD.min, max: UD.max, initial: UD.usual, ...only("immobilized") },
    { ...FLAMES_FIELD, ...only("burning") },
    { name: "phase", type: "number", min: 1, max: MAX_PHASES, initial: 1, when: ({ status }) => phasesOf(status) > 1 },
    { name: "turns", type: "number", min: 1, max: 99, optional: true },
    { name: "hours", type: "number", min: 0.01, max: 100_000, decimals: true, unit: "h", optional: true },
  ];
}

function detailsIn(params: Params, now: number): CauseDetails {
  const hours = numberParam(params, "hours");
  const phase = numberParam(params, "phase");
  const level = phase ? Math.min(phase, phasesOf(params.status)) : numberParam(params, "severity");
  const details = {
    level: params.poison === "strong" ? STRONG_POISON : level,
    phased: params.phased === true || undefined,
    ud: numberParam(params, "bonds"),
    formula: textParam(params, "flames") || undefined,
    turns: numberParam(params, "turns"),
    until: hours && now + Math.round(hours * HOUR),
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
}

/** Any condition, with its details. */
const afflict: Deed = {
  icon: ({ params: { status } }) => STATUSES[isStatus(status) ? status : "prone"].icon,
  title: ({ actor, params: { status } }) =>
    isStatus(status) ? term("Status", status, actor.stats.sex) : term("Deed", "afflict"),
  windowTitle: term("Deed", "afflict"),
  posthumous: true,
  fields: ({ actor }) => afflictionFields(actor.stats.sex),
  preview: ({ params: { status } }) => (isStatus(status) ? [{ text: term("StatusHelp", status) }] : []),
  async resolve({ actor, params, now }, { roll }) {
    const { status } = params;
    if (!isStatus(status)) return {};
    const details = detailsIn(params, now);
    const timed = details.turns !== undefined || details.until !== undefined;
    const duration = timed || !durationFor(status, BY_HAND) ? {} : await rollDuration(status, actor, now, roll);
    return { impacts: [impact(actor, gain(status, BY_HAND, { ...duration, ...details }))] };
  },
  applies: "now",
};

function stressLimit({ actor }: Situation): number {
  return 2 * currentRank(actor, "will");
}

export const WAYS_IN: Record<string, Deed> = {
  afflict,
  fear: {
    ...wayIn("fear", "terrified", (_situation, { outcome }) => (succeeded(outcome) ? [] : [gain("terrified", "fear")])),
    needs: () => ["react"],
    check: () => ({ skill: "courage" }),
  },
  stress: {
    ...wayIn("stress", "stressed", async (situation, { roll }) => {
      const limit = stressLimit(situation);
      const { total } = await roll({
        kind: "plain",
        formula: readFormula("1d10"),
        purpose: label("UMBRAL.Way.Stress", { limit }),
      });
      return total > limit ? [gain("stressed", "pressure")] : [];
    }),
    needs: () => ["react"],
    preview: (situation) => [{ text: label("UMBRAL.Way.Stress", { limit: stressLimit(situation) }) }],
  },
  fit: wayIn("fit", "deranged", async (situation, { roll }) => [await gainRolled("deranged", "fit", situation, roll)]),
  knockout: wayIn("knockout", "unconscious", async (situation, { roll }) => [
    await gainRolled("unconscious", "knockout", situation, roll),
  ]),
  concentrate: {
    ...wayIn("concentrate", "concentrating", ({ actor, params }) => {
      const turns = numberParam(params, "turns");
      const earlier = (["concentrating", "interrupted"] as const).filter((status) => actor.causes[status]).map(end);
      return [...earlier, gain("concentrating", "task", { text: textParam(params, "task"), turns, count: turns })];
    }),
    fields: () => [
      { name: "task", type: "text" },
      { name: "turns", type: "number", min: 1, max: 99, initial: 2 },
    ],
    needs: () => ["concentrate"],
  },
};
