/** Numbers that the rules keep inside a row or a function, found by running it on an average person. */
import { SHELTER } from "../../src/rules/activities/camp.ts";
import { childOf } from "../../src/rules/activities/child.ts";
import { ACTIVITY_DEEDS } from "../../src/rules/activities/index.ts";
import { blankStats } from "../../src/rules/blank.ts";
import { applyChanges } from "../../src/rules/changes/changes.ts";
import { coldCost } from "../../src/rules/changes/chill.ts";
import { attack, UNARMED } from "../../src/rules/deeds/attack.ts";
import type { Deed, Situation } from "../../src/rules/deeds/deed.ts";
import { DOSE_DEEDS } from "../../src/rules/deeds/doses.ts";
import { isImproved, PRACTICE } from "../../src/rules/deeds/practice.ts";
import { WAYS_IN } from "../../src/rules/deeds/ways-in.ts";
import { throwFormula } from "../../src/rules/dice.ts";
import { formulaText } from "../../src/rules/formula.ts";
import { hazard } from "../../src/rules/hazards/index.ts";
import type { Weapon } from "../../src/rules/items.ts";
import { signed } from "../../src/rules/label.ts";
import { BASE_DICE, UD } from "../../src/rules/outcome.ts";
import { rankOf, SCORE } from "../../src/rules/scores.ts";
import { type ActorState, TALLIES } from "../../src/rules/state.ts";
import { CHILL } from "../../src/rules/statuses/states.ts";
import { STATUSES, type StatusId } from "../../src/rules/statuses/table.ts";
import { AGEING, haveBirthday } from "../../src/rules/time/ageing.ts";
import { recordOf } from "../../src/rules/vocabulary.ts";

export function averagePerson(fields: Partial<ActorState["stats"]> = {}): ActorState {
  return {
    uuid: "",
    name: "",
    type: "character",
    stats: { ...blankStats(), age: 0, ...fields },
    shifts: {},
    causes: {},
    items: [],
    modifiers: [],
  };
}

function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`The rules journal can no longer find ${what} in the rules.`);
  return value;
}

function situation(given: Partial<Situation> = {}): Situation {
  const options = { catastrophe: "pair", breakage: true, family: true } as const;
  return { actor: averagePerson(), targets: [averagePerson()], params: {}, distances: {}, now: 0, options, ...given };
}

/** The first dice that a deed asks for. They are never thrown, so the deed goes no further. */
function firstDice(deed: Deed | undefined, given?: Partial<Situation>): string {
  let dice: string | undefined;
  void deed?.resolve?.(situation(given), {
    outcome: "catastrophe",
    roll({ formula }) {
      dice = formulaText(formula);
      return new Promise(() => undefined);
    },
  });
  return found(dice, "a deed's dice");
}

/** What a status does to rolls, with its sign. */
export function effectOf(status: StatusId, part: "bonus" | "ud" | "dice", state = averagePerson()): string {
  const modifiers = STATUSES[status].modifiers?.([{ id: "", source: "", since: 0 }], state);
  return signed(found(modifiers?.find((modifier) => modifier[part])?.[part], `the ${part} of ${status}`));
}

export function durationOf(status: StatusId): string {
  return found(STATUSES[status].duration, `the duration of ${status}`).formula;
}

export function rangeOf(formula: string): string {
  return `${throwFormula(formula, () => 1).total}–${throwFormula(formula, (faces) => faces).total}`;
}

/** The Effort that losing a point costs someone in these states. */
export function effortFactor(...statuses: StatusId[]): number {
  const causes = recordOf(statuses, () => [{ id: "", source: "manual", since: 0 }]);
  const state = { ...averagePerson({ effort: { value: 0, max: 0 } }), causes };
  applyChanges(state, [{ kind: "lose", pool: "effort", amount: 1 }], { id: "", now: 0, die: () => 1 });
  return -state.stats.effort.value;
}

function ageingDice(): string {
  let faces: number | undefined;
  const die = (sides: number): number => ((faces = sides), 1);
  haveBirthday(averagePerson({ age: AGEING.from - 1 }), { id: "", now: 0, die, log: [] });
  return `1d${found(faces, "the ageing die")}`;
}

function inheritanceDie(): string {
  const faces: number[] = [];
  childOf({ mother: averagePerson(), father: undefined, name: "", occasion: "" }, (sides) => (faces.push(sides), 1));
  return `1d${found(faces[0], "the die of a child's scores")}`;
}

export function chanceToImprove(level: number): number {
  const [, count, sides] = found(/^(\d+)d(\d+)$/.exec(PRACTICE.dice)?.map(Number), "the dice of practice");
  const faces = Array.from({ length: Number(sides) }, (_, index) => index + 1);
  let totals = [0];
  for (let left = Number(count); left > 0; left--) totals = totals.flatMap((sum) => faces.map((face) => sum + face));
  return totals.filter((total) => isImproved(level, total)).length / totals.length;
}

function stressPerRank(): number {
  const text = WAYS_IN.stress?.preview?.(situation())[0]?.text;
  return (
    Number(found(typeof text === "object" ? text.args?.limit : undefined, "the stress limit")) / rankOf(SCORE.usual)
  );
}

export function checkDice(count: number): string {
  return `${count}d6`;
}

const dosed = averagePerson({ tallies: { ...recordOf(TALLIES, () => 0), drugs: 1 } });
const crowd = Array.from({ length: SHELTER.roomFor + 1 }, () => averagePerson());

export const CHECK_DICE = checkDice(BASE_DICE);
export const SCORES = Array.from({ length: SCORE.max }, (_, index) => index + 1);
export const POINTS_PER_RANK = SCORES.filter((score) => rankOf(score) === 1).length;
export const AGEING_DICE = ageingDice();
export const INHERITANCE_DIE = inheritanceDie();
export const STRESS = { dice: firstDice(WAYS_IN.stress), perRank: stressPerRank() };
export const BREATH_DICE = firstDice(hazard, { params: { hazard: "asphyxia", substance: "water" } });
export const BREAKAGE_DICE = firstDice(attack, { item: { ...UNARMED, durability: "normal" } as Weapon });
export const PER_DOSE = signed(found(DOSE_DEEDS.drug.check?.(situation({ actor: dosed }))?.ud, "a dose") - UD.usual);
export const CROWDING = signed(
  found(ACTIVITY_DEEDS.shelter.check?.(situation({ targets: crowd }))?.extra?.[0]?.bonus, "crowding"),
);

/** What a failure against the cold costs, for each level that it can leave someone at. */
export const CHILL_COSTS = Array.from({ length: CHILL.levels }, (_, level) =>
  coldCost({ causes: { chilled: level ? [{ id: "", source: "cold", since: 0, level }] : [] } }, false),
);
