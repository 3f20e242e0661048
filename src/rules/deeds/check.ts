/** A plain check of a skill or a characteristic. */
import type { Change } from "../changes/changes.ts";
import { type CheckSpec, HIDDEN_UD } from "../checks/check.ts";
import { choicesOf, type Field, numberParam, type Params, textParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { Act } from "../statuses/row.ts";
import { CHARACTERISTICS, isOneOf, SKILL_CHARACTERISTIC, SKILLS } from "../vocabulary.ts";
import { type Deed, impact, type Throw } from "./deed.ts";
import { gain } from "./ways.ts";

/** Every other check is an action. Resisting is not, so the body does it even unconscious. */
const NEEDS: Record<string, Act[]> = {
  dodge: ["defend"],
  melee: ["attack"],
  brawl: ["attack"],
  throwing: ["attack"],
  concentration: ["act", "concentrate"],
  courage: ["react"],
  intoxication: [],
  cold: [],
  constitution: [],
  will: [],
};

export function subjectFields(): Field[] {
  return [
    { name: "skill", type: "choice", choices: choicesOf("Skill", SKILLS), optional: true, alphabetical: true },
    { name: "characteristic", type: "choice", choices: choicesOf("Characteristic", CHARACTERISTICS), optional: true },
  ];
}

export function specOf({ skill, characteristic }: Params): CheckSpec {
  return {
    skill: isOneOf(SKILLS, skill) ? skill : undefined,
    characteristics: isOneOf(CHARACTERISTICS, characteristic) ? [characteristic] : undefined,
  };
}

export function subjectOf({ skill, characteristic }: Params): Label {
  const score = isOneOf(CHARACTERISTICS, characteristic) ? term("Characteristic", characteristic) : undefined;
  if (!skill || typeof skill !== "string") return score ?? label("UMBRAL.Deed.check");
  // A skill that the world has lost keeps its name.
  if (!score || !isOneOf(SKILLS, skill) || characteristic === SKILL_CHARACTERISTIC[skill]) return term("Skill", skill);
  return label("UMBRAL.Check.Swapped", { skill: term("Skill", skill), characteristic: score });
}

export function needsOf(params: Params): Act[] {
  return NEEDS[textParam(params, "skill") || textParam(params, "characteristic")] ?? ["act"];
}

export const COLD_LOSS = "1d3";

/** Three skills have consequences of their own. */
async function aftermath(skill: unknown, { outcome, roll }: Throw): Promise<Change[]> {
  if (succeeded(outcome)) return [];
  if (skill === "courage") return [gain("terrified", "fear")];
  if (skill === "orientation" && outcome === "catastrophe") return [gain("disoriented", "lost")];
  if (skill !== "cold") return [];
  const { total } = await roll({
    kind: "plain",
    formula: readFormula(COLD_LOSS),
    purpose: label("UMBRAL.Check.Chilled"),
  });
  return [{ kind: "lose", pool: "effort", amount: total }];
}

export const check: Deed = {
  icon: "perspective-dice-six",
  title: ({ params }) => subjectOf(params),
  fields: () => [...subjectFields(), { name: "hiddenUd", type: "number", optional: true, hidden: true }],
  needs: ({ params }) => needsOf(params),
  check({ params }) {
    const ud = numberParam(params, "hiddenUd");
    return { ...specOf(params), ...(ud !== undefined && { ud, udOf: HIDDEN_UD, fixed: true }) };
  },
  resolve: async ({ actor, params }, thrown) => ({
    impacts: [impact(actor, ...(await aftermath(params.skill, thrown)))],
  }),
  // Not every Courage roll is against terror, nor every Cold roll against the weather.
  applies: ({ skill }) => (skill === "orientation" ? "auto" : "click"),
};

/** Anyone conscious can resist an opponent or a result, whatever else their conditions forbid. */
export function needsToAnswer({ skill, characteristics, answers, resists }: CheckSpec): Act[] {
  const usual = needsOf({ skill, characteristic: characteristics?.[0] });
  return skill !== "dodge" && (answers || (resists && usual.length)) ? ["react"] : usual;
}

/** The roll that a card asks of somebody. It posts no card of its own. */
export function answering(spec: CheckSpec): Deed {
  return {
    icon: check.icon,
    title: () => subjectOf({ skill: spec.skill, characteristic: spec.characteristics?.[0] }),
    needs: () => needsToAnswer(spec),
    check: () => spec,
    applies: "click",
  };
}
