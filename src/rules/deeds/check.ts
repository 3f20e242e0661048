/** A plain check of a skill or a characteristic. */
import type { CheckSpec } from "../check.ts";
import { label, type Label, term } from "../label.ts";
import type { Act } from "../statuses/row.ts";
import { CHARACTERISTICS, isOneOf, SKILL_CHARACTERISTIC, SKILLS } from "../vocabulary.ts";
import { type Deed, impact } from "./deed.ts";
import { choicesOf, type Field, type Params, textParam } from "./fields.ts";
import { gain } from "./ways.ts";

/** Every other check is an action. Resisting is not, so no condition forbids it. */
const NEEDS: Record<string, Act[]> = {
  dodge: ["defend"],
  melee: ["attack"],
  brawl: ["attack"],
  throwing: ["attack"],
  concentration: ["act", "concentrate"],
  courage: [],
  intoxication: [],
  cold: [],
  constitution: [],
  will: [],
};

export const SUBJECT_FIELDS: Field[] = [
  { name: "skill", type: "choice", choices: choicesOf("Skill", SKILLS), optional: true, alphabetical: true },
  { name: "characteristic", type: "choice", choices: choicesOf("Characteristic", CHARACTERISTICS), optional: true },
];

export function specOf({ skill, characteristic }: Params): CheckSpec {
  return {
    skill: isOneOf(SKILLS, skill) ? skill : undefined,
    characteristics: isOneOf(CHARACTERISTICS, characteristic) ? [characteristic] : undefined,
  };
}

export function subjectOf({ skill, characteristic }: Params): Label {
  const score = isOneOf(CHARACTERISTICS, characteristic) ? term("Characteristic", characteristic) : undefined;
  if (!isOneOf(SKILLS, skill)) return score ?? label("UMBRAL.Deed.check");
  if (!score || characteristic === SKILL_CHARACTERISTIC[skill]) return term("Skill", skill);
  return label("UMBRAL.Check.Swapped", { skill: term("Skill", skill), characteristic: score });
}

export function needsOf(params: Params): Act[] {
  return NEEDS[textParam(params, "skill") || textParam(params, "characteristic")] ?? ["act"];
}

export const check: Deed = {
  icon: "perspective-dice-six",
  title: ({ params }) => subjectOf(params),
  fields: () => SUBJECT_FIELDS,
  needs: ({ params }) => needsOf(params),
  check: ({ params }) => specOf(params),
  resolve: ({ actor, params }, { outcome }) =>
    params.skill === "orientation" && outcome === "catastrophe"
      ? { impacts: [impact(actor, gain("disoriented", "lost"))] }
      : {},
  applies: "auto",
};

/** The roll that a card asks of somebody. It posts no card of its own. */
export function answering(spec: CheckSpec): Deed {
  const subject = { skill: spec.skill, characteristic: spec.characteristics?.[0] };
  // Anyone conscious can resist an opponent, whatever else their conditions forbid.
  const needs = spec.answers && spec.skill !== "dodge" ? [] : needsOf(subject);
  return { icon: check.icon, title: () => subjectOf(subject), needs: () => needs, check: () => spec, applies: "click" };
}
