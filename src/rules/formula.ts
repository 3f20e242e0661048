/** Damage formulas: sums of dice, halved dice and whole numbers. */
import { label, type Label, refuse } from "./label.ts";
import { quoted, tidy } from "./typed-input.ts";
import { sum } from "./vocabulary.ts";

export const MAX_DICE = 1000;
const MAX_FACES = 1000;
const MAX_FLAT = 9999;
const MAX_TERMS = 20;
/** Foundry refuses a single term of more dice than this. */
const MAX_DICE_IN_TERM = 999;

/** `faces` is 0 for a flat number. A divided term is rounded up. */
interface Term {
  sign: 1 | -1;
  count: number;
  faces: number;
  divisor: number;
}
export type Formula = readonly Term[];

const TERM = /^([+-]?)(?:(\d*)d(\d+)(?:\/(\d+))?|(\d+))$/;

export function readFormula(typed: unknown, field: Label = label("UMBRAL.Field.damage")): Formula {
  const text = tidy(typed)
    .replace(/\s+/g, " ")
    .replace(/ ?([+\-/d]) ?/g, "$1");
  if (text === "") refuse("UMBRAL.Input.Blank", { field });
  const value = quoted(typed);
  const terms = text.split(/(?=[+-])/).map((part): Term => {
    const [, sign, count, faces, divisor, flat] =
      TERM.exec(part) ?? refuse("UMBRAL.Input.NotFormula", { field, value });
    const term = {
      sign: sign === "-" ? -1 : 1,
      count: Number(flat ?? (count || 1)),
      faces: Number(faces ?? 0),
      divisor: Number(divisor ?? 1),
    } as const;
    if (flat === undefined && !(term.count && term.faces && term.divisor))
      refuse("UMBRAL.Input.NotFormula", { field, value });
    return term;
  });
  if (sum(terms.map((term) => (term.faces ? term.count : 0))) > MAX_DICE) {
    refuse("UMBRAL.Input.TooManyDice", { field, value, max: MAX_DICE });
  }
  if (
    terms.length > MAX_TERMS ||
    terms.some((term) => Math.max(term.faces, term.divisor) > MAX_FACES || term.count > MAX_FLAT)
  ) {
    refuse("UMBRAL.Input.HugeFormula", { field, value });
  }
  if (terms[0]?.sign === -1) refuse("UMBRAL.Input.NegativeFormula", { field, value });
  return terms;
}

function join(formula: Formula, write: (term: Term) => string, gap: string): string {
  return formula.map((term, index) => (index ? `${gap}${term.sign < 0 ? "-" : "+"}${gap}` : "") + write(term)).join("");
}

/** The form that is stored and shown: "2d6+1", "1d6/2". */
export function formulaText(formula: Formula): string {
  const write = ({ count, faces, divisor }: Term): string =>
    faces ? `${count}d${faces}${divisor > 1 ? `/${divisor}` : ""}` : `${count}`;
  return join(formula, write, "");
}

/** The same formula in Foundry's dice notation. */
export function rollNotation(formula: Formula): string {
  return join(formula, termNotation, " ");
}

function termNotation({ sign, count, faces, divisor }: Term): string {
  if (!faces) return `${count}`;
  const batches: string[] = [];
  for (let left = count; left > 0; left -= MAX_DICE_IN_TERM)
    batches.push(`${Math.min(left, MAX_DICE_IN_TERM)}d${faces}`);
  const grouped = batches.length > 1 && (divisor > 1 || sign < 0);
  const dice = grouped ? `(${batches.join(" + ")})` : batches.join(" + ");
  return divisor > 1 ? `ceil(${dice} / ${divisor})` : dice;
}

export function doubleDice(formula: Formula): Formula {
  return formula.map((term) => (term.faces ? { ...term, count: term.count * 2 } : term));
}

export function plusFlat(formula: Formula, amount: number): Formula {
  return amount ? [...formula, { sign: amount < 0 ? -1 : 1, count: Math.abs(amount), faces: 0, divisor: 1 }] : formula;
}

/** The total that these faces give, or undefined when they could not have come from this formula. */
export function totalOf(formula: Formula, shown: readonly number[]): number | undefined {
  const left = [...shown];
  let total = 0;
  for (const { sign, count, faces, divisor } of formula) {
    const dice = faces ? left.splice(0, count) : [];
    if (faces && (dice.length < count || dice.some((face) => !Number.isInteger(face) || face < 1 || face > faces)))
      return undefined;
    total += sign * (faces ? Math.ceil(sum(dice) / divisor) : count);
  }
  return left.length ? undefined : total;
}

/** A level of damage, and a critical level. */
export const LEVEL = "1d3";
export const CRITICAL_LEVEL = "1d6";
