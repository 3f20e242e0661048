/** Courtship, conception and childbirth: for adults only, and only in worlds that want them. */
import { type Deed, impact, type Note, type Situation } from "../deeds/deed.ts";
import { end, gain, patientOf } from "../deeds/ways.ts";
import { textParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { itemsOf } from "../items.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { causesOf, hasStatus } from "../statuses/active.ts";
import { earliestBirth, PREGNANCY_DAYS } from "../statuses/boons.ts";
import { FOREIGN } from "../statuses/row.ts";
import type { Activity } from "../vocabulary.ts";
import { activity } from "./activity.ts";

export const FAMILY_ACTIVITIES: readonly Activity[] = ["courtship", "conception", "childbirth"];
export const ADULT_AGE = 18;
export const MARRIAGE_PRESTIGE = 50;
export const CONCEPTION = { usual: "2d6", helped: "3d6" } as const;
export const CHILDBIRTH = { usual: "6d6", helped: "4d6" } as const;

export function isAdult({ type, stats }: ActorState): boolean {
  return type === "character" && stats.age >= ADULT_AGE;
}

/** A problem and not an objection, so that not even a GM can go past it. */
function forAdults({ actor, targets, options }: Situation): Label | undefined {
  if (!options.family) return label("UMBRAL.Refusal.FamilyOff");
  const minor = [actor, ...targets].find((one) => !isAdult(one));
  return minor && label("UMBRAL.Refusal.NotAdult", { name: minor.name, age: ADULT_AGE });
}

/** The dice, and the name of the Strength that changed them. */
function diceFor(
  id: Activity,
  dice: { usual: string; helped: string },
  people: readonly ActorState[],
): { formula: string; purpose: Label } {
  const strength = people
    .flatMap((one) => itemsOf(one, "trait"))
    .find(({ kind, fits }) => kind === "strength" && fits.includes(`activity.${id}`));
  const name = term("Activity", id);
  return strength
    ? { formula: dice.helped, purpose: label("UMBRAL.Format.Aside", { name, details: strength.name }) }
    : { formula: dice.usual, purpose: name };
}

function diceNote({ formula, purpose }: { formula: string; purpose: Label }): Note {
  return { text: label("UMBRAL.Format.Pair", { name: purpose, details: formula }) };
}

function favourNotes({ params }: Situation): Note[] {
  const favours = textParam(params, "favours");
  return favours ? [{ lead: term("Field", "favours"), text: favours }] : [];
}

export const courtship = activity("courtship", {
  icon: "flowers",
  targets: { friendly: true, awake: true },
  fields: () => [
    { name: "marriage", type: "flag" },
    { name: "favours", type: "text", optional: true },
  ],
  problem: forAdults,
  objection: ({ actor: { name, stats }, params }) =>
    params.marriage && stats.prestige < MARRIAGE_PRESTIGE
      ? label("UMBRAL.Refusal.LowPrestige", { name, prestige: stats.prestige, needed: MARRIAGE_PRESTIGE })
      : undefined,
  check: () => ({ skill: "courtship" }),
  resolve(situation, { outcome }) {
    const {
      actor,
      targets: [courted],
      params,
    } = situation;
    const reply = succeeded(outcome) ? (params.marriage ? "Betrothed" : "Welcomed") : "Rebuffed";
    const offers =
      courted && succeeded(outcome) ? [{ deed: "askFavour", actor: courted.uuid, target: actor.uuid }] : [];
    return { notes: [{ text: term("Tribal", reply) }, ...favourNotes(situation)], offers };
  },
});

export const askFavour: Deed = {
  followsUp: true,
  icon: "flowers",
  title: () => term("Deed", "askFavour"),
  targets: { friendly: true, awake: true },
  fields: () => [{ name: "favours", type: "text" }],
  needs: () => ["react"],
  problem: forAdults,
  resolve: (situation) => ({ notes: favourNotes(situation) }),
  applies: "click",
};

function motherIn({ actor, targets }: Situation): ActorState | undefined {
  const [woman, second] = [actor, ...targets].filter(({ stats }) => stats.sex === "female");
  return second ? undefined : woman;
}

export const conception = activity("conception", {
  icon: "embryo",
  targets: { required: true, friendly: true, awake: true },
  problem: (situation) => forAdults(situation) ?? (motherIn(situation) ? undefined : label("UMBRAL.Refusal.NoMother")),
  objection(situation) {
    const mother = motherIn(situation);
    return mother && hasStatus(mother, "pregnant")
      ? label("UMBRAL.Refusal.Pregnant", { name: mother.name })
      : undefined;
  },
  preview({ actor, targets }) {
    const dice = diceFor("conception", CONCEPTION, [actor, ...targets]);
    // Of 36 throws of two dice, 6 hold a pair; of 216 throws of three, 96 do.
    const chance = 100 * (dice.formula === CONCEPTION.helped ? 96 / 216 : 6 / 36);
    return [diceNote(dice), { text: label("UMBRAL.Tribal.PairChance", { chance: Math.round(chance * 10) / 10 }) }];
  },
  async resolve(situation, { roll }) {
    const { formula, purpose } = diceFor("conception", CONCEPTION, [situation.actor, ...situation.targets]);
    const { faces } = await roll({ kind: "plain", formula: readFormula(formula), purpose });
    const mother = motherIn(situation);
    if (!mother || new Set(faces).size === faces.length) return { notes: [{ text: term("Tribal", "NoChild") }] };
    return {
      impacts: [impact(mother, gain("pregnant", "conception"))],
      notes: [{ text: label("UMBRAL.Tribal.Expecting", { name: mother.name, days: PREGNANCY_DAYS }) }],
    };
  },
});

function objectionToBirth(situation: Situation): Label | undefined {
  const mother = patientOf(situation);
  const { name } = mother;
  if (mother.stats.sex === "male") return label("UMBRAL.Refusal.NotMother", { name });
  if (!hasStatus(mother, "pregnant")) return label("UMBRAL.Refusal.NotPregnant", { name });
  // A GM's own effect does not say when the pregnancy began.
  const isNear = causesOf(mother, "pregnant").some(
    (cause) => cause.source === FOREIGN || earliestBirth(cause) <= situation.now,
  );
  return isNear ? undefined : label("UMBRAL.Refusal.NotDue", { name });
}

export const childbirth = activity("childbirth", {
  icon: "baby-face",
  targets: { self: true, friendly: true, bearing: "pregnant" },
  // The mother need not be awake, but a helper must.
  needs: (situation) => (patientOf(situation).uuid === situation.actor.uuid ? [] : ["react"]),
  problem: forAdults,
  objection: objectionToBirth,
  warnings: ["UMBRAL.Refusal.NotPregnant", "UMBRAL.Refusal.NotDue"],
  preview: (situation) => [diceNote(diceFor("childbirth", CHILDBIRTH, [patientOf(situation)]))],
  async resolve(situation, { roll }) {
    const mother = patientOf(situation);
    const { formula, purpose } = diceFor("childbirth", CHILDBIRTH, [mother]);
    const { total } = await roll({ kind: "damage", formula: readFormula(formula), purpose });
    return {
      impacts: [
        impact(mother, { kind: "damage", amount: total }, ...(hasStatus(mother, "pregnant") ? [end("pregnant")] : [])),
      ],
    };
  },
});
