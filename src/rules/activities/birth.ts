/** Conception and childbirth. A land's days use the same dice as the cards do. */
import type { Change } from "../changes/changes.ts";
import { type Note, type Situation, impact } from "../deeds/deed.ts";
import type { Particulars } from "../deeds/deferred.ts";
import { gain, patientOf, end } from "../deeds/ways.ts";
import { textParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { itemsOf } from "../items.ts";
import { type Label, term, label } from "../label.ts";
import { dieFrom } from "../seeded.ts";
import type { ActorState, FindRelative } from "../state.ts";
import { causesOf, hasStatus } from "../statuses/active.ts";
import { PREGNANCY_DAYS } from "../statuses/boons.ts";
import { suggestName, childOf } from "./child.ts";

export const CONCEPTION = { usual: "2d6", helped: "3d6" } as const;
export const CHILDBIRTH = { usual: "6d6", helped: "4d6" } as const;

interface Dice {
  formula: string;
  /** It names the Strength that changed them. */
  purpose: Label;
}

export function diceFor(id: "conception" | "childbirth", people: readonly ActorState[]): Dice {
  const dice = id === "conception" ? CONCEPTION : CHILDBIRTH;
  const strength = people
    .flatMap((one) => itemsOf(one, "trait"))
    .find(({ kind, fits }) => kind === "strength" && fits.includes(`activity.${id}`));
  const name = term("Activity", id);
  return strength
    ? { formula: dice.helped, purpose: label("UMBRAL.Format.Aside", { name, details: strength.name }) }
    : { formula: dice.usual, purpose: name };
}

function diceNote({ formula, purpose }: Dice): Note {
  return { text: label("UMBRAL.Format.Pair", { name: purpose, details: formula }) };
}

export function motherAmong(couple: readonly ActorState[]): ActorState | undefined {
  const [woman, second] = couple.filter(({ stats }) => stats.sex === "female");
  return second ? undefined : woman;
}

export function hasPair(faces: readonly number[]): boolean {
  return new Set(faces).size < faces.length;
}

export function pregnancyBy(father: ActorState | undefined): Change {
  return gain("pregnant", "conception", father && { father: father.uuid });
}

export function fatherOfUnborn(mother: ActorState, find: FindRelative | undefined): ActorState | undefined {
  return find?.(causesOf(mother, "pregnant").find(({ father }) => father)?.father);
}

function coupleIn({ actor, targets }: Situation): ActorState[] {
  return [actor, ...targets];
}

export const conceiving: Particulars = {
  problem: (situation) => (motherAmong(coupleIn(situation)) ? undefined : label("UMBRAL.Refusal.NoMother")),
  objection(situation) {
    const mother = motherAmong(coupleIn(situation));
    return mother && hasStatus(mother, "pregnant")
      ? label("UMBRAL.Refusal.Pregnant", { name: mother.name })
      : undefined;
  },
  preview(situation) {
    const dice = diceFor("conception", coupleIn(situation));
    // Of 36 throws of two dice, 6 hold a pair; of 216 throws of three, 96 do.
    const chance = 100 * (dice.formula === CONCEPTION.helped ? 96 / 216 : 6 / 36);
    return [diceNote(dice), { text: label("UMBRAL.Tribal.PairChance", { chance: Math.round(chance * 10) / 10 }) }];
  },
  async resolve(situation, { roll }) {
    const couple = coupleIn(situation);
    const { formula, purpose } = diceFor("conception", couple);
    const { faces } = await roll({ kind: "plain", formula: readFormula(formula), purpose });
    const mother = motherAmong(couple);
    if (!mother || !hasPair(faces)) return { notes: [{ text: term("Tribal", "NoChild") }] };
    return {
      impacts: [impact(mother, pregnancyBy(couple.find((one) => one !== mother)))],
      notes: [{ text: label("UMBRAL.Tribal.Expecting", { name: mother.name, days: PREGNANCY_DAYS }) }],
    };
  },
};

function pregnancyIn(situation: Situation): string {
  const mother = patientOf(situation);
  return [mother.uuid, ...causesOf(mother, "pregnant").map(({ id }) => id)].join();
}

/** It follows from the pregnancy, so it stays the same while the dialog is open. */
function suggestedName(situation: Situation): string {
  const about = [situation.actor, ...(situation.bystanders?.() ?? []).map(({ state }) => state)];
  return suggestName(
    dieFrom(pregnancyIn(situation)),
    about.map(({ name }) => name),
  );
}

export const bearing: Particulars = {
  fields: (situation) => [{ name: "childName", type: "text", initial: suggestedName(situation) }],
  preview: (situation) => [diceNote(diceFor("childbirth", [patientOf(situation)]))],
  async resolve(situation, { roll }) {
    const mother = patientOf(situation);
    const { formula, purpose } = diceFor("childbirth", [mother]);
    const { total, faces } = await roll({ kind: "damage", formula: readFormula(formula), purpose });
    // Two dozen more dice would bury the card. The child's follow from the birth's, so the writer can still check them.
    const occasion = `${pregnancyIn(situation)} ${situation.now} ${faces.join()}`;
    const [father, name] = [fatherOfUnborn(mother, situation.findRelative), textParam(situation.params, "childName")];
    const child = childOf({ mother, father, name, occasion }, dieFrom(occasion));
    return {
      impacts: [
        impact(mother, { kind: "damage", amount: total }, ...(hasStatus(mother, "pregnant") ? [end("pregnant")] : [])),
        { actor: situation.provisions?.[mother.uuid]?.tribe ?? mother.uuid, changes: [{ kind: "bear", child }] },
      ],
    };
  },
};
