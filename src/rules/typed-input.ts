/** Numbers as people type them. Each reader names the field and the cause when it refuses. */
import { type Label, refuse } from "./label.ts";

export interface NumberLimits {
  min?: number;
  max?: number;
  decimals?: boolean;
  /** What it counts. Any unit of the same kind may follow the number, and is converted. */
  unit?: "m" | "h";
}

type Unit = NonNullable<NumberLimits["unit"]>;

export const METRES_PER_FOOT = 0.3048;

/** How each unit is written, and its size. */
const UNITS: Record<Unit, [RegExp, number][]> = {
  m: [
    [/^(m|mts?|metros?|meters?|metres?)$/, 1],
    [/^(ft|feet|foot|pies?|['’′])$/, METRES_PER_FOOT],
    [/^(yds?|yarda?s?)$/, 3 * METRES_PER_FOOT],
    [/^(cm|cent[ií]met(ro|er|re)s?)$/, 0.01],
    [/^(km|kil[oó]met(ro|er|re)s?)$/, 1000],
  ],
  h: [
    [/^(h|hrs?|horas?|hours?)$/, 1],
    [/^(mins?|minut[eo]s?)$/, 1 / 60],
    [/^(days?|d[ií]as?)$/, 24],
  ],
};

function sizeOf(unit: Unit, word: string): number | undefined {
  return UNITS[unit].find(([pattern]) => pattern.test(word.replace(/\.$/, "")))?.[1];
}

export function isUnitOf(unit: Unit, word: string): boolean {
  return !!sizeOf(unit, word);
}

const POOL_LIMIT = 9999;

/** Folds case, full-width forms, invisible marks and the many dashes that keyboards and word processors produce. */
export function tidy(typed: unknown): string {
  return String(typed ?? "")
    .normalize("NFKC")
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .trim()
    .toLowerCase();
}

export function quoted(typed: unknown): string {
  const text = String(typed).trim();
  return text.length > 30 ? `${text.slice(0, 30)}…` : text;
}

function numberIn(typed: unknown, field: Label, { decimals, unit }: NumberLimits): number {
  if (typeof typed === "number" && Number.isFinite(typed)) return typed;
  let text = tidy(typed).replace(/^([+-])\s+/, "$1");
  if (text === "") refuse("UMBRAL.Input.Blank", { field });
  const [word = ""] = /[^\d\s.,].*/.exec(text.slice(1)) ?? [];
  const size = unit && sizeOf(unit, word);
  if (size) text = text.slice(0, -word.length).trimEnd();
  const value = quoted(typed);
  // "1.500" is one and a half in English and fifteen hundred in Spanish.
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) refuse("UMBRAL.Input.Ambiguous", { field, value });
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(text)) {
    refuse(decimals ? "UMBRAL.Input.NotNumber" : "UMBRAL.Input.NotWhole", { field, value });
  }
  const number = Number(text.replace(",", "."));
  return size && size !== 1 ? Number((number * size).toFixed(4)) : number;
}

export function readNumber(typed: unknown, field: Label, limits: NumberLimits = {}): number {
  const { min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = limits;
  const number = numberIn(typed, field, limits);
  const value = quoted(typed);
  if (number < min) refuse("UMBRAL.Input.TooLow", { field, value, min });
  if (number > max) refuse("UMBRAL.Input.TooHigh", { field, value, max });
  if (!limits.decimals && !Number.isInteger(number)) refuse("UMBRAL.Input.NotWhole", { field, value });
  return number === 0 ? 0 : number;
}

/** A pool's new value: "+3" and "-3" move it, "=-3" and "12" set it, and a blank leaves it. */
export function readPoolEntry(typed: unknown, field: Label, current: number): number {
  const text = tidy(typed);
  if (text === "") return current;
  const number = readNumber(text.replace(/^=\s*(?=.)/, ""), field, { min: -POOL_LIMIT, max: POOL_LIMIT });
  return isMove(text) ? current + number : number;
}

export function isMove(typed: unknown): boolean {
  return /^[+-]/.test(tidy(typed));
}
