/** Everything that can be known about a deed before its dice are thrown. */
import { characteristicsOf, type CheckPlan, type CheckSpec, modifiersFor, planCheck } from "../checks/check.ts";
import { choicesOf, type Field, numberParam, readFields, type Reading } from "../fields.ts";
import { label, type Label, term } from "../label.ts";
import type { NamedAdjustment } from "../modifiers.ts";
import { UD } from "../outcome.ts";
import { forbiddenBy, statusesWith } from "../statuses/active.ts";
import { CHARACTERISTICS, isOneOf } from "../vocabulary.ts";
import { isKindly } from "./acting.ts";
import { aimedWith, type Deed, type Situation } from "./deed.ts";
import { helpWith } from "./helping.ts";
import { objectionOfDeath } from "./taking-part.ts";

export interface PreparedCheck extends CheckPlan {
  /** Every modifier that fits, switched on or not. */
  available: NamedAdjustment[];
  baseUd: number;
  udOf: string | undefined;
  /** True for either side of an opposed check, which has no UD of its own. */
  opposed: boolean;
}

export interface Prepared {
  situation: Situation;
  fields: Field[];
  /** Bad input, by field. Nobody can roll past these. */
  errors: Record<string, Label>;
  /** Why the rules forbid it. A GM can roll past this. */
  objection: Label | undefined;
  /** That objection, and any others behind it. */
  objections: Label[];
  check: PreparedCheck | undefined;
  /** What the target must roll before the deed resolves. */
  opposition: CheckSpec | undefined;
}

export const UD_FIELD = { name: "ud", type: "number", min: 1, max: 40 } as const satisfies Field;
export const BONUS_FIELD: Field = { name: "bonus", type: "number", min: -40, max: 40, optional: true };

/** Whether a deed is for its own user when nobody is chosen: a cure, or a dose of anything. */
export function fallsOnUser(deed: Deed, item: Situation["item"]): boolean {
  const { targets } = aimedWith(deed, item);
  return !!targets?.self && !targets.required && (!!targets.friendly || item?.type === "gear" || isKindly(item));
}

function checkFields(spec: CheckSpec, opposed: boolean): Field[] {
  const [usual, second] = characteristicsOf(spec);
  const swap: Field = {
    name: "characteristic",
    type: "choice",
    choices: choicesOf("Characteristic", CHARACTERISTICS),
    initial: usual,
  };
  // Left blank, the UD is the one that the rules give, so that it follows a change of target.
  return [
    ...(spec.skill && usual && !second ? [swap] : []),
    ...(opposed || spec.fixed ? [] : [{ ...UD_FIELD, optional: true }]),
    BONUS_FIELD,
  ];
}

function objectionsTo(deed: Deed, situation: Situation): Label[] {
  const { actor } = situation;
  const { name } = actor;
  const needs = deed.needs?.(situation) ?? [];
  const [fit] = statusesWith(actor, "gmPlays");
  const gmPlays = fit && !situation.byGm && needs.some((act) => act !== "escape");
  const bans = needs.map((act) => {
    const status = forbiddenBy(actor, act);
    return (
      status &&
      label("UMBRAL.Refusal.Forbidden", {
        name,
        status: term("Status", status, actor.stats.sex),
        act: term("Act", act),
      })
    );
  });
  return [
    gmPlays ? label("UMBRAL.Refusal.GmPlays", { name, status: term("Status", fit, actor.stats.sex) }) : undefined,
    ...bans,
    objectionOfDeath(aimedWith(deed, situation.item), situation),
    deed.objection?.(situation),
  ].filter((objection) => objection !== undefined);
}

function prepareCheck(
  spec: CheckSpec,
  { actor, params }: Situation,
  off: readonly string[],
  opposed: boolean,
  help: readonly NamedAdjustment[],
): PreparedCheck {
  const swapped = isOneOf(CHARACTERISTICS, params.characteristic)
    ? { ...spec, characteristics: [params.characteristic] }
    : spec;
  const available = modifiersFor(actor, swapped);
  const typedUd = numberParam(params, "ud");
  return {
    ...planCheck([...available, ...help], { off, bonus: numberParam(params, "bonus") ?? 0, opposed }),
    opposed,
    available,
    baseUd: typedUd ?? spec.ud ?? UD.usual,
    udOf: typedUd === undefined ? spec.udOf : undefined,
  };
}

export function prepare(deed: Deed, given: Omit<Situation, "params">, input: Record<string, unknown>): Prepared {
  const reading: Reading = { fields: [], params: {}, errors: {} };
  const situation = { ...given, params: reading.params };
  if (deed.targets?.required && !situation.targets.length) reading.errors.targets = label("UMBRAL.Refusal.NoTarget");
  readFields(deed.fields?.(situation) ?? [], input, reading);
  const spec = deed.check?.(situation);
  const opposition = spec && deed.opposed?.(situation);
  const opposed = !!opposition || !!spec?.answers;
  if (spec) readFields(checkFields(spec, opposed), input, reading);
  // Whoever is being courted is on the other side too.
  const twoSided = opposed || (!!deed.targets?.awake && !deed.targets.many);
  const help = spec && helpWith(spec, situation, twoSided, input.helpers);
  if (help?.field) reading.fields.push(help.field);
  if (help?.error) reading.errors.helpers = help.error;
  const problem = Object.keys(reading.errors).length ? undefined : deed.problem?.(situation);
  if (problem) reading.errors.deed = problem;
  const off = Array.isArray(input.off) ? input.off.map(String) : [];
  const { fields, errors } = reading;
  const objections = objectionsTo(deed, situation);
  return {
    situation,
    fields,
    errors,
    objection: objections[0],
    objections,
    check: spec && prepareCheck(spec, situation, off, opposed, help?.modifiers ?? []),
    opposition,
  };
}
