/** An ambush: the clumsiest of those who lie in wait against the sharpest of their prey, both rolled on one card. */
import { usedUpEntries } from "../cards/card.ts";
import { type CheckPlan, modifiersFor, planCheck } from "../checks/check.ts";
import type { Roller } from "../dice.ts";
import { type Formula, formulaText, plusFlat, readFormula } from "../formula.ts";
import { label, type Label, term } from "../label.ts";
import { forcedBy, gradeOpposed, succeeded, type Thrown } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { isHelpless, isLifeless } from "../statuses/active.ts";
import type { Skill } from "../vocabulary.ts";
import { type Deed, impact, type Impact, type Note, type Situation } from "./deed.ts";
import { gain } from "./ways.ts";

const AVERAGE_D6 = 3.5;

interface Contender {
  state: ActorState;
  plan: CheckPlan;
  formula: Formula;
  purpose: Label;
}

/** From the worst at the skill to the best, counting traits and conditions. The helpless neither hide nor watch. */
function ranked(side: readonly ActorState[], skill: Skill): Contender[] {
  const average = ({ plan }: Contender): number => plan.dice * AVERAGE_D6 + plan.bonus;
  return side
    .filter((state) => !isHelpless(state))
    .map((state) => {
      const plan = planCheck(modifiersFor(state, { skill }), { opposed: true });
      const purpose = label("UMBRAL.Hazard.For", { name: state.name, what: term("Skill", skill) });
      return { state, plan, purpose, formula: plusFlat(readFormula(`${plan.dice}d6`), plan.bonus) };
    })
    .sort((a, b) => average(a) - average(b));
}

interface Sides {
  prey: ActorState[];
  sneak: Contender | undefined;
  lookout: Contender | undefined;
}

function sidesOf({ targets, params }: Situation): Sides {
  const waits = ({ uuid }: ActorState): boolean => [params.ambushers].flat().includes(uuid) !== !!params.reversed;
  const prey = targets.filter((one) => !waits(one) && !isLifeless(one));
  return { prey, sneak: ranked(targets.filter(waits), "stealth")[0], lookout: ranked(prey, "notice").at(-1) };
}

function throwFor({ formula, purpose }: Contender, roll: Roller): Promise<Thrown> {
  return roll({ kind: "plain", formula, purpose });
}

/** A Critical or a Catastrophe outweighs the totals, which would otherwise seem to say the opposite. */
function luckOf({ purpose }: Contender, thrown: Thrown, { options }: Situation): Note[] {
  const forced = forcedBy(thrown, options.catastrophe);
  return forced ? [{ text: label("UMBRAL.Format.Pair", { name: purpose, details: term("Outcome", forced) }) }] : [];
}

/** A ceremony's die that went into either roll is spent. */
function usedUp(...rollers: Contender[]): Impact[] {
  return rollers.flatMap(({ state, plan }) => usedUpEntries(state, plan.modifiers));
}

export const ambush: Deed = {
  icon: "high-grass",
  gmOnly: true,
  anonymous: true,
  windowTitle: term("Deed", "ambush"),
  title: () => term("Deed", "ambush"),
  targets: { many: true, self: true, required: true },
  fields: ({ targets }) => [
    {
      name: "ambushers",
      type: "several",
      optional: true,
      loose: true,
      alphabetical: true,
      choices: targets.map(({ uuid, name }) => ({ value: uuid, label: name })),
    },
    { name: "reversed", type: "flag" },
  ],
  problem(situation) {
    const { sneak, prey } = sidesOf(situation);
    if (!sneak) return label("UMBRAL.Ambush.NoAmbusher");
    return prey.length ? undefined : label("UMBRAL.Ambush.NoPrey");
  },
  preview(situation) {
    const { sneak, lookout } = sidesOf(situation);
    const rolls = [sneak, lookout].flatMap((one) => (one ? { lead: one.purpose, text: formulaText(one.formula) } : []));
    return lookout ? rolls : [{ text: label("UMBRAL.Ambush.Unwatched") }];
  },
  async resolve(situation, { roll }) {
    const { sneak, lookout, prey } = sidesOf(situation);
    const caught = prey.map((one) => impact(one, gain("surprised", "ambush")));
    if (!sneak || !lookout) return { impacts: caught, notes: [{ text: label("UMBRAL.Ambush.Unwatched") }] };
    const [stealth, notice] = [await throwFor(sneak, roll), await throwFor(lookout, roll)];
    const works = succeeded(gradeOpposed(stealth, notice, situation.options.catastrophe));
    return {
      impacts: [...(works ? caught : []), ...usedUp(sneak, lookout)],
      notes: [
        ...luckOf(sneak, stealth, situation),
        ...luckOf(lookout, notice, situation),
        { text: works ? label("UMBRAL.Ambush.Works") : label("UMBRAL.Ambush.Seen", { name: lookout.state.name }) },
      ],
    };
  },
  visibility: "public",
  applies: "auto",
};
